#include "game/schedule.hpp"

#include "game/calendar.hpp"
#include "game/commands.hpp"
#include "game/seating.hpp"

namespace hexmarch::server {
namespace {

bool is_playing_account(const Player& player) { return player.account && player.plays_on(); }

bool has_say(const Player& player) { return is_playing_account(player) && !player.stand_in; }

/// Whether there are voters, and all of them agree.
template <class IsVoter, class Agrees>
bool is_unanimous(const Game& game, IsVoter is_voter, Agrees agrees) {
  const auto objects = [&](const Player& player) { return is_voter(player) && !agrees(player); };
  return std::ranges::any_of(game.players, is_voter) && std::ranges::none_of(game.players, objects);
}

/// Those who are away need not be asked about a pause.
template <class Agrees>
bool do_all_present_agree(const Game& game, Instant now, Agrees agrees) {
  const auto is_voter = [&](const Player& player) {
    return has_say(player) && (!game.is_excused(player, now) || agrees(player));
  };
  return is_unanimous(game, is_voter, agrees);
}

bool has_fresh_resignation(const Game& game) {
  return std::ranges::any_of(game.players,
                             [](const Player& one) { return one.resigned && !one.out; });
}

bool do_all_agree_to_draw(const Game& game) {
  const auto objects = [](const Player& one) { return one.plays_on() && !one.agrees_to_draw(); };
  return std::ranges::none_of(game.players, objects) && std::ranges::any_of(game.players, has_say);
}

/// One player alone cannot end a game on those who have stand-ins.
bool do_all_agree_to_end(const Game& game) {
  return is_unanimous(game, has_say, [](const Player& one) { return one.votes.end; }) &&
         (std::ranges::count_if(game.players, has_say) > 1 ||
          std::ranges::count_if(game.players, is_playing_account) == 1);
}

std::optional<Step> step_before_start(const Game& game, Instant now) {
  const Terms& terms = game.setup->terms;
  if (terms.starts_at > now) return std::nullopt;
  if (has_all_players(game)) {
    const auto is_missing = &Player::must_answer_roll_call;
    if (!terms.roll_call || std::ranges::none_of(game.players, is_missing)) return Step::start;
    if (!game.roll_call_ends) return Step::call_roll;
    return now >= *game.roll_call_ends ? std::optional(Step::close_roll_call) : std::nullopt;
  }
  const auto has_come = [](const Player& one) { return one.account && !one.invited; };
  if (terms.starts_at && std::ranges::any_of(game.players, has_come)) return Step::fill;
  return now >= expiry_of(*game.setup) ? std::optional(Step::expire) : std::nullopt;
}

bool is_pause_over(const Game& game, Instant now) {
  if (game.pause->cause == PauseCause::deserted) return !is_deserted(game);
  return game.pause->cause == PauseCause::vote &&
         (now >= game.pause->until ||
          do_all_present_agree(game, now, [](const Player& one) { return one.votes.resume; }));
}

Duration shortest_pause_asked(const Game& game) {
  Duration shortest = Duration::max();
  for (const Player& player : game.players) {
    if (has_say(player)) shortest = std::min(shortest, player.votes.pause.value_or(shortest));
  }
  return shortest;
}

/// A game that ends its turns at a time of day rounds up to the next such time.
Instant deadline_after(const Terms& terms, Instant start, Duration length) {
  const Instant earliest = awake_after(terms.quiet, start, length);
  return terms.daily ? next_daily(*terms.daily, terms.quiet, earliest) : earliest;
}

/// A time that was so far ahead when the clock stopped, once it starts again.
Instant put_off(const Game& game, Instant time, Instant stopped_at, Instant now) {
  const auto& quiet = game.setup->terms.quiet;
  return awake_after(quiet, now, awake_between(quiet, stopped_at, time));
}

/// With no deadline, a turn waits for as long as there is an account to wait for.
bool is_time_up(const Game& game, Instant now) {
  return game.deadline ? now >= *game.deadline
                       : std::ranges::none_of(game.players, &Player::has_account);
}

/// Half a day less lands on the nearest daily time, whenever the turn opens.
Duration full_turn_of(const Setup& setup) {
  return setup.turn_length - std::chrono::hours(setup.terms.daily ? 12 : 0);
}

}  // namespace

bool is_deserted(const Game& game) {
  return is_unanimous(game, is_playing_account, [](const Player& one) { return one.stand_in; });
}

bool do_resignations_end_it(const Game& game) {
  if (!has_fresh_resignation(game)) return false;
  const std::vector<Seat> left = game.seats_where(&Player::plays_on);
  return are_one_side(game.setup->rules, left) || is_abandoned(game);
}

bool is_abandoned(const Game& game) {
  return std::ranges::any_of(game.players, &Player::has_account) &&
         std::ranges::none_of(game.players, is_playing_account);
}

std::optional<Ending> chosen_ending(const Game& game, Instant now) {
  if (do_all_agree_to_draw(game)) return Ending::draw;
  if (do_all_agree_to_end(game)) return Ending::agreed;
  const bool waited = game.pause && game.pause->cause == PauseCause::deserted &&
                      now >= game.pause->until && is_deserted(game);
  const bool is_unattended = std::ranges::none_of(game.players, &Player::has_account) &&
                             (game.setup->creator.deactivated || game.turn > last_unattended_turn);
  return waited || is_unattended ? std::optional(Ending::abandoned) : std::nullopt;
}

Instant expiry_of(const Setup& setup) {
  return setup.terms.starts_at.value_or(setup.created_at + longest_wait);
}

std::optional<Instant> early_end_of(const Game& game, Instant now) {
  if (game.status != Status::running || !game.setup->terms.early) return std::nullopt;
  const auto is_covered = [&](const Player& one) {
    return is_playing_account(one) && (one.stand_in || game.is_excused(one, now)) &&
           !one.submission.saved;
  };
  const auto is_awaited = [&](const Player& one) {
    return is_playing_account(one) && !is_covered(one);
  };
  if (!is_unanimous(game, is_awaited, [](const Player& one) { return one.submission.ready; }))
    return {};
  return std::ranges::any_of(game.players, is_covered) ? std::max(now, game.quarter_at) : now;
}

std::optional<Step> step_due(const Game& game, Instant now) {
  if (game.status == Status::open) return step_before_start(game, now);
  if (!game.is_under_way() || (game.pause && game.pause->cause == PauseCause::fault)) return {};

  if (do_resignations_end_it(game)) return Step::resolve;
  // Those who resigned must go out first, or they might share the win.
  if (chosen_ending(game, now)) return has_fresh_resignation(game) ? Step::resolve : Step::end;
  if (game.pause) return is_pause_over(game, now) ? std::optional(Step::resume) : std::nullopt;
  if (is_deserted(game)) return Step::wait_for_players;
  if (is_time_up(game, now)) return Step::resolve;
  const auto asks_pause = [](const Player& one) { return one.votes.pause.has_value(); };
  if (do_all_present_agree(game, now, asks_pause)) return Step::pause_by_vote;
  return early_end_of(game, now) == now ? std::optional(Step::resolve) : std::nullopt;
}

std::optional<Instant> next_step_at(const Game& game, Instant now) {
  if (step_due(game, now)) return now;
  if (game.status == Status::open) return game.roll_call_ends.value_or(expiry_of(*game.setup));
  if (game.pause) return game.pause->until;
  if (!game.deadline) return std::nullopt;
  return std::min(*game.deadline, early_end_of(game, now).value_or(*game.deadline));
}

void take_plain_step(Change& change, Step step) {
  switch (step) {
    case Step::fill: return fill_with_computers(change);
    case Step::call_roll: return call_roll(change);
    case Step::close_roll_call: return close_roll_call(change);
    case Step::expire: return cancel(change, CancelCause::expired);
    case Step::resume: return resume(change);
    case Step::pause_by_vote:
      return pause(change, PauseCause::vote, change.now + shortest_pause_asked(change.game));
    case Step::wait_for_players:
      pause(change, PauseCause::deserted, change.now + longest_wait);
      return time_next_turn(change.game, change.now);
    default: throw std::logic_error("this step needs the map");
  }
}

void restart_clock(Game& game, Instant now) {
  if (!game.setup->has_deadlines()) return;
  const Terms& terms = game.setup->terms;
  const Pause& pause = *game.pause;
  game.deadline = pause.whole_turn ? deadline_after(terms, now, pause.time_left)
                                   : awake_after(terms.quiet, now, pause.time_left);
  game.quarter_at = put_off(game, game.quarter_at, game.deadline_set_at, now);
  game.deadline_set_at = now;
}

Duration time_left_at(const Game& game, Instant now) {
  if (game.pause) return game.pause->time_left;
  return game.deadline ? awake_between(game.setup->terms.quiet, now, *game.deadline) : Duration{};
}

void time_next_turn(Game& game, Instant now) {
  const Terms& terms = game.setup->terms;
  const Duration length = full_turn_of(*game.setup);
  game.quarter_at = awake_after(terms.quiet, now, game.setup->turn_length / 4);
  game.deadline_set_at = now;
  if (game.pause) {
    game.pause->time_left = length;
    game.pause->whole_turn = true;
    return;
  }
  if (!game.setup->has_deadlines()) return;
  // Counting from the last deadline keeps them from drifting, unless it would cut the turn short.
  constexpr std::chrono::seconds most_taken{15};
  const Duration late = now - game.deadline.value_or(now);
  const bool on_time = late >= Duration{} && late <= std::min<Duration>(most_taken, length / 20);
  game.deadline = deadline_after(terms, on_time ? now - late : now, length);
}

void give_time_back(Change& change, Instant lost_since) {
  Game& game = change.game;
  const Instant stopped_at = std::max(lost_since, game.deadline_set_at);
  if (!is_clock_running(game) || change.now == stopped_at) return;
  if (game.roll_call_ends) {
    game.roll_call_ends = change.now + roll_call_length;
  } else if (change.now > stopped_at || !game.setup->terms.daily) {
    game.deadline = put_off(game, *game.deadline, stopped_at, change.now);
    game.quarter_at = put_off(game, game.quarter_at, stopped_at, change.now);
  }
  game.deadline_set_at = change.now;
  change.announce(GameEvent::Kind::changed);
}

}  // namespace hexmarch::server
