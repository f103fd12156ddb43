#include "game/guards.hpp"

#include "base/refusal.hpp"
#include "store/games.hpp"

namespace hexmarch::server {

void refuse_unknown_game() {
  throw Refusal(HttpStatus::not_found, "no_such_game", Text("server.games.noSuchGame"));
}

bool may_manage(const Game& game, const User& user) {
  if (const auto& arrangement = game.setup->arrangement)
    return user.admin && arrangement->playing_organiser != user.id;
  const auto is_anothers = [&](const Player& player) {
    return player.account && !player.is(user) && player.account->owner != user.id;
  };
  return user.admin ||
         (game.setup->creator.id == user.id && std::ranges::none_of(game.players, is_anothers));
}

void require_manager(const Game& game, const User& user) {
  if (may_manage(game, user)) return;
  throw Refusal(
      HttpStatus::forbidden, "not_allowed",
      user.admin ? Text("server.tournaments.organiserPlays") : Text("server.games.managerOnly"));
}

Seat require_seat(const Game& game, const User& user) {
  const Seat seat = game.seat_of(user);
  if (seat != nobody) return seat;
  throw Refusal(HttpStatus::forbidden, "not_a_player", Text("server.games.notAPlayer"));
}

Seat require_active_seat(const Game& game, const User& user) {
  const Seat seat = require_seat(game, user);
  if (game.find(seat)->plays_on()) return seat;
  throw Refusal(HttpStatus::conflict, "out_of_game", Text("server.games.youAreOut"));
}

void require_open_turn(const Game& game, Turn turn) {
  if (game.is_under_way() && turn == game.turn) return;

  if (game.is_over())
    throw Refusal(HttpStatus::conflict, "turn_closed", Text("server.games.gameOver"));
  if (turn < game.turn)
    throw Refusal(HttpStatus::conflict, "turn_closed",
                  Text("server.games.turnOver", {{"turn", turn}}));
  throw Refusal(HttpStatus::conflict, "turn_not_open",
                Text("server.games.turnNotOpen", {{"turn", turn}}));
}

void require_under_way(const Game& game) {
  if (game.is_over())
    throw Refusal(HttpStatus::conflict, "game_over", Text("server.games.gameOver"));
  if (!game.is_under_way())
    throw Refusal(HttpStatus::conflict, "not_started", Text("server.games.notStarted"));
}

void require_finished(const Game& game) {
  if (game.status == Status::finished) return;
  throw Refusal(HttpStatus::conflict, "not_finished", Text("server.games.notFinished"));
}

void require_not_rolled_back(Db& db, const Game& game) {
  if (store::count_rollbacks(db, game.setup->number) == game.rollbacks) return;
  throw Refusal(HttpStatus::conflict, "rolled_back", Text("server.games.rolledBack"));
}

void require_not_started(const Game& game) {
  if (game.is_over())
    throw Refusal(HttpStatus::conflict, "game_over", Text("server.games.gameOver"));
  if (game.is_under_way()) {
    throw Refusal(HttpStatus::conflict, "already_started", Text("server.games.alreadyStarted"));
  }
}

void require_creator(const Game& game, const User& user) {
  if (user.admin || game.setup->creator.id == user.id) return;
  throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.games.creatorOnly"));
}

void require_reached(const Game& game, Turn turn) {
  if (turn <= game.turn) return;
  throw Refusal(HttpStatus::not_found, "no_such_turn",
                Text("server.games.noSuchTurn", {{"turn", turn}}));
}

void require_resolved(const Game& game, Turn turn) {
  require_reached(game, turn);
  if (turn < game.turn) return;
  throw Refusal(HttpStatus::not_found, "not_resolved",
                Text("server.games.notResolved", {{"turn", turn}}));
}

void require_suggest(const Game& game) {
  if (game.setup->terms.suggest) return;
  throw Refusal(HttpStatus::forbidden, "no_suggest", Text("server.games.noSuggest"));
}

void require_war(const Game& game) {
  if (game.setup->rules.has_war) return;
  throw Refusal(HttpStatus::conflict, "not_allowed", Text("server.games.noRivals"));
}

void require_open_record(const Game& game) {
  if (game.has_fog())
    throw Refusal(HttpStatus::forbidden, "under_fog", Text("server.games.underFog"));
  if (game.keeps_secrets())
    throw Refusal(HttpStatus::forbidden, "has_secrets", Text("server.games.recordHasSecrets"));
}

void require_substitutes(const Game& game) {
  if (game.setup->takes_substitutes()) return;
  throw Refusal(HttpStatus::conflict, "no_substitutes", Text("server.games.noSubstitutes"));
}

}  // namespace hexmarch::server
