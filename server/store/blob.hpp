#pragma once

#include <string>

namespace hexmarch::server {

/// A value as codec.hpp packs it.
struct Blob {
  std::string bytes;
};

}  // namespace hexmarch::server
