#include "game/tidings.hpp"

namespace hexmarch::server {

Tidings gather_tidings(const Game& /*game*/, const Board& /*before*/, const Report& /*report*/,
                       const Board& /*after*/) {
  return {};
}

}  // namespace hexmarch::server
