#include "api/games/game_wire.hpp"

#include "accounts/names.hpp"
#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "game/advice.hpp"
#include "game/calendar.hpp"
#include "game/guards.hpp"
#include "game/schedule.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {
namespace {

/// What is known of an account only where it may be known who holds the seat.
void write_holder(Json& json, const EventSockets& sockets, const Player& player, Instant now) {
  const User& account = *player.account;
  json["user"] = account.id;
  json["kind"] = name_in(user_kind_names, account.kind);
  json["online"] = sockets.is_online(account.id);
  if (player.is_away(now)) json["away_until"] = write_time(account.away_until);
}

Json write_player(const EventSockets& sockets, const Game& game, const Player& player,
                  Instant now) {
  const auto& account = player.account;
  const auto& pause = player.votes.pause;
  Json json{{"seat", player.seat.number},
            {"name", game.name_of(player)},
            {"user", nullptr},
            {"kind", account ? "anonymous" : "computer"},
            {"skill", account ? Json() : Json(game.setup->skill)},
            {"online", false},
            {"away_until", nullptr},
            {"invited", player.invited},
            {"present",
             game.roll_call_ends ? account && !player.must_answer_roll_call() : player.present},
            {"stand_in", player.stand_in},
            {"substitute", player.substitute},
            {"ready", player.submission.ready},
            {"out", player.out},
            {"resigned", player.resigned},
            {"draw", player.draw},
            {"pause_seconds", pause ? Json(in_seconds(*pause)) : Json()},
            {"resume", player.votes.resume}};
  if (account && !game.hides_names()) write_holder(json, sockets, player, now);
  return json;
}

Json write_own_seat(const Game& game, const Player* player) {
  if (player == nullptr) return {};
  return {{"saved", player->submission.saved},
          {"on_miss", or_null(name_in(on_miss_names, player->on_miss))},
          {"misses", player->attendance.misses_in_a_row},
          {"end", player->votes.end},
          {"rematch", or_null(game.rematch)}};
}

/// Those who are challenged must know by whom.
Json write_creator(const Game& game, const User* caller, const Player* own) {
  const User& creator = game.setup->creator;
  const bool known = !game.hides_names() || (caller != nullptr && caller->id == creator.id) ||
                     (own != nullptr && own->invited);
  return {{"id", known ? Json(creator.id) : Json()},
          {"name", known ? creator.name : format_text(Text("server.names.anonymous"))}};
}

Json write_pause(const std::optional<Pause>& pause) {
  if (!pause) return {};
  return {{"cause", name_in(pause_cause_names, pause->cause)},
          {"seconds_left", in_seconds(pause->time_left)},
          {"until", write_time(pause->until)}};
}

void check_terms(const Reader& from, const Setup& setup, Instant now) {
  const Terms& terms = setup.terms;
  if (terms.quiet) from["quiet"]["zone"].blame([&] { check_zone(terms.quiet->zone); });
  if (terms.daily) {
    from["daily"]["zone"].blame([&] { check_zone(terms.daily->zone); });
    if (setup.turn_length % std::chrono::days(1) != Duration{}) {
      from["turn_seconds"].fail(Text("server.games.dailyNeedsWholeDays"));
    }
    if (terms.quiet && terms.quiet->from != terms.quiet->to) {
      from["daily"].fail(Text("server.games.dailyWithQuietHours"));
    }
  }
  if (terms.starts_at &&
      (terms.starts_at <= now || terms.starts_at > now + std::chrono::days(60))) {
    from["starts_at"].fail(Text("server.games.startTooFar"));
  }
}

void read_seating(const Reader& from, NewGame& game) {
  const int seats = game.setup.seats;
  const int computers = from.find("bots") ? from["bots"].integer(0, seats) : 0;
  for (int seat = seats; seat > seats - computers; --seat) game.computers.push_back(Seat{seat});

  const auto member = [&](const char* list, std::size_t index) {
    return game.member + list + "[" + std::to_string(index) + "]";
  };
  if (const auto players = from.find("players")) {
    for (std::size_t index = 0; const Reader& player : players->items(max_seats)) {
      player.allow_only({"seat", "name"});
      game.players.push_back({Seat{player["seat"].integer(1, seats)},
                              read_line(player["name"], max_name_length), false,
                              member("players", index++)});
    }
  }
  if (const auto challenged = from.find("challenge")) {
    for (std::size_t index = 0; const Reader& name : challenged->items(max_seats)) {
      game.players.push_back(
          {nobody, read_line(name, max_name_length), true, member("challenge", index++)});
    }
    if (!from.find("private")) game.setup.terms.is_private = true;
  }
}

}  // namespace

