#include "cli/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <memory>
#include <system_error>

namespace hexmarch::server {

std::string name_of_file(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const auto fail = [&](const std::string& why) {
    throw std::invalid_argument("cannot read " + name_of_file(path) + ": " + why);
  };
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) fail(std::generic_category().message(errno));

  std::string bytes;
  std::array<char, 65'536> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file)) {
    bytes.append(chunk.data(), size);
    if (bytes.size() > most_bytes) fail("it is over " + std::to_string(most_bytes >> 20U) + " MiB");
  }
  if (std::ferror(file) != 0) fail(std::generic_category().message(errno));
  return bytes;
}

void print_json(const Json& object) {
  const char* before_member = "\n  ";
  std::cout << '{';
  for (const auto& [name, value] : object.items()) {
    std::cout << std::exchange(before_member, ",\n  ") << Json(name) << ": ";
    if (!value.is_array() || value.empty() || value.front().is_number()) {
      std::cout << value;
      continue;
    }
    const char* before_item = "[\n    ";
    for (const Json& item : value) std::cout << std::exchange(before_item, ",\n    ") << item;
    std::cout << "\n  ]";
  }
  std::cout << "\n}\n";
}

}  // namespace hexmarch::server
