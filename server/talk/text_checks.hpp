#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What a user may write. Each function throws InvalidInput.
namespace hexmarch::server {

/// Each line as `tidy_line` leaves it, with at most one blank line in a row and 30 lines in all.
std::string tidy_message(std::string_view text, std::size_t most);

/// Up to 14 of the letters A to Z, or none.
std::string check_signal_text(std::string_view text);

}  // namespace hexmarch::server
