#pragma once

#include <cstddef>
#include <string_view>

#include "base/crypto.hpp"

namespace hexmarch::server {

/// The most whole characters from the start of UTF-8 that fit in so many bytes.
std::string_view first_bytes(std::string_view text, std::size_t most);

}  // namespace hexmarch::server
