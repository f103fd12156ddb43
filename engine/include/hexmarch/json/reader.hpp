#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/json/parse.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch {

/// A value inside a document. Whatever goes wrong in reading it names its place.
class Reader {
 public:
  explicit Reader(const Json& document) : root_(&document), value_(&document) {}
  explicit Reader(Json&&) = delete;

  [[noreturn]] void fail(const Text& cause) const { throw InvalidJson(path(), cause); }

  /// Runs `make`, and blames this value for any InvalidInput that it throws.
  template <class Make>
  auto blame(Make make) const {
    try {
      return make();
    } catch (const InvalidJson&) {
      throw;
    } catch (const InvalidInput& invalid) {
      fail(invalid.text());
    }
  }

  [[nodiscard]] const Json& json() const { return *value_; }

  /// Refuses an object with any other member.
  void allow_only(std::initializer_list<std::string_view> names) const {
    allow_only(std::span(names));
  }
  void allow_only(std::span<const std::string_view> names) const {
    require(value_->is_object(), "object");
    for (auto member = value_->begin(); member != value_->end(); ++member) {
      if (std::ranges::find(names, member.key()) != names.end()) continue;
      Reader(root_, *member)
          .fail(Text("server.input.unknownMember",
                     {{"count", names.size()}, {"known", join_names(names)}}));
    }
  }

  /// A member that is null counts as missing.
  [[nodiscard]] std::optional<Reader> find(const char* name) const {
    require(value_->is_object(), "object");
    const auto member = value_->find(name);
    if (member == value_->end() || member->is_null()) return std::nullopt;
    return Reader(root_, *member);
  }

  [[nodiscard]] Reader operator[](const char* name) const {
    if (const auto member = find(name)) return *member;
    const std::string here = path();
    throw InvalidJson(here + (here.empty() ? "" : ".") + name, Text("server.input.required"));
  }

  [[nodiscard]] std::vector<std::pair<std::string, Reader>> members() const {
    require(value_->is_object(), "object");
    std::vector<std::pair<std::string, Reader>> members;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
      members.emplace_back(member.key(), Reader(root_, *member));
    }
    return members;
  }

  [[nodiscard]] std::vector<Reader> items(
      std::size_t most = std::numeric_limits<std::size_t>::max()) const {
    require(value_->is_array(), "array");
    if (value_->size() > most) {
      fail(Text("server.input.tooManyItems", {{"most", most}, {"count", value_->size()}}));
    }
    std::vector<Reader> items;
    items.reserve(value_->size());
    for (const Json& item : *value_) items.push_back(Reader(root_, item));
    return items;
  }

  /// A number too large for an int becomes the largest, and so still breaks any limit.
  [[nodiscard]] int integer() const {
    require(value_->is_number(), "integer");
    const auto number = value_->get<double>();
    require(number == std::floor(number), "integer");
    constexpr double largest = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(number, -largest, largest));
  }

  [[nodiscard]] int integer(int least, int most) const {
    const int number = integer();
    if (number < least || number > most) {
      fail(Text("server.input.outOfRange",
                {{"least", least}, {"most", most}, {"value", value_->dump()}}));
    }
    return number;
  }

  [[nodiscard]] bool boolean() const {
    require(value_->is_boolean(), "boolean");
    return value_->get<bool>();
  }

  /// An optional member that is false unless set.
  [[nodiscard]] bool flag(const char* name) const {
    const auto member = find(name);
    return member && member->boolean();
  }

  [[nodiscard]] const std::string& text() const {
    require(value_->is_string(), "string");
    return value_->get_ref<const std::string&>();
  }

  /// Where the text stands among `names`.
  template <class Names>
  [[nodiscard]] std::size_t choice(const Names& names) const {
    const auto found = std::ranges::find(names, text());
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    fail(Text("server.input.notOneOf",
              {{"known", join_names(names)}, {"value", detail::quote(text())}}));
  }

 private:
  Reader(const Json* root, const Json& value) : root_(root), value_(&value) {}

  template <class Names>
  static std::string join_names(const Names& names) {
    std::string joined;
    for (const std::string_view name : names) (joined += joined.empty() ? "" : ", ") += name;
    return joined;
  }

  void require(bool holds, std::string_view wanted) const {
    if (holds) return;
    // Strings are not echoed: one in the wrong place may be a secret.
    const bool plain = value_->is_number() || value_->is_boolean() || value_->is_null();
    fail(Text("server.input.wrongKind",
              {{"wanted", wanted}, {"found", plain ? value_->dump() : value_->type_name()}}));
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
