#pragma once

#include <string>
#include <string_view>

#include "hexmarch/expansions/plain.hpp"

namespace hexmarch {

/// A string of a content file, which stands for text or for a named enum's value.
struct Word {
  std::string_view text;

  operator std::string() const { return std::string(text); }
  template <NamedEnum Enum>
  operator Enum() const {
    return from_plain<Enum>({std::string(text)});
  }
};

}  // namespace hexmarch
