#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "game/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

struct Board;

/// Something that happened in a game, for those who listen.
struct News {
  enum class Kind : std::uint8_t {
    turn,
    started,
    paused,
    resumed,
    forced,
    cancelled,
    finished,
    changed,
    notes,
    orders,
  };

  Kind kind = Kind::changed;
  std::vector<Seat> only;  ///< Empty if it is for all.
};

using Herald = std::function<void(const Game&, const News&)>;

/// What one command decides. None of it is true until all of it is on disk.
struct Change {
  Game game;                                     ///< As it will be.
  Instant now;                                   ///< When the command entered the queue.
  std::vector<std::function<void(Db&)>> writes;  ///< Beside the game itself.
  std::vector<News> news;
  std::shared_ptr<const Board> board;  ///< Set if a turn opens.

  void announce(News::Kind kind, std::vector<Seat> only = {}) {
    news.push_back({kind, std::move(only)});
  }
};

}  // namespace hexmarch::server
