#pragma once

#include <string>
#include <vector>

#include "model/game.hpp"

namespace hexmarch::server {

struct Pin {
  Coord hex;
  std::string label;
  bool operator==(const Pin&) const = default;

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("label", it.label);
  }
};

/// What a seat keeps for itself from day to day. Its teammates see the pins.
struct Notes {
  Seat seat;
  Revision revision = 0;
  Turn seen_turn;
  std::vector<Pin> pins;
  std::string text;
};

}  // namespace hexmarch::server
