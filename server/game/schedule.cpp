#include "game/schedule.hpp"

namespace hexmarch::server {
namespace {

bool are_all_accounts_ready(const Game& game) {
  bool any = false;
  for (const Player& player : game.players) {
    if (!player.account || !player.plays_on()) continue;
    if (!player.handed.ready) return false;
    any = true;
  }
  return any;
}

bool has_fresh_resignation(const Game& game) {
  return std::ranges::any_of(game.players,
                             [](const Player& one) { return one.resigned && !one.out; });
}

bool do_resignations_end_it(const Game& game) {
  if (!has_fresh_resignation(game)) return false;
  std::vector<Seat> left;
  for (const Player& player : game.players) {
    if (player.plays_on()) left.push_back(player.seat);
  }
  return are_one_side(game.setup->rules, left) || is_abandoned(game);
}

}  // namespace

bool all_agree_to_draw(const Game& game) {
  const auto objects = [](const Player& one) { return one.plays_on() && !one.draw; };
  const auto asks = [](const Player& one) { return one.plays_on() && one.account; };
  return std::ranges::none_of(game.players, objects) && std::ranges::any_of(game.players, asks);
}

bool is_abandoned(const Game& game) {
  const auto is_account = [](const Player& one) { return one.account.has_value(); };
  const auto stays = [](const Player& one) { return one.account && one.plays_on(); };
  return std::ranges::any_of(game.players, is_account) && std::ranges::none_of(game.players, stays);
}

std::optional<Step> step_due(const Game& game, Instant now) {
  if (game.status == Status::open && game.is_full()) return Step::start;
  if (!game.is_under_way() || (game.pause && game.pause->cause == PauseCause::fault)) return {};

  if (do_resignations_end_it(game)) return Step::resolve;
  // Those who resigned must go out first, or they would share the draw.
  if (all_agree_to_draw(game)) return has_fresh_resignation(game) ? Step::resolve : Step::draw;
  if (game.pause) return std::nullopt;
  if (now >= *game.deadline || are_all_accounts_ready(game)) return Step::resolve;
  return std::nullopt;
}

std::optional<Instant> next_step_at(const Game& game, Instant now) {
  return step_due(game, now) ? now : game.deadline;
}

void set_deadline(Change& change, Duration time_left) {
  change.game.deadline = change.now + time_left;
  change.game.deadline_set_at = change.now;
}

Duration time_left_at(const Game& game, Instant now) {
  return game.pause ? game.pause->time_left : std::max(Duration{}, *game.deadline - now);
}

void time_next_turn(Change& change) {
  Game& game = change.game;
  const Duration length = game.setup->turn_length;
  if (game.pause) {
    game.pause->time_left = length;
    return;
  }
  // Counting from the last deadline keeps them from drifting, unless it would cut the turn short.
  const Duration late = change.now - game.deadline.value_or(change.now);
  const bool on_time = late >= Duration{} && late <= std::min<Duration>(longest_gap, length / 4);
  set_deadline(change, on_time ? length - late : length);
}

void make_up_for_outage(Change& change, Instant last_seen_up) {
  if (change.game.status != Status::running) return;
  const Instant known_up = std::max(last_seen_up, change.game.deadline_set_at);
  if (change.now - known_up <= longest_gap) return;
  set_deadline(change, time_left_at(change.game, known_up));
  change.announce(News::Kind::changed);
}

}  // namespace hexmarch::server
