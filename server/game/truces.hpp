#pragma once

#include "base/fair_workers.hpp"
#include "model/truce.hpp"

namespace hexmarch::server {

class Games;
class Store;
class TurnReader;

/// A truce, with the game as it stood when that was so.
struct TruceInGame {
  GameRef game;
  Truce truce;
};

/// What accounts see of truces, and do about them. Each act may be repeated harmlessly.
class Truces {
 public:
  Truces(Store& store, FairWorkers& workers, Games& games, TurnReader& turns)
      : store_(store), workers_(workers), games_(games), turns_(turns) {}

  /// Those that a seat may know of; `nobody` is an onlooker.
  Task<std::vector<Truce>> list(const Lease& lease, GameRef game, Seat viewer);
  Task<std::vector<Seat>> spared_by(GameRef game, Seat seat);

  /// The computer's own seats answer at once.
  Task<TruceInGame> offer(GameRef game, const User& user, Seat partner, int turns);
  /// The partner agrees or declines; the proposer withdraws.
  Task<TruceInGame> settle(GameRef game, const User& user, std::string id, TruceState outcome);

 private:
  Task<bool> ask_computer(GameRef game, const User& user, const Truce& offer);

  Store& store_;
  FairWorkers& workers_;
  Games& games_;
  TurnReader& turns_;
};

}  // namespace hexmarch::server
