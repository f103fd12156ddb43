#pragma once

#include <string>
#include <vector>

namespace hexmarch::server {

/// One line, as RFC 4180 has it. No spreadsheet takes any part of it for a formula.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace hexmarch::server
