#include "api/games/game_wire.hpp"

#include "api/commanders/commander_wire.hpp"
#include "base/catalogue.hpp"
#include "commanders/quests.hpp"
#include "game/calendar.hpp"
#include "game/guards.hpp"
#include "game/schedule.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "model/score.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {
namespace {

/// What is known of an account only where it may be known who holds the seat.
void write_holder(JsonWriter& out, const EventSockets& sockets, const Player& player, Instant now) {
  const User& account = *player.account;
  out.add_value("user", account.id);
  out.add_value("kind", name_in(user_kind_names, account.kind));
  if (account.tag) out.add_value("tag", account.tag);
  out.add_value("online", sockets.is_online(account.id));
  out.add_value("away_until", player.is_away(now) ? account.away_until : std::nullopt);
  if (player.commander && !account.deactivated) out.add_value("commander", player.commander);
}

void write_no_holder(JsonWriter& out, bool is_computer) {
  out.add_value("user", std::nullopt);
  out.add_value("kind", is_computer ? "computer" : "anonymous");
  out.add_value("online", false);
  out.add_value("away_until", std::nullopt);
}

void write_player(JsonWriter& out, const EventSockets& sockets, const Game& game,
                  const Player& player, Instant now, Language language) {
  const auto& account = player.account;
  const auto& pause = player.votes.pause;
  const bool is_computer = !account && !game.setup->recorded_names;
  const ComputerPlayer* const computer = game.computer_of(player);
  out.open_object();
  out.add_value("seat", player.seat);
  out.add_value("name", format_text(game.name_of(player), language));
  account && !game.hides_names() ? write_holder(out, sockets, player, now)
                                 : write_no_holder(out, is_computer);
  out.add_value("skill", is_computer ? std::optional(game.setup->skill) : std::nullopt);
  out.add_value("character",
                name_in(character_names,
                        computer != nullptr ? std::optional(computer->character) : std::nullopt));
  out.add_value("invited", player.invited);
  out.add_value("present",
                game.roll_call_ends ? account && !player.must_answer_roll_call() : player.present);
  out.add_value("stand_in", player.stand_in);
  out.add_value("substitute", player.substitute);
  out.add_value("ready", player.submission.ready);
  out.add_value("out", player.out);
  out.add_value("resigned", player.resigned);
  out.add_value("draw", player.draw);
  out.add_value("pause_seconds", pause ? std::optional(in_seconds(*pause)) : std::nullopt);
  out.add_value("resume", player.votes.resume);
  out.close();
}

void write_own_seat(JsonWriter& out, const Game& game, const Player* player, Language language) {
  if (player == nullptr) return out.add_value("mine", std::nullopt);
  out.open_object("mine");
  out.add_value("saved", player->submission.saved);
  out.add_value("on_miss", name_in(on_miss_names, player->on_miss));
  out.add_value("misses", player->attendance.misses_in_a_row);
  out.add_value("end", player->votes.end);
  out.add_value("rematch", game.rematch);
  if (!player->setup.empty()) out.add("setup", write_setup(player->setup));
  if (player->commander) out.add_value("commander", player->commander->id);
  if (player->has_own_stake()) out.add("stake", write_stake(*player->stake, language));
  out.close();
}

void write_map_facts(JsonWriter& out, const Game& game) {
  const Setup& setup = *game.setup;
  out.open_object("map");
  out.add_value("width", setup.width);
  out.add_value("height", setup.height);
  out.add_value("seed", game.has_fog() ? std::nullopt : setup.map_seed);
  out.add_value("supplied", setup.start_supplied);
  if (setup.library_map) out.add_value("library", setup.library_map);
  out.close();
}

/// Where seats are secret, a stake must not show which seat its owner was given.
Json write_stakes(const Game& game, Language language) {
  Json stakes = Json::array();
  for (const Player& player : game.players) {
    if (!player.stake) continue;
    stakes.push_back(write_stake(*player.stake, language));
    if (!game.hides_names()) stakes.back()["seat"] = player.seat.number;
  }
  if (game.hides_names()) std::sort(stakes.begin(), stakes.end());
  return stakes;
}

Json write_quest_in_play(const Game& game) {
  const Quest* const quest = find_quest(*game.setup->quest);
  const bool is_won =
      quest != nullptr && game.result && meets_goal(quest->goal, *game.result, quest_seat);
  return {{"id", *game.setup->quest}, {"won", is_won}};
}

/// Those who are challenged must know by whom.
void write_creator(JsonWriter& out, const Game& game, const User* caller, const Player* own,
                   Language language) {
  const User& creator = game.setup->creator;
  const bool known = !game.hides_names() || (caller != nullptr && caller->id == creator.id) ||
                     (own != nullptr && own->invited);
  out.open_object("creator");
  out.add_value("id", known && !game.setup->arrangement ? std::optional(creator.id) : std::nullopt);
  out.add_value("name",
                known ? creator.name : format_text(Text("server.names.anonymous"), language));
  out.close();
}

Json write_arrangement(const Arrangement& arrangement) {
  Json json{{"for", name_in(occasion_names, arrangement.occasion)}};
  if (arrangement.occasion == Occasion::clan_match) json["clan"] = arrangement.id;
  if (arrangement.occasion == Occasion::tournament)
    json.update({{"tournament", arrangement.id}, {"round", arrangement.round}});
  return json;
}

void write_times(JsonWriter& out, const Game& game, Instant now) {
  const Setup& setup = *game.setup;
  out.add_value("turn_seconds",
                std::chrono::floor<std::chrono::seconds>(setup.turn_length).count());
  out.add_value("deadline", game.deadline);
  out.add_value("now", now);
  out.add_value("created_at", setup.created_at);
  out.add_value("expires_at",
                game.status == Status::open ? std::optional(expiry_of(setup)) : std::nullopt);
  out.add_value("roll_call_ends", game.roll_call_ends);
  out.add_value("early_at", early_end_of(game, now));
  out.add_value("quiet_until", game.deadline ? quiet_until(setup.terms.quiet, now) : std::nullopt);
  if (!game.pause) return out.add_value("pause", std::nullopt);
  out.add("pause", {{"cause", name_in(pause_cause_names, game.pause->cause)},
                    {"seconds_left", in_seconds(game.pause->time_left)},
                    {"until", write_time(game.pause->until)}});
}

/// Its terms, and what only some kinds of game have.
Json write_particulars(const Game& game, Language language) {
  const Setup& setup = *game.setup;
  Json json = write_terms(setup.terms);
  json["rated"] = game.rated;
  if (const auto& origin = setup.origin)
    json["played_on_from"] = {{"game", origin->game}, {"turn", origin->turn.number}};
  if (const auto& arrangement = setup.arrangement)
    json["arranged"] = write_arrangement(*arrangement);
  if (setup.recorded_names) json["from_record"] = true;
  if (game.has_stakes()) json["stakes"]["held"] = write_stakes(game, language);
  if (setup.quest) json["quest"] = write_quest_in_play(game);
  if (const auto score = score_of(game)) json["score"] = write_value(*score);
  if (game.secret_seed_hash) json["secret_seed_hash"] = *game.secret_seed_hash;
  return json;
}

}  // namespace

