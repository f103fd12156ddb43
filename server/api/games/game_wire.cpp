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
void write_holder(Json& json, const EventSockets& sockets, const Player& player, Instant now) {
  const User& account = *player.account;
  json["user"] = account.id;
  json["kind"] = name_in(user_kind_names, account.kind);
  if (account.tag) json["tag"] = *account.tag;
  json["online"] = sockets.is_online(account.id);
  if (player.is_away(now)) json["away_until"] = write_time(account.away_until);
  if (player.commander && !account.deactivated) json["commander"] = write_value(*player.commander);
}

Json write_player(const EventSockets& sockets, const Game& game, const Player& player,
                  Instant now) {
  const auto& account = player.account;
  const auto& pause = player.votes.pause;
  const bool is_computer = !account && !game.setup->recorded_names;
  Json json{{"seat", player.seat.number},
            {"name", game.name_of(player)},
            {"user", nullptr},
            {"kind", is_computer ? "computer" : "anonymous"},
            {"skill", is_computer ? Json(game.setup->skill) : Json()},
            {"character", nullptr},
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
  if (const ComputerPlayer* computer = game.computer_of(player))
    json["character"] = name_in(character_names, computer->character);
  if (account && !game.hides_names()) write_holder(json, sockets, player, now);
  return json;
}

Json write_own_seat(const Game& game, const Player* player) {
  if (player == nullptr) return {};
  Json json{{"saved", player->submission.saved},
            {"on_miss", or_null(name_in(on_miss_names, player->on_miss))},
            {"misses", player->attendance.misses_in_a_row},
            {"end", player->votes.end},
            {"rematch", or_null(game.rematch)}};
  if (!player->setup.empty()) json["setup"] = write_setup(player->setup);
  if (player->commander) json["commander"] = player->commander->id;
  if (player->has_own_stake()) json["stake"] = write_stake(*player->stake);
  return json;
}

/// Where seats are secret, a stake must not show which seat its owner was given.
Json write_stakes(const Game& game) {
  Json stakes = Json::array();
  for (const Player& player : game.players) {
    if (!player.stake) continue;
    stakes.push_back(write_stake(*player.stake));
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
Json write_creator(const Game& game, const User* caller, const Player* own) {
  const User& creator = game.setup->creator;
  const bool known = !game.hides_names() || (caller != nullptr && caller->id == creator.id) ||
                     (own != nullptr && own->invited);
  return {{"id", known && !game.setup->arrangement ? Json(creator.id) : Json()},
          {"name", known ? creator.name : format_text(Text("server.names.anonymous"))}};
}

Json write_arrangement(const Arrangement& arrangement) {
  Json json{{"for", name_in(occasion_names, arrangement.occasion)}};
  if (arrangement.occasion == Occasion::clan_match) json["clan"] = arrangement.id;
  if (arrangement.occasion == Occasion::tournament)
    json.update({{"tournament", arrangement.id}, {"round", arrangement.round}});
  return json;
}

Json write_pause(const std::optional<Pause>& pause) {
  if (!pause) return {};
  return {{"cause", name_in(pause_cause_names, pause->cause)},
          {"seconds_left", in_seconds(pause->time_left)},
          {"until", write_time(pause->until)}};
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
  if (const auto& origin = setup.origin)
    json["played_on_from"] = {{"game", origin->game}, {"turn", origin->turn.number}};
  if (const auto& arrangement = setup.arrangement)
    json["arranged"] = write_arrangement(*arrangement);
  if (setup.library_map) json["map"]["library"] = *setup.library_map;
  if (setup.recorded_names) json["from_record"] = true;
  if (game.has_stakes()) json["stakes"]["held"] = write_stakes(game);
  if (setup.quest) json["quest"] = write_quest_in_play(game);
  if (const auto score = score_of(game)) json["score"] = write_value(*score);
  if (game.secret_seed_hash) json["secret_seed_hash"] = *game.secret_seed_hash;
  return json;
}

}  // namespace hexmarch::server
