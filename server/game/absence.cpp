#include "game/absence.hpp"

#include "base/refusal.hpp"
#include "game/commands.hpp"
#include "game/seating.hpp"
#include "store/games.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {
namespace {

constexpr int misses_before_stand_in = 3;

/// With turns this long, three misses may be no more than a night's sleep or a day's work.
constexpr std::chrono::minutes slow_turn{10};
constexpr std::chrono::hours grace_in_slow_games{24};

void appoint_stand_in(Change& change, Player& player) {
  player.stand_in = true;
  player.votes = {};
  change.announce(News::Kind::stand_in, {player.seat});
  change.announce(News::Kind::changed);
}

void count_miss(Change& change, Player& player) {
  Attendance& attendance = player.attendance;
  ++attendance.misses_in_a_row;
  if (!attendance.missing_since) attendance.missing_since = change.now;
  if (player.stand_in || attendance.misses_in_a_row < misses_before_stand_in) return;
  const bool is_slow = change.game.setup->turn_length >= slow_turn;
  if (is_slow && change.now - *attendance.missing_since < grace_in_slow_games) return;
  appoint_stand_in(change, player);
}

Player& seat_to_take(Game& game, Seat seat, const std::optional<User>& user) {
  require_under_way(game);
  if (game.find(seat) == nullptr) {
    throw Refusal(Why::not_found, "no_such_seat", "The game has no such seat.");
  }
  if (user && game.seat_of(*user) != nobody) {
    throw Refusal(Why::conflict, "already_seated", user->name + " has another seat in this game.");
  }
  if (game.at(seat).plays_on()) return game.at(seat);
  throw Refusal(Why::conflict, "out_of_game", "That seat is out of the game.");
}

/// The newcomer starts the turn afresh, and the leaver's record stays with the game.
void hand_over(Change& change, Player& player, const std::optional<User>& user) {
  const Player leaver = player;
  player = {.seat = leaver.seat,
            .account = user,
            .substitute = user.has_value(),
            .handed = {.revision = leaver.handed.revision + 1, .ready = !user}};
  change.writes.emplace_back([number = change.game.setup->number, turn = change.game.turn, leaver,
                              orders = StoredOrders{.handed = player.handed}](Db& db) {
    if (leaver.account) store::add_former_player(db, number, leaver);
    store::save_orders(db, number, turn, leaver.seat, orders);
  });
  change.announce(News::Kind::changed);
}

}  // namespace

OnMiss cover_for(const Player& player, Instant now) {
  if (!player.account || player.is_absent(now)) return OnMiss::bot;
  return player.on_miss.value_or(player.account->on_miss);
}

void take_attendance(Change& change) {
  Game& game = change.game;
  const bool timed_out = game.deadline && change.now >= *game.deadline;
  const bool in_company = std::ranges::count_if(game.players, &Player::has_account) > 1;
  for (Player& player : game.players) {
    if (!player.account || !player.plays_on()) continue;
    const bool missed = timed_out && !player.handed.saved && !player.is_away(change.now);
    if (missed) count_miss(change, player);
    if (in_company && missed) ++player.attendance.turns_missed;
    if (in_company && (missed || player.handed.saved)) ++player.attendance.turns_due;
  }
}

void welcome_back(Change& change, Player& player) {
  player.attendance.misses_in_a_row = 0;
  player.attendance.missing_since.reset();
  if (!std::exchange(player.stand_in, false)) return;
  player.draw = false;  // That was the computer's vote.
  change.announce(News::Kind::changed);
}

void take_seat_back(Change& change, const User& user) {
  Player& player = change.game.at(require_active_seat(change.game, user));
  require_under_way(change.game);
  welcome_back(change, player);
}

void choose_on_miss(Change& change, const User& user, std::optional<OnMiss> choice) {
  change.game.at(require_seat(change.game, user)).on_miss = choice;
}

void claim_seat(Change& change, const User& user, Seat seat, std::optional<int> quota) {
  Game& game = change.game;
  if (game.is_under_way() && game.seat_of(user) == seat) return take_seat_back(change, user);
  Player& player = seat_to_take(game, seat, user);
  if (!player.stand_in) {
    throw Refusal(Why::conflict, "seat_taken", "Only a seat that has a stand-in can be claimed.");
  }
  hand_over(change, player, user);
  change.writes.emplace_back(
      [&game, user, quota](Db& db) { require_welcome(db, game, user, quota); });
}

void replace_player(Change& change, const User& admin, Seat seat, const std::optional<User>& user) {
  Game& game = change.game;
  const Player* const holder = game.find(seat);
  if (holder != nullptr && (user ? holder->is(*user) : !holder->account)) return;
  Player& player = seat_to_take(game, seat, user);
  hand_over(change, player, user);
  const std::string named = user && !game.is_masked() ? user->name : "another player";
  note_act(change, admin, "replace",
           "gave seat " + std::to_string(seat.number) + " to " + (user ? named : "the computer"));
}

void withdraw(Change& change, const User& user, const User& asker) {
  Game& game = change.game;
  const Seat seat = game.seat_of(user);
  const bool banned = user.barred == Bar::banned;
  if (game.status == Status::open && game.setup->creator.id == user.id) {
    cancel(change, CancelCause::request);
    if (banned) note_act(change, asker, "cancel", "cancelled the game");
  } else if (game.status == Status::open && seat != nobody) {
    unseat(change, asker, seat);
  } else if (game.is_under_way() && seat != nobody && game.at(seat).plays_on()) {
    // Where seats are secret, the stand-in comes as it would for anyone who stopped playing.
    if (game.is_masked() || game.at(seat).stand_in) return;
    appoint_stand_in(change, game.at(seat));
    if (banned)
      note_act(change, asker, "stand_in",
               "gave seat " + std::to_string(seat.number) + " a stand-in");
  }
}

}  // namespace hexmarch::server
