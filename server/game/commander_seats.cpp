#include "game/commander_seats.hpp"

#include "base/catalogue.hpp"
#include "base/refusal.hpp"
#include "commanders/ledger.hpp"
#include "commanders/stakes.hpp"
#include "game/guards.hpp"
#include "model/brought.hpp"
#include "store/payouts.hpp"

namespace hexmarch::server {

void seat_commander(Change& change, const User& user, const std::optional<ShownCommander>& active) {
  Player& player = change.game.at(require_seat(change.game, user));
  if (player.commander || player.invited || !active) return;
  player.commander = active;
  change.announce(GameEvent::Kind::changed);
}

void choose_stake(Change& change, const User& user, std::optional<Stake> stake) {
  Game& game = change.game;
  Player& player = game.at(require_seat(game, user));
  if (stake) {
    stake->user = user.id;
    stake->commander = player.commander ? player.commander->id : "";
  }
  if (player.stake == stake) return;
  require_not_started(game);
  if (!game.has_stakes())
    throw Refusal(HttpStatus::conflict, "no_stakes", Text("server.stakes.notInGame"));
  if (player.invited)
    throw Refusal(HttpStatus::conflict, "not_joined", Text("server.stakes.acceptFirst"));
  require_person(user);
  if (const int least = *game.setup->terms.least_stake; stake && worth_of(*stake) < least) {
    throw Refusal(HttpStatus::conflict, "stake_too_small",
                  Text("server.stakes.tooSmall", {{"least", least}, {"worth", worth_of(*stake)}}));
  }
  player.stake = std::move(stake);
  change.announce(GameEvent::Kind::changed);
}

void note_own_turn(Change& change, const Player& player, const OrderList& list) {
  if (!player.commander || list.empty()) return;
  change.writes.emplace_back(
      [number = change.game.setup->number, user = player.account->id, turn = change.game.turn,
       card = card_played_in(list)](Db& db) { store::add_own_turn(db, number, user, turn, card); });
}

NewGame plan_quest(const Quest& quest, const User& player) {
  NewGame request{.setup = {.name = format_text(quest.words("name"), player.language()),
                            .seats = quest.seats,
                            .skill = quest.skill,
                            .rules = quest.rules,
                            .terms = {.is_private = true, .rated = false},
                            .start_supplied = true,
                            .quest = quest.id}};
  request.players.push_back({quest_seat, player.name, false, "quest", quest.setup});
  for (Seat seat{quest_seat.number + 1}; seat.number <= quest.seats; ++seat.number)
    request.computers.push_back(seat);
  lay_out_map(request, quest.map);
  return request;
}

}  // namespace hexmarch::server
