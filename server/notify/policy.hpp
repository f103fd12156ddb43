#pragma once

#include <optional>
#include <string>

#include "model/notice.hpp"

// When a notice is made, where it may go, and for how long it is true.
namespace hexmarch::server {

/// The kinds that a channel is to hear of this game: those chosen, less those that would flood it
/// or give a seat away.
NoticeKinds kinds_for(const Channel& channel, const Game& game);

/// A notice replaces the last of its thread.
std::string thread_of(const GameId& game, NoticeKind kind);

/// These can come in quick succession, so a channel hears of each thread only once in `pace`.
bool is_paced(NoticeKind kind);
inline constexpr std::chrono::minutes pace{10};

/// Whether it only asks for something to be done, and is of no interest afterwards.
bool is_prompt(NoticeKind kind);

bool has_no_orders_yet(const Player& player, Instant now);

/// When to remind those who owe orders for the open turn. It may be past.
std::optional<Instant> reminder_time(const Game& game);

bool is_still_true(const Notice& notice, const Game& game, const UserId& user, Instant now);

/// The time by which the notice's reader should act, as the game now stands.
std::optional<Instant> deadline_for(const Notice& notice, const Game& game);

}  // namespace hexmarch::server
