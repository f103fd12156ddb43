#include "game/absence.hpp"

#include <map>

#include "base/refusal.hpp"
#include "game/commands.hpp"
#include "game/ratings.hpp"
#include "game/seating.hpp"
#include "store/games.hpp"
#include "store/notes.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {
namespace {

constexpr int misses_before_stand_in = 3;

/// With turns this long, three misses may be no more than a night's sleep or a day's work.
constexpr std::chrono::minutes slow_turn{10};
constexpr std::chrono::hours grace_in_slow_games{24};

/// In a tournament nobody plays for another, so the player resigns instead.
void appoint_stand_in(Change& change, Player& player) {
  if (change.game.setup->is_for(Occasion::tournament)) {
    player.resigned = true;
    return change.announce(GameEvent::Kind::changed);
  }
  player.stand_in = true;
  player.votes = {};
  player.draw = false;
  change.announce(GameEvent::Kind::stand_in, {player.seat});
  change.announce(GameEvent::Kind::changed);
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

/// The checks of the seat come first, so that no reply tells which seat the user has.
Player& seat_to_take(Game& game, Seat seat, const std::optional<User>& user) {
  require_under_way(game);
  require_substitutes(game);
  if (game.find(seat) == nullptr) {
    throw Refusal(HttpStatus::not_found, "no_such_seat", Text("server.games.noSuchSeat"));
  }
  if (!game.at(seat).plays_on()) {
    throw Refusal(HttpStatus::conflict, "out_of_game", Text("server.games.seatIsOut"));
  }
  if (user && game.seat_of(*user) != nobody) {
    throw Refusal(HttpStatus::conflict, "already_seated",
                  Text("server.games.alreadySeated", {{"name", user->name}}));
  }
  return game.at(seat);
}

/// One who is given its own seat back is what it was before.
void restore_if_former(Game& game, Player& player) {
  const auto former = std::ranges::find_if(game.former, [&](const FormerPlayer& one) {
    return one.seat == player.seat && one.user == player.account->id;
  });
  if (former == game.former.end()) return;
  player.substitute = former->substitute;
  player.attendance = former->attendance;
  game.former.erase(former);
}

/// The newcomer starts the turn afresh, and the leaver's record stays with the game.
void hand_over(Change& change, Player& player, const std::optional<User>& user,
               std::optional<AccountEvent::Kind> loss, AccountEvent::Kind gain) {
  Game& game = change.game;
  if (const auto& leaver = player.account) {
    const Attendance& attendance = player.attendance;
    game.former.push_back({player.seat,
                           leaver->id,
                           leaver->party(),
                           player.substitute,
                           {.turns_due = attendance.turns_due,
                            .turns_missed = attendance.turns_missed,
                            .last_due_at = attendance.last_due_at}});
    if (loss) change.tell(*leaver, *loss);
  }
  player = {.seat = player.seat,
            .account = user,
            .substitute = user.has_value(),
            .computer_draws = player.computer_draws,
            .submission = player.submission,
            .setup = player.setup,
            .stake = player.stake};
  drop_orders(change, player, !user);
  if (user) {
    restore_if_former(game, player);
    change.tell(*user, gain);
    mark_earlier_turns_seen(change, player.seat);
  }
  // Where seats are secret this waits for the end, since its cause would say who has come.
  if (!game.hides_names()) reconsider_rating(game);
  change.announce(GameEvent::Kind::changed);
}

void withdraw_from_open_game(Change& change, const User& user, const User& asker) {
  const Game& game = change.game;
  const bool banned = user.deactivated == Deactivation::banned;
  const auto has_joined = [&](const Player& one) {
    return one.account && !one.invited && one.account->party() != user.party();
  };
  if (game.setup->creator.id == user.id &&
      (banned || std::ranges::none_of(game.players, has_joined))) {
    cancel(change, CancelCause::request);
    if (banned) note_admin_action(change, asker, "cancel", Text("server.announcements.cancelled"));
  } else if (const Seat seat = game.seat_of(user); seat != nobody) {
    unseat(change, banned ? asker : user, seat);
  }
}

}  // namespace

bool is_no_show(const Player& player) {
  const Attendance& attendance = player.attendance;
  return (attendance.turns_missed > 0 && attendance.turns_missed == attendance.turns_due) ||
         (player.resigned && attendance.misses_in_a_row >= misses_before_stand_in);
}

OnMiss action_on_miss(const Player& player, Instant now) {
  if (!player.account || player.is_absent(now)) return OnMiss::bot;
  return player.on_miss.value_or(player.account->on_miss);
}

void take_attendance(Change& change) {
  Game& game = change.game;
  const bool timed_out = game.deadline && change.now >= *game.deadline;
  const bool in_company = std::ranges::count_if(game.players, &Player::has_account) > 1;
  std::vector<DueTurn> due;
  for (Player& player : game.players) {
    if (!player.account || !player.plays_on()) continue;
    const bool may_miss = player.is_away(change.now) && !game.setup->is_for(Occasion::tournament);
    const bool missed = timed_out && !player.submission.saved && !may_miss;
    if (missed) count_miss(change, player);
    if (!in_company || (!missed && !player.submission.saved)) continue;
    ++player.attendance.turns_due;
    if (missed) ++player.attendance.turns_missed;
    player.attendance.last_due_at = change.now;
    due.push_back({player.account->id, missed});
  }
  change.writes.emplace_back([number = game.setup->number, turn = game.turn, due = std::move(due)](
                                 Db& db) { store::add_due_turns(db, number, turn, due); });
}

void forget_attendance(Game& game, const std::vector<DueTurn>& erased) {
  std::multimap<UserId, Attendance*> records;
  for (Player& player : game.players) {
    if (player.account) records.emplace(player.account->id, &player.attendance);
  }
  for (FormerPlayer& former : game.former) records.emplace(former.user, &former.attendance);

  for (const auto& [user, missed] : erased) {
    for (auto [record, end] = records.equal_range(user); record != end; ++record) {
      Attendance& attendance = *record->second;
      const int handed_in = attendance.turns_due - attendance.turns_missed;
      if ((missed ? attendance.turns_missed : handed_in) == 0) continue;
      --attendance.turns_due;
      if (missed) --attendance.turns_missed;
      break;
    }
  }
}

void drop_orders(Change& change, Player& player, bool ready) {
  player.submission = {.revision = player.submission.revision + 1, .ready = ready};
  store_orders(change, player.seat, {.submission = player.submission});
}

void mark_earlier_turns_seen(Change& change, Seat seat) {
  change.writes.emplace_back(
      [number = change.game.setup->number, seat, turn = change.game.turn](Db& db) {
        Notes notes = store::load_notes(db, number, seat);
        notes.seen_turn = turn;
        store::save_notes(db, number, notes);
      });
}

void mark_as_back(Change& change, Player& player) {
  player.attendance.misses_in_a_row = 0;
  player.attendance.missing_since.reset();
  if (!std::exchange(player.stand_in, false)) return;
  change.announce(GameEvent::Kind::changed);
}

void take_seat_back(Change& change, const User& user) {
  Player& player = change.game.at(require_active_seat(change.game, user));
  require_under_way(change.game);
  mark_as_back(change, player);
}

void choose_on_miss(Change& change, const User& user, std::optional<OnMiss> choice) {
  change.game.at(require_seat(change.game, user)).on_miss = choice;
}

void claim_seat(Change& change, const User& user, Seat seat, std::optional<int> quota) {
  Game& game = change.game;
  if (game.is_under_way() && game.seat_of(user) == seat) return take_seat_back(change, user);
  Player& player = seat_to_take(game, seat, user);
  if (!player.stand_in) {
    throw Refusal(HttpStatus::conflict, "seat_taken", Text("server.games.seatTaken"));
  }
  if (std::ranges::count(game.former, user.id, &FormerPlayer::user) > 0) {
    throw Refusal(HttpStatus::forbidden, "not_welcome", Text("server.games.hadSeatBefore"));
  }
  require_party_unseated(game, user);
  hand_over(change, player, user, AccountEvent::Kind::seat_lost_to_substitute,
            AccountEvent::Kind::seat_claimed);
  change.writes.emplace_back(
      [&game, user, quota](Db& db) { require_may_join(db, game, user, quota); });
}

void leave_to_computer(Change& change, Player& player) {
  hand_over(change, player, std::nullopt, std::nullopt, {});
}

void replace_player(Change& change, const User& admin, Seat seat, const std::optional<User>& user) {
  Game& game = change.game;
  const Player* const holder = game.find(seat);
  if (holder != nullptr && (user ? holder->is(*user) && !game.hides_names() : !holder->account))
    return;
  Player& player = seat_to_take(game, seat, user);
  const bool names_leaver = player.account && !game.hides_names();
  const std::string leaver = names_leaver ? player.account->name : "";
  hand_over(change, player, user, AccountEvent::Kind::seat_lost_to_admin,
            AccountEvent::Kind::seat_assigned);
  const char* const kind_of_account = game.hides_names() ? "unnamed" : "named";
  note_admin_action(
      change, admin, "replace",
      Text("server.announcements.replaced", {{"seat", seat},
                                             {"successor", user ? kind_of_account : "computer"},
                                             {"name", user ? user->name : ""},
                                             {"namesLeaver", names_leaver ? "yes" : "no"},
                                             {"leaver", leaver}}));
}

void withdraw(Change& change, const User& user, const User& asker) {
  Game& game = change.game;
  if (game.status == Status::open) return withdraw_from_open_game(change, user, asker);
  const Seat seat = game.seat_of(user);
  if (!game.is_under_way() || seat == nobody || !game.at(seat).plays_on()) return;

  // Where seats are secret nothing may show: the seat stays as ready as it was, and the stand-in
  // comes as it would for anyone who stopped playing.
  Player& player = game.at(seat);
  if (player.submission.saved)
    drop_orders(change, player, game.hides_names() && player.submission.ready);
  if (game.hides_names() || player.stand_in) return;
  appoint_stand_in(change, player);
  if (user.deactivated == Deactivation::banned && player.stand_in) {
    note_admin_action(change, asker, "stand_in",
                      Text("server.announcements.standIn", {{"seat", seat}}));
  }
}

}  // namespace hexmarch::server
