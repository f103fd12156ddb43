#pragma once

#include "model/commander.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

inline constexpr int top_level = 50;

/// The experience at which a level begins.
constexpr int experience_for(int level) { return 50 * level * (level - 1); }

constexpr int level_at(int experience) {
  int level = 1;
  while (level < top_level && experience >= experience_for(level + 1)) ++level;
  return level;
}

ShownCommander show_commander(Db& db, const Commander& commander);
/// Nothing if the account has none.
std::optional<ShownCommander> show_active_commander(Db& db, const UserId& user);

/// Each new level gives a card. `game` is where the experience came from.
void gain_experience(Db& db, Commander commander, int experience, const std::string& game,
                     Instant now);

}  // namespace hexmarch::server