Json GameWriter::write(const Call& call, const Game& game, Instant now) const {
  const Setup& setup = *game.setup;
  const Seat seat = call.seat_in(game);
  const bool is_open = game.status == Status::open;
  Json json{
      {"id", setup.id},
      {"name", setup.name},
      {"status", name_in(status_names, game.status)},
      {"seats", setup.seats},
      {"turn_seconds", std::chrono::floor<std::chrono::seconds>(setup.turn_length).count()},
      {"rules", write_ruleset(setup.rules)},
      {"turn", game.turn.number},
      {"deadline", write_time(game.deadline)},
      {"now", format_time(now)},
      {"seed_hash", or_null(game.seed_hash)},
      {"winners", game.result ? write_value(game.result->winners) : Json::array()},
      {"result", game.result ? write_value(*game.result) : Json()},
      {"players",
       write_each(game.players,
                  [&](const auto& one) { return write_player(sockets_, game, one, now); })},
      {"creator", write_creator(game, call.user_if_any(), game.find(seat))},
      {"created_at", format_time(setup.created_at)},
      {"url", public_url_ + "/games/" + setup.id},
      {"map",
       {{"width", setup.width},
        {"height", setup.height},
        {"seed", game.has_fog() ? Json() : or_null(setup.map_seed)},
        {"supplied", setup.start_supplied}}},
      {"hexes_to_win", setup.hexes_to_win},
      {"pause", write_pause(game.pause)},
      {"my_seat", seat == nobody ? Json() : Json(seat.number)},
      {"may_manage", call.sign_in && may_manage(game, call.user())},
      {"mine", write_own_seat(game, game.find(seat))},
      {"expires_at", is_open ? Json(format_time(expiry_of(setup))) : Json()},
      {"roll_call_ends", write_time(game.roll_call_ends)},
      {"early_at", write_time(early_end_of(game, now))},
      {"quiet_until", game.deadline ? write_time(quiet_until(setup.terms.quiet, now)) : Json()},
      {"cancel_cause", or_null(name_in(cancel_cause_names, game.cancel_cause))},
      {"rollbacks", game.rollbacks},
      {"unrated_cause", or_null(name_in(unrated_cause_names, game.unrated_cause))},
  };
  json.update(write_terms(setup.terms));
  json["rated"] = game.rated;
  if (game.secret_seed_hash) json["secret_seed_hash"] = *game.secret_seed_hash;
  return json;
}

Duration read_turn_length(const Reader& from) {
  return std::chrono::seconds(from.integer(static_cast<int>(shortest_turn.count()),
                                           static_cast<int>(longest_turn.count())));
}

WorldSpec read_world_spec(const Reader& from, int players) {
  WorldSpec spec{.players = players,
                 .width = from["width"].integer(1, Grid::max_side),
                 .height = from["height"].integer(1, Grid::max_side),
                 .natives = from.flag("natives"),
                 .seed = random_seed_number()};
  if (const auto continents = from.find("continents")) spec.continents = continents->integer();
  if (const auto seed = from.find("seed")) {
    if (!seed->json().is_number_unsigned()) seed->fail(Text("server.games.badSeed"));
    spec.seed = seed->json().get<std::uint64_t>();
  }
  return spec;
}

NewGame read_new_game(const Reader& from, Instant now, const std::string& member) {
  from.allow_only({"name", "seats", "turn_seconds", "map", "bots", "skill", "rules", "players",
                   "challenge", "private", "anonymous", "talk", "rated", "min_reliability", "early",
                   "quiet", "daily", "starts_at", "roll_call"});
  NewGame game{.member = member};
  Setup& setup = game.setup;
  setup.name = read_line(from["name"], max_title_length);
  setup.seats = from["seats"].integer(min_seats, max_seats);
  setup.turn_length = read_turn_length(from["turn_seconds"]);
  setup.terms = read_terms(from);
  check_terms(from, setup, now);
  if (const auto skill = from.find("skill")) {
    setup.skill = skill->text();
    skill->blame([&] { check_skill(setup.skill); });
  }
  if (const auto rules = from.find("rules")) {
    setup.rules = read_ruleset(*rules);
    if (const auto teams = rules->find("teams"))
      teams->blame([&] { check_teams(setup.rules, setup.seats); });
  }
  read_seating(from, game);

  const Reader map = from["map"];
  if (map.find("terrain") || map.find("layout") || map.find("holdings")) {
    MapFile file = read_map_file(map);
    setup.start_supplied = has_players_start(file);
    lay_out_map(game, std::move(file));
  } else {
    map.allow_only({"width", "height", "continents", "natives", "seed"});
    setup.start_supplied = map.find("seed").has_value();
    game.map = read_world_spec(map, setup.seats);
  }
  return game;
}

}  // namespace hexmarch::server
