#include "game/commands.hpp"

#include "base/refusal.hpp"
#include "game/schedule.hpp"

namespace hexmarch::server {
namespace {

using Kind = News::Kind;

void require_under_way(const Game& game) {
  if (game.is_over()) throw Refusal(Why::conflict, "game_over", "The game is over.");
  if (!game.is_under_way())
    throw Refusal(Why::conflict, "not_started", "The game has not started.");
}

void require_not_started(const Game& game) {
  if (game.is_over()) throw Refusal(Why::conflict, "game_over", "The game is over.");
  if (game.is_under_way()) {
    throw Refusal(Why::conflict, "already_started", "The game has already started.");
  }
}

void require_creator(const Game& game, const User& user) {
  if (user.admin || game.setup->creator.id == user.id) return;
  throw Refusal(Why::forbidden, "not_allowed", "Only the game's creator or an admin may do that.");
}

Seat first_free_seat(const Game& game) {
  Seat seat{1};
  while (game.find(seat) != nullptr) ++seat.number;
  return seat;
}

}  // namespace

bool may_manage(const Game& game, const User& user) {
  const auto is_anothers = [&](const Player& player) {
    return player.account && !player.is(user) && player.account->owner != user.id;
  };
  return user.admin ||
         (game.setup->creator.id == user.id && std::ranges::none_of(game.players, is_anothers));
}

void require_manager(const Game& game, const User& user) {
  if (may_manage(game, user)) return;
  throw Refusal(Why::forbidden, "not_allowed",
                "Only an admin may do that, or the creator of a game that seats no one else.");
}

Seat require_seat(const Game& game, const User& user) {
  const Seat seat = game.seat_of(user);
  if (seat != nobody) return seat;
  throw Refusal(Why::forbidden, "not_a_player", "You have no seat in this game.");
}

Seat require_active_seat(const Game& game, const User& user) {
  const Seat seat = require_seat(game, user);
  if (game.find(seat)->plays_on()) return seat;
  throw Refusal(Why::conflict, "out_of_game", "You are out of this game.");
}

void require_open_turn(const Game& game, Turn turn) {
  if (game.is_under_way() && turn == game.turn) return;
  const std::string name = "Turn " + std::to_string(turn.number);
  if (game.is_over()) throw Refusal(Why::conflict, "turn_closed", "The game is over.");
  if (turn < game.turn) throw Refusal(Why::conflict, "turn_closed", name + " is over.");
  throw Refusal(Why::conflict, "turn_not_open", name + " has not opened yet.");
}

void seat_player(Game& game, Seat seat, std::optional<User> account) {
  const auto place = std::ranges::upper_bound(game.players, seat, {}, &Player::seat);
  game.players.insert(place, {.seat = seat, .account = std::move(account)});
}

bool join(Change& change, const User& user) {
  Game& game = change.game;
  if (game.seat_of(user) != nobody) return false;
  if (game.is_full()) throw Refusal(Why::conflict, "game_full", "Every seat is taken.");
  require_not_started(game);
  seat_player(game, first_free_seat(game), user);
  change.announce(Kind::changed);
  return true;
}

void unseat(Change& change, const User& asker, Seat seat) {
  const Player* const player = change.game.find(seat);
  require_not_started(change.game);
  if (player == nullptr) return;
  if (!player->is(asker)) require_creator(change.game, asker);
  std::erase_if(change.game.players, [&](const Player& one) { return one.seat == seat; });
  change.announce(Kind::changed);
}

void fill_with_computers(Change& change, const User& asker) {
  Game& game = change.game;
  require_creator(game, asker);
  if (game.is_under_way()) return;
  require_not_started(game);
  while (!game.is_full()) seat_player(game, first_free_seat(game), std::nullopt);
}

void stop_clock(Game& game) {
  game.deadline.reset();
  game.pause.reset();
  game.seed_hash.reset();
}

void cancel(Change& change, const User& asker) {
  Game& game = change.game;
  require_creator(game, asker);
  if (game.status == Status::cancelled) return;
  if (game.status != Status::open) {
    require_manager(game, asker);
    require_under_way(game);
  }
  game.status = Status::cancelled;
  stop_clock(game);
  change.announce(Kind::cancelled);
}

void pause(Change& change, PauseCause cause) {
  Game& game = change.game;
  require_under_way(game);
  if (game.pause && (cause == game.pause->cause || cause == PauseCause::request)) return;
  game.pause = Pause{cause, time_left_at(game, change.now)};
  game.deadline.reset();
  game.status = Status::paused;
  change.announce(Kind::paused);
}

void resume(Change& change) {
  Game& game = change.game;
  require_under_way(game);
  if (!game.pause) return;
  set_deadline(change, game.pause->time_left);
  game.pause.reset();
  game.status = Status::running;
  change.announce(Kind::resumed);
}

void resign(Change& change, const User& user) {
  Player& player = change.game.at(require_seat(change.game, user));
  if (player.resigned) return;
  require_under_way(change.game);
  require_active_seat(change.game, user);
  player.resigned = true;
  change.announce(Kind::changed);
}

void vote_on_draw(Change& change, const User& user, bool agree) {
  Player& player = change.game.at(require_active_seat(change.game, user));
  if (agree && change.game.result && change.game.result->reason == Ending::draw) return;
  require_under_way(change.game);
  if (std::exchange(player.draw, agree) != agree) change.announce(Kind::changed);
}

void refresh_user(Change& change, const User& user) {
  Game& game = change.game;
  if (const Seat seat = game.seat_of(user); seat != nobody) game.at(seat).account = user;
  if (game.setup->creator.id == user.id) {
    Setup setup = *game.setup;
    setup.creator = user;
    game.setup = std::make_shared<const Setup>(std::move(setup));
  }
  change.announce(Kind::changed);
}

}  // namespace hexmarch::server
