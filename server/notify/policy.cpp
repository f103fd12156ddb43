#include "notify/policy.hpp"

#include "game/calendar.hpp"

namespace hexmarch::server {
namespace {

/// Its players have the game open, which shows them each turn.
bool is_fast(const Game& game) { return game.setup->turn_length < std::chrono::minutes(5); }

bool is_about_a_turn(NoticeKind kind) {
  using enum NoticeKind;
  return kind == turn || kind == massing || kind == attacked || kind == calamity;
}

bool is_of_open_turn(const Notice& notice, const Game& game) {
  return game.is_under_way() && notice.turn == game.turn && notice.rollbacks == game.rollbacks;
}

const Player* player_of(const Game& game, const UserId& user) {
  return game.find(game.seat_of({.id = user}));
}

}  // namespace

NoticeKinds kinds_for(const Channel& channel, const Game& game) {
  using enum NoticeKind;
  if (channel.state != ChannelState::active) return {};
  // Even plain turn notices would tell a channel's other readers when its owner went out.
  if (channel.is_shared() && game.hides_names()) {
    return channel.kinds & NoticeKinds{challenge, roll_call, started};
  }
  if (is_fast(game) && (channel.type == ChannelType::page || channel.type == ChannelType::email)) {
    return channel.kinds &
           NoticeKinds{challenge, roll_call, started, message, stand_in, announcement, game_over};
  }
  return channel.kinds;
}

std::string thread_of(const GameId& game, NoticeKind kind) {
  if (is_about_a_turn(kind) || kind == NoticeKind::started || kind == NoticeKind::game_over) {
    kind = NoticeKind::turn;
  }
  return game + "/" + std::string(name_in(notice_kind_names, kind));
}

bool is_paced(NoticeKind kind) {
  using enum NoticeKind;
  return is_about_a_turn(kind) || kind == message || kind == announcement;
}

bool is_prompt(NoticeKind kind) {
  using enum NoticeKind;
  return kind == challenge || kind == roll_call || kind == turn || kind == deadline ||
         kind == stand_in;
}

bool has_no_orders_yet(const Player& player, Instant now) {
  return player.account && player.plays_on() && !player.submission.saved && !player.is_absent(now);
}

std::optional<Instant> reminder_time(const Game& game) {
  if (!game.deadline || is_fast(game)) return std::nullopt;
  const Duration warning = std::min<Duration>(game.setup->turn_length / 4, std::chrono::hours(12));
  const auto& quiet = game.setup->terms.quiet;
  const Instant time = awake_before(quiet, *game.deadline, warning);
  return quiet_until(quiet, time).value_or(time);
}

bool is_still_true(const Notice& notice, const Game& game, const UserId& user, Instant now) {
  if (notice.is_outcome) return true;
  const Player* const player = player_of(game, user);
  if (player == nullptr) return false;
  switch (notice.kind) {
    case NoticeKind::challenge: return game.status == Status::open && player->invited;
    case NoticeKind::roll_call:
      return game.status == Status::open && game.roll_call_ends && !player->present;
    case NoticeKind::started: return game.is_under_way();
    case NoticeKind::turn: return is_of_open_turn(notice, game) && has_no_orders_yet(*player, now);
    case NoticeKind::deadline:
      return is_of_open_turn(notice, game) && game.deadline && has_no_orders_yet(*player, now);
    case NoticeKind::massing:
    case NoticeKind::attacked:
    case NoticeKind::calamity:
      return is_of_open_turn(notice, game) && (player->out || has_no_orders_yet(*player, now));
    case NoticeKind::stand_in: return game.is_under_way() && player->stand_in;
    case NoticeKind::game_over: return game.is_over();
    default: return true;
  }
}

std::optional<Instant> deadline_for(const Notice& notice, const Game& game) {
  if (notice.kind == NoticeKind::roll_call) return game.roll_call_ends;
  const bool is_timed = is_about_a_turn(notice.kind) || notice.kind == NoticeKind::started ||
                        notice.kind == NoticeKind::deadline;
  return is_timed && is_of_open_turn(notice, game) ? game.deadline : std::nullopt;
}

}  // namespace hexmarch::server
