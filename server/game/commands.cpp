#include "game/commands.hpp"

#include "base/catalogue.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "game/absence.hpp"
#include "game/calendar.hpp"
#include "game/schedule.hpp"
#include "store/admin.hpp"
#include "store/erasure.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {
namespace {

/// To vote is to be back.
Player& voter_of(Change& change, const User& user) {
  take_seat_back(change, user);
  return change.game.at(change.game.seat_of(user));
}

void forget_pause_votes(Game& game) {
  for (Player& player : game.players) player.votes = {.end = player.votes.end};
}

Text in_largest_unit(Duration length) {
  using namespace std::chrono_literals;
  if (length % 1h == 0s) return Text("server.time.hours", {{"hours", length / 1h}});
  if (length % 1min == 0s) return Text("server.time.minutes", {{"minutes", length / 1min}});
  return Text("server.time.seconds", {{"seconds", length / 1s}});
}

}  // namespace

void store_orders(Change& change, Seat seat, StoredOrders orders) {
  change.writes.emplace_back(
      [number = change.game.setup->number, turn = change.game.turn, seat,
       orders = std::move(orders)](Db& db) { store::save_orders(db, number, turn, seat, orders); });
}

void stop_clock(Game& game) {
  game.roll_call_ends.reset();
  game.deadline.reset();
  game.pause.reset();
  game.seed_hash.reset();
  game.secret_seed_hash.reset();
}

void end_game(Change& change, Status status) {
  Game& game = change.game;
  game.status = status;
  stop_clock(game);
  if (!game.setup->terms.anonymous) return;
  change.writes.emplace_back(
      [number = game.setup->number](Db& db) { store::finish_erasures(db, number); });
}

void note_admin_action(Change& change, const User& asker, const std::string& act,
                       const Text& announcement) {
  if (!asker.admin) return;
  const Setup& setup = *change.game.setup;
  const std::string text = format_text(announcement, english);
  change.writes.emplace_back(
      [entry = AuditEntry{change.now, asker, act, setup.id, text}, number = setup.number,
       told = Announcement{change.now, change.game.turn, translate(announcement)}](Db& db) {
        store::audit(db, entry);
        store::announce(db, number, told);
      });
  change.announce(GameEvent::Kind::announcement);
}

void cancel(Change& change, CancelCause cause) {
  end_game(change, Status::cancelled);
  change.game.cancel_cause = cause;
  change.announce(GameEvent::Kind::cancelled);
}

void cancel_on_request(Change& change, const User& asker) {
  const Game& game = change.game;
  require_creator(game, asker);
  if (game.status == Status::cancelled) return;
  if (game.status != Status::open) {
    require_manager(game, asker);
    require_under_way(game);
  }
  cancel(change, CancelCause::request);
  note_admin_action(change, asker, "cancel", Text("server.announcements.cancelled"));
}

void pause(Change& change, PauseCause cause, std::optional<Instant> until) {
  Game& game = change.game;
  if (!game.pause) game.deadline_set_at = change.now;
  game.pause =
      Pause{cause, time_left_at(game, change.now), until, game.pause && game.pause->whole_turn};
  game.deadline.reset();
  game.status = Status::paused;
  forget_pause_votes(game);
  change.announce(GameEvent::Kind::paused);
}

void resume(Change& change) {
  Game& game = change.game;
  restart_clock(game, change.now);
  game.pause.reset();
  game.status = Status::running;
  forget_pause_votes(game);
  change.announce(GameEvent::Kind::resumed);
}

void pause_on_request(Change& change, const User& asker) {
  const Game& game = change.game;
  require_manager(game, asker);
  require_under_way(game);
  if (game.pause && !game.pause->until) return;
  pause(change, PauseCause::request);
  note_admin_action(change, asker, "pause", Text("server.announcements.paused"));
}

