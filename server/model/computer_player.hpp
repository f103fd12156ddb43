#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/skill.hpp"
#include "hexmarch/text.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch::server {

/// One of the computer's players. Each name has the same character in every game.
struct ComputerPlayer {
  std::string_view first_name;
  Character character = Character::plain;

  /// Such as "Brenna the Raider".
  [[nodiscard]] Text name() const;
};

/// More than a game has seats.
const std::vector<ComputerPlayer>& computer_players();

/// Who plays a seat of a game, if the computer has it. Seats side by side differ in character.
const ComputerPlayer& computer_player_at(std::string_view game_id, Seat seat);

}  // namespace hexmarch::server
