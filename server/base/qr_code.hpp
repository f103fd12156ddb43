#pragma once

#include <string>
#include <vector>

namespace hexmarch::server {

/// Rows of `1` for dark and `0` for light, with no margin. None if the text is too long.
std::vector<std::string> make_qr_code(const std::string& text);

}  // namespace hexmarch::server
