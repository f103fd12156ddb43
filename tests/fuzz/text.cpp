// Text from outside: encodings, typed lines, Base64, seeds, times and compressed data.
#include "base/text.hpp"

#include "base/compress.hpp"
#include "base/crypto.hpp"
#include "base/time.hpp"
#include "fuzz.hpp"

namespace hexmarch::fuzz {

void try_input(std::string_view input) {
  using namespace server;
  decode_text(input);
  if (const auto bytes = from_base64(input)) {
    require(bytes->size() <= input.size() * 3 / 4, "Base64 holds three bytes in four");
  }
  if (const auto seed = parse_seed(input)) {
    require(to_hex(seed->bytes) == fold_case(input), "a seed is written as it was read");
  }
  if (const auto instant = parse_time(std::string(input))) {
    require(parse_time(format_time(*instant)) == instant, "a time reads back the same");
  }
  if (input.starts_with('x') || input.starts_with('\x1F')) {
    require(inflate_bytes(input, 1000).size() <= 1000, "compressed data keeps to its cap");
  }

  const std::string line = tidy_line(input, 60);
  require(count_characters(line) <= 60, "a line keeps to its length");
  require(line.find_first_of(std::string_view("\0\r\n\x1B", 4)) == std::string::npos,
          "a line has no control characters");
  require(surely([&] { return tidy_line(line, 60); }) == line, "a tidy line stays as it is");
  require(fold_case(fold_case(line)) == fold_case(line), "a folded name stays as it is");
}

}  // namespace hexmarch::fuzz
