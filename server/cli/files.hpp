#pragma once

#include <cstddef>
#include <string>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

/// The bytes of a file, or of standard input for `-`. Errors name the file.
std::string read_file(const std::string& path, std::size_t most_bytes = max_file_bytes);

std::string name_of_file(const std::string& path);

/// What `read` makes of a JSON file, however an editor encoded it. Errors name the file.
template <class Read>
auto read_json_file(const std::string& path, Read read) {
  const std::string bytes = read_file(path);
  try {
    const Json document = parse_json(decode_text(bytes));
    return read(Reader(document));
  } catch (const InvalidInput& invalid) {
    throw std::invalid_argument(name_of_file(path) + ": " + describe_error(invalid));
  }
}

/// Prints an object with one line for each member, and for each item of a member that is an array.
void print_json(const Json& object);

}  // namespace hexmarch::server
