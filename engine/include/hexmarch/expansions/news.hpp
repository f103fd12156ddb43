#pragma once

#include <optional>

#include "hexmarch/text.hpp"

namespace hexmarch {

/// What a notice tells a seat of an expansion's event.
struct News {
  Text sentence;
  std::optional<Text> headline;  ///< Only for a loss, which is told as a calamity is.
};

}  // namespace hexmarch
