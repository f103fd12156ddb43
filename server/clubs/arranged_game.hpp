#pragma once

#include <exception>
#include <functional>

#include "game/creation.hpp"
#include "game/games.hpp"
#include "model/game_settings.hpp"

namespace hexmarch::server {

/// Thrown by `claim` when what the game was planned from has changed.
struct NoLongerWanted : std::exception {};

/// A game that belongs to the server.
struct ArrangedGame {
  std::string name;
  Arrangement arrangement;
  GameSettings settings;
  std::vector<std::pair<UserId, ByExpansion>> players;  ///< By seat, each with its set-up.
  std::optional<std::string> computer;                  ///< The skill of one more seat.
  /// Runs in the transaction that stores the game, so that a kill cannot make it twice.
  std::function<void(Db&, const GameId&)> claim;
};

/// Makes it on a world that nobody could foresee, and starts it. False if `claim` called it off.
Task<bool> make_arranged_game(Games& games, const ArrangedGame& wanted);

/// Refuses settings for whose map no world of so many seats is found.
Task<> try_world_of(FairWorkers& workers, const User& user, GameSettings settings, int seats);

}  // namespace hexmarch::server