void resume_on_request(Change& change, const User& asker) {
  Game& game = change.game;
  require_manager(game, asker);
  require_under_way(game);
  if (!game.pause) return;
  if (const Seat seat = game.seat_of(asker); seat != nobody) mark_as_back(change, game.at(seat));
  if (is_deserted(game)) {
    throw Refusal(HttpStatus::conflict, "deserted", Text("server.games.deserted"));
  }
  resume(change);
  note_admin_action(change, asker, "resume", Text("server.announcements.resumed"));
}

void extend(Change& change, const User& admin, Duration by) {
  Game& game = change.game;
  require_manager(game, admin);
  require_under_way(game);
  if (!game.setup->has_deadlines())
    throw Refusal(HttpStatus::conflict, "not_allowed", Text("server.games.noDeadline"));
  if (game.pause) {
    game.pause->time_left += by;
  } else {
    game.deadline = awake_after(game.setup->terms.quiet, *game.deadline, by);
  }
  change.announce(GameEvent::Kind::changed);
  note_admin_action(change, admin, "extend",
                    Text("server.announcements.extended", {{"length", in_largest_unit(by)}}));
}

void resign(Change& change, const User& user) {
  Player& player = change.game.at(require_seat(change.game, user));
  if (player.resigned) return;
  require_under_way(change.game);
  require_active_seat(change.game, user);
  const auto stays = [&](const Player& one) { return one.account && one.seat != player.seat; };
  if (!change.game.setup->rules.has_war && std::ranges::any_of(change.game.players, stays))
    return leave_to_computer(change, player);
  player.resigned = true;
  player.stand_in = false;
  change.announce(GameEvent::Kind::changed);
}

void vote_on_draw(Change& change, const User& user, bool agree) {
  require_active_seat(change.game, user);
  require_war(change.game);
  if (agree && change.game.result && change.game.result->reason == Ending::draw) return;
  Player& player = voter_of(change, user);
  if (std::exchange(player.draw, agree) != agree) change.announce(GameEvent::Kind::changed);
}

void vote_on_pause(Change& change, const User& user, std::optional<Duration> length) {
  Player& player = voter_of(change, user);
  if (length && change.game.setup->is_for(Occasion::tournament))
    throw Refusal(HttpStatus::conflict, "not_allowed", Text("server.tournaments.noPause"));
  if (change.game.pause && change.game.pause->cause != PauseCause::deserted) return;
  if (std::exchange(player.votes.pause, length) != length)
    change.announce(GameEvent::Kind::changed);
}

void vote_on_resuming(Change& change, const User& user, bool agree) {
  Player& player = voter_of(change, user);
  const auto& pause = change.game.pause;
  if (!pause || pause->cause == PauseCause::deserted) return;
  if (pause->cause != PauseCause::vote) {
    throw Refusal(HttpStatus::conflict, "not_voted", Text("server.games.notVoted"));
  }
  if (std::exchange(player.votes.resume, agree) != agree) change.announce(GameEvent::Kind::changed);
}

void vote_on_ending(Change& change, const User& user, bool agree) {
  require_active_seat(change.game, user);
  if (agree && change.game.result && change.game.result->reason == Ending::agreed) return;
  voter_of(change, user).votes.end = agree;
}

void note_help(Change& change, Turn turn) {
  require_open_turn(change.game, turn);
  change.game.helped = true;
  change.announce(GameEvent::Kind::changed);
}

void retitle(Change& change, const std::string& title) {
  Setup setup = *change.game.setup;
  setup.name = title;
  change.game.setup = std::make_shared<const Setup>(std::move(setup));
  change.announce(GameEvent::Kind::changed);
}

void refresh_user(Change& change, const User& user) {
  Game& game = change.game;
  if (const Seat seat = game.seat_of(user); seat != nobody) {
    game.at(seat).account = user;
    if (user.deactivated == Deactivation::deleted) game.at(seat).commander.reset();
  }
  if (game.setup->creator.id == user.id) {
    Setup setup = *game.setup;
    setup.creator = user;
    game.setup = std::make_shared<const Setup>(std::move(setup));
  }
  // An event here and in a named game at one moment would tie the two together.
  if (!game.hides_names()) change.announce(GameEvent::Kind::changed);
}

}  // namespace hexmarch::server