void GameWriter::write(JsonWriter& out, const Call& call, const Game& game, Instant now) const {
  const Setup& setup = *game.setup;
  const Seat seat = call.seat_in(game);
  const Language language = call.language();
  out.add_value("id", setup.id);
  out.add_value("name", setup.name);
  out.add_value("url", public_url_ + "/games/" + setup.id);
  out.add_value("status", name_in(status_names, game.status));
  out.add_value("turn", game.turn);
  write_times(out, game, now);
  out.add_value("seats", setup.seats);
  out.add("rules", write_ruleset(setup.rules));
  write_map_facts(out, game);
  out.add_value("hexes_to_win", setup.hexes_to_win);
  out.add_value("seed_hash", game.seed_hash);
  out.add_value("winners", game.result ? game.result->winners : std::vector<Seat>{});
  out.add_value("result", game.result);
  out.add_value("cancel_cause", name_in(cancel_cause_names, game.cancel_cause));
  out.add_value("unrated_cause", name_in(unrated_cause_names, game.unrated_cause));
  out.add_value("rollbacks", game.rollbacks);
  write_creator(out, game, call.user_if_any(), game.find(seat), language);
  out.open_array("players");
  for (const Player& player : game.players)
    write_player(out, sockets_, game, player, now, language);
  out.close();
  out.add_value("my_seat", seat == nobody ? std::nullopt : std::optional(seat));
  out.add_value("may_manage", call.sign_in && may_manage(game, call.user()));
  write_own_seat(out, game, game.find(seat), language);
  out.add_all(write_particulars(game, language));
}

Reply GameWriter::reply(const Call& call, const Game& game, int status) const {
  JsonWriter out = JsonWriter::plain();
  write(out, call, game, now());
  out.close();
  return json_reply(share(out.take_text()), status);
}

}  // namespace hexmarch::server
