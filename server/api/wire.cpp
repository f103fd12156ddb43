#include "api/wire.hpp"

#include "base/crypto.hpp"
#include "game/advice.hpp"
#include "game/commands.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"

namespace hexmarch::server {
namespace {

Json write_player(const Game& game, const Player& player) {
  const auto& account = player.account;
  return {{"seat", player.seat.number},
          {"name", player.name()},
          {"user", account ? Json(account->id) : Json()},
          {"kind", account ? name_in(user_kind_names, account->kind) : "computer"},
          {"skill", account ? Json() : Json(game.setup->skill)},
          {"ready", player.handed.ready},
          {"out", player.out},
          {"resigned", player.resigned},
          // The computer's vote would give away the standings under fog.
          {"draw", account && player.draw}};
}

Json write_pause(const std::optional<Pause>& pause) {
  if (!pause) return {};
  return {{"cause", name_in(pause_cause_names, pause->cause)},
          {"seconds_left", in_seconds(pause->time_left)}};
}

void check_teams(const Reader& from, const Setup& setup) {
  std::vector<Seat> seats;
  for (Seat seat{1}; seat.number <= setup.seats; ++seat.number) seats.push_back(seat);
  for (const auto& team : setup.rules.teams) {
    if (std::ranges::max(team).number <= setup.seats) continue;
    from["teams"].fail("names a seat that the game does not have");
  }
  if (are_one_side(setup.rules, seats)) from["teams"].fail("must leave at least two sides");
}

}  // namespace

Json write_user(const User& user) {
  return {{"id", user.id},
          {"name", user.name},
          {"kind", name_in(user_kind_names, user.kind)},
          {"admin", user.admin}};
}

Json write_game(const Services& services, const Call& call, const Game& game) {
  const Setup& setup = *game.setup;
  const Seat seat = call.seat_in(game);
  return {
      {"id", setup.id},
      {"name", setup.name},
      {"status", name_in(status_names, game.status)},
      {"seats", setup.seats},
      {"turn_seconds", std::chrono::floor<std::chrono::seconds>(setup.turn_length).count()},
      {"rules", write_ruleset(setup.rules)},
      {"turn", game.turn.number},
      {"deadline", write_time(game.deadline)},
      {"now", format_time(services.clock.now())},
      {"seed_hash", or_null(game.seed_hash)},
      {"winners", game.result ? write_seats(game.result->winners) : Json::array()},
      {"result", game.result ? write_result(*game.result) : Json()},
      {"players",
       write_each(game.players, [&](const auto& one) { return write_player(game, one); })},
      {"creator", {{"id", setup.creator.id}, {"name", setup.creator.name}}},
      {"created_at", format_time(setup.created_at)},
      {"url", services.public_url + "/games/" + setup.id},
      {"map",
       {{"width", setup.width},
        {"height", setup.height},
        {"seed", game.is_foggy() ? Json() : or_null(setup.map_seed)}}},
      {"hexes_to_win", setup.hexes_to_win},
      {"pause", write_pause(game.pause)},
      {"my_seat", seat == nobody ? Json() : Json(seat.number)},
      {"may_manage", call.sign_in && may_manage(game, call.user())},
  };
}

WorldSpec read_world_spec(const Reader& from, int players) {
  WorldSpec spec{.players = players,
                 .width = from["width"].integer(1, Grid::max_side),
                 .height = from["height"].integer(1, Grid::max_side),
                 .natives = from.flag("natives"),
                 .seed = random_seed_number()};
  if (const auto continents = from.find("continents")) spec.continents = continents->integer();
  if (const auto seed = from.find("seed")) {
    if (!seed->json().is_number_unsigned()) seed->fail("must be a whole number from 0 to 2^64 - 1");
    spec.seed = seed->json().get<std::uint64_t>();
  }
  return spec;
}

NewGame read_new_game(const Reader& from) {
  from.allow_only({"name", "seats", "turn_seconds", "map", "bots", "skill", "rules", "players"});
  NewGame game;
  Setup& setup = game.setup;
  setup.name = read_line(from["name"], 60);
  setup.seats = from["seats"].integer(min_seats, max_seats);
  setup.turn_length = std::chrono::seconds(from["turn_seconds"].integer(
      static_cast<int>(shortest_turn.count()), static_cast<int>(longest_turn.count())));
  if (const auto bots = from.find("bots")) game.computers = bots->integer(0, setup.seats);
  if (const auto skill = from.find("skill")) {
    setup.skill = skill->text();
    skill->blame([&] { check_skill(setup.skill); });
  }
  if (const auto rules = from.find("rules")) {
    setup.rules = read_ruleset(*rules);
    check_teams(*rules, setup);
  }
  if (const auto players = from.find("players")) {
    for (const Reader& player : players->items(max_seats)) {
      player.allow_only({"seat", "name"});
      game.players.push_back({Seat{player["seat"].integer(1, setup.seats)},
                              read_line(player["name"], max_name_length)});
    }
  }

  const Reader map = from["map"];
  if (map.find("terrain") || map.find("layout") || map.find("holdings")) {
    game.map = read_map_file(map);
  } else {
    map.allow_only({"width", "height", "continents", "natives", "seed"});
    game.map = read_world_spec(map, setup.seats);
  }
  return game;
}

}  // namespace hexmarch::server
