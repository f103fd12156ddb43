#pragma once

#include "hexmarch/types.hpp"

namespace hexmarch {

/// Something of a seat's, other than its land, that a list attacks.
struct Target {
  Hex hex;
  Seat seat;
};

}  // namespace hexmarch
