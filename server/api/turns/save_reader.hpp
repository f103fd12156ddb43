#pragma once

#include <optional>
#include <string_view>

#include "game/games.hpp"

namespace hexmarch::server {

/// Reads a well-formed `{orders, ready?}` with simdjson, since parsing was the largest cost of a
/// save. It gives nothing for any other text, and leaves the general reader to take it or say why.
std::optional<SubmittedList> read_plain_save(std::string_view body);

}  // namespace hexmarch::server
