#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/types.hpp"

namespace hexmarch {

using Json = nlohmann::json;

/// A JSON document that is malformed, or holds a wrong value.
class InvalidJson : public InvalidInput {
 public:
  InvalidJson(std::string member, const std::string& cause)
      : InvalidInput(member.empty() ? cause : member + ": " + cause), member_(std::move(member)) {}

  /// Such as `orders[3].armies`; empty for the document as a whole.
  [[nodiscard]] const std::string& member() const { return member_; }

 private:
  std::string member_;
};

inline constexpr int max_json_depth = 64;

namespace detail {

/// Counts brackets before parsing, so that a hostile document never becomes a tree.
inline void refuse_deep_nesting(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (letter == '\\') ++at;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > max_json_depth) {
      throw InvalidJson("", "JSON may be nested at most 64 deep");
    }
  }
}

/// Text from outside, short and escaped enough to quote in a message.
inline std::string quote(std::string_view text) {
  constexpr std::size_t most = 40;
  const Json shown = std::string(text.substr(0, most)) + (text.size() > most ? "..." : "");
  return shown.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace detail

inline Json parse_json(std::string_view text) {
  detail::refuse_deep_nesting(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    // Drop the library's tag, and its echo of the input, which may be a password or not UTF-8.
    std::string cause = error.what();
    cause = cause.substr(cause.find("] ") + 2);
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    throw InvalidJson("", "not valid JSON: " + cause);
  }
}

/// A value inside a document. Whatever goes wrong in reading it names its place.
class Reader {
 public:
  explicit Reader(const Json& document) : root_(&document), value_(&document) {}
  explicit Reader(Json&&) = delete;

  [[noreturn]] void fail(const std::string& cause) const { throw InvalidJson(path(), cause); }

  /// Runs `make`, and blames this value for any InvalidInput that it throws.
  template <class Make>
  auto blame(Make make) const {
    try {
      return make();
    } catch (const InvalidJson&) {
      throw;
    } catch (const InvalidInput& invalid) {
      fail(invalid.what());
    }
  }

  [[nodiscard]] const Json& json() const { return *value_; }

  /// Refuses an object with any other member.
  void allow_only(std::initializer_list<std::string_view> names) const {
    require(value_->is_object(), "an object");
    for (auto member = value_->begin(); member != value_->end(); ++member) {
      if (std::ranges::find(names, member.key()) != names.end()) continue;
      std::string known;
      for (const std::string_view name : names) (known += known.empty() ? "" : ", ") += name;
      Reader(root_, *member)
          .fail("unknown member; " + (known.empty() ? "none is" : known + " are") +
                " allowed here");
    }
  }

  /// A member that is null counts as missing.
  [[nodiscard]] std::optional<Reader> find(const char* name) const {
    require(value_->is_object(), "an object");
    const auto member = value_->find(name);
    if (member == value_->end() || member->is_null()) return std::nullopt;
    return Reader(root_, *member);
  }

  [[nodiscard]] Reader operator[](const char* name) const {
    if (const auto member = find(name)) return *member;
    const std::string here = path();
    throw InvalidJson(here + (here.empty() ? "" : ".") + name, "is required");
  }

  [[nodiscard]] std::vector<std::pair<std::string, Reader>> members() const {
    require(value_->is_object(), "an object");
    std::vector<std::pair<std::string, Reader>> members;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
      members.emplace_back(member.key(), Reader(root_, *member));
    }
    return members;
  }

  [[nodiscard]] std::vector<Reader> items(
      std::size_t most = std::numeric_limits<std::size_t>::max()) const {
    require(value_->is_array(), "an array");
    if (value_->size() > most) {
      fail("may have at most " + std::to_string(most) + " items, not " +
           std::to_string(value_->size()));
    }
    std::vector<Reader> items;
    items.reserve(value_->size());
    for (const Json& item : *value_) items.push_back(Reader(root_, item));
    return items;
  }

  /// A number too large for an int becomes the largest, and so still breaks any limit.
  [[nodiscard]] int integer() const {
    require(value_->is_number(), "a whole number");
    const auto number = value_->get<double>();
    require(number == std::floor(number), "a whole number");
    constexpr double largest = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(number, -largest, largest));
  }

  [[nodiscard]] int integer(int least, int most) const {
    const int number = integer();
    require(number >= least && number <= most,
            "from " + std::to_string(least) + " to " + std::to_string(most));
    return number;
  }

  [[nodiscard]] bool boolean() const {
    require(value_->is_boolean(), "true or false");
    return value_->get<bool>();
  }

  /// An optional member that is false unless set.
  [[nodiscard]] bool flag(const char* name) const {
    const auto member = find(name);
    return member && member->boolean();
  }

  [[nodiscard]] const std::string& text() const {
    require(value_->is_string(), "a string");
    return value_->get_ref<const std::string&>();
  }

  /// Where the text stands among `names`.
  template <class Names>
  [[nodiscard]] std::size_t choice(const Names& names) const {
    const auto found = std::ranges::find(names, text());
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    std::string known;
    for (const std::string_view name : names) (known += known.empty() ? "" : ", ") += name;
    fail("must be one of " + known + ", not " + detail::quote(text()));
  }

 private:
  Reader(const Json* root, const Json& value) : root_(root), value_(&value) {}

  void require(bool holds, std::string_view what) const {
    if (holds) return;
    // Strings are not echoed: one in the wrong place may be a secret.
    const bool plain = value_->is_number() || value_->is_boolean() || value_->is_null();
    const std::string article = value_->is_string() ? "a " : "an ";
    fail("must be " + std::string(what) + ", not " +
         (plain ? value_->dump() : article + value_->type_name()));
  }

  /// Found by searching, so that reading a valid document pays nothing for it.
  [[nodiscard]] std::string path() const {
    std::string path;
    trace(*root_, path);
    return path.starts_with('.') ? path.substr(1) : path;
  }

  // NOLINTNEXTLINE(misc-no-recursion): a document is at most 64 deep.
  bool trace(const Json& from, std::string& path) const {
    if (&from == value_) return true;
    if (!from.is_structured()) return false;
    std::size_t index = 0;
    for (auto child = from.begin(); child != from.end(); ++child, ++index) {
      if (!trace(*child, path)) continue;
      if (from.is_array()) {
        path.insert(0, "[" + std::to_string(index) + "]");
      } else {
        const std::string name = detail::quote(child.key());
        path.insert(0, "." + name.substr(1, name.size() - 2));
      }
      return true;
    }
    return false;
  }

  const Json* root_;
  const Json* value_;
};

}  // namespace hexmarch
