#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "hexmarch/types.hpp"

namespace hexmarch::fuzz {

/// Each target defines it. It may throw InvalidInput; any other exception is a find.
void try_input(std::string_view input);

inline void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %s\n", rule);
  std::abort();
}

/// For work on what a parser has accepted, which may no longer be refused.
template <class Work>
auto surely(Work work) noexcept {
  return work();
}

}  // namespace hexmarch::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): a target has one file that includes this.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    hexmarch::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  } catch (const hexmarch::InvalidInput&) {
    return 0;
  }
  return 0;
}
