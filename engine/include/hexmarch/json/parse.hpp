#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "hexmarch/text.hpp"

namespace hexmarch {

using Json = nlohmann::json;

/// A JSON document that is malformed, or holds a wrong value.
class InvalidJson : public InvalidInput {
 public:
  InvalidJson(std::string member, const Text& cause)
      : InvalidInput(member.empty()
                         ? cause
                         : Text("server.input.inMember", {{"member", member}, {"cause", cause}})),
        member_(std::move(member)) {}

  /// Such as `orders[3].armies`; empty for the document as a whole.
  [[nodiscard]] const std::string& member() const { return member_; }

 private:
  std::string member_;
};

inline constexpr int max_json_depth = 64;

/// A tree takes many times the bytes of its text, so documents are limited by these counts.
struct JsonSize {
  std::int64_t values = 0;
  std::int64_t parts = 0;  ///< Arrays, objects and members' names, which take the most memory.

  [[nodiscard]] bool exceeds(JsonSize most) const {
    return values > most.values || parts > most.parts;
  }
};

inline constexpr JsonSize any_json_size{std::numeric_limits<std::int64_t>::max(),
                                        std::numeric_limits<std::int64_t>::max()};

class JsonTooLarge : public InvalidJson {
 public:
  explicit JsonTooLarge(JsonSize most)
      : InvalidJson("", Text("server.input.tooManyValues", {{"most", most.values}})) {}
};

namespace detail {

class JsonLimiter final : public Json::json_sax_t {
 public:
  explicit JsonLimiter(JsonSize most) : most_(most) {}

  [[nodiscard]] JsonSize size() const { return size_; }

  bool null() override { return count({1, 0}); }
  bool boolean(bool /*value*/) override { return count({1, 0}); }
  bool number_integer(number_integer_t /*value*/) override { return count({1, 0}); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count({1, 0}); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return count({1, 0});
  }
  bool string(string_t& /*value*/) override { return count({1, 0}); }
  bool binary(binary_t& /*value*/) override { return count({1, 0}); }
  bool key(string_t& /*name*/) override { return count({0, 1}); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    // Drop the library's tag, and its echo of the input, which may be a password or not UTF-8.
    std::string cause = error.what();
    cause = cause.substr(cause.find("] ") + 2);
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    throw InvalidJson("", Text("server.input.notJson", {{"cause", cause}}));
  }

 private:
  bool count(JsonSize more) {
    size_ = {size_.values + more.values, size_.parts + more.parts};
    if (size_.exceeds(most_)) throw JsonTooLarge(most_);
    return true;
  }
  bool open() {
    if (++depth_ > max_json_depth) throw InvalidJson("", Text("server.input.nestedTooDeep"));
    return count({1, 1});
  }
  bool close() {
    --depth_;
    return true;
  }

  JsonSize most_;
  JsonSize size_;
  int depth_ = 0;
};

/// Text from outside, short and escaped enough to quote in a message.
inline std::string quote(std::string_view text) {
  constexpr std::size_t most = 40;
  const Json shown = std::string(text.substr(0, most)) + (text.size() > most ? "..." : "");
  return shown.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace detail

/// Builds no tree. Throws InvalidJson if the text is malformed or too deep, or JsonTooLarge.
inline JsonSize measure_json(std::string_view text, JsonSize most) {
  // The library would take a zero byte for the end of the text.
  if (text.find('\0') != std::string_view::npos) {
    throw InvalidJson("", Text("server.input.zeroBytes"));
  }
  detail::JsonLimiter limiter(most);
  Json::sax_parse(text, &limiter);
  return limiter.size();
}

inline Json parse_json(std::string_view text, JsonSize most = any_json_size) {
  measure_json(text, most);
  return Json::parse(text);
}

}  // namespace hexmarch
