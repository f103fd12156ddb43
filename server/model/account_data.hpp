#pragma once

#include "model/game.hpp"
#include "model/rating.hpp"

namespace hexmarch::server {

struct Profile {
  User user;
  Instant created_at;
  int games_played = 0;  ///< Finished ones.
  int games_won = 0;
  int games_drawn = 0;
  int games_rated = 0;
  int reliability = 0;
  Rating rating;
};

/// An account's score when a rated game had ended.
struct PastRating {
  GameId game;  ///< This and its name are empty for a private game.
  std::string game_name;
  Instant at;
  double score = 0;
};

struct Ranked {
  User user;
  int games_rated = 0;
  Rating rating;
};

struct ListedSignIn {
  std::string token_hash;
  Instant created_at;
  Device device;
};

struct Program {
  std::string name;
  std::string source;
};

/// A game in which a user once had a seat, or was offered one.
struct LeftGame {
  GameId id;
  std::string name;
  std::optional<int> seat;  ///< Nothing if the game had not started.
  int turns_due = 0;
  int turns_missed = 0;
  bool removed = false;
};

}  // namespace hexmarch::server
