#pragma once

#include "game/creation.hpp"

namespace hexmarch::server {

struct PlayOn {
  User asker;
  Turn turn;
  Seat seat;
  std::string skill;
};

/// A private game of the asker's against the computer, which shares a finished game's turns before
/// one, and opens that one with fresh dice.
Task<NewGame> plan_playing_on(Store& store, const Lease& lease, GameRef game, PlayOn wish);

}  // namespace hexmarch::server
