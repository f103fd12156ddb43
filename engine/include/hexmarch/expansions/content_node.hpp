#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "hexmarch/expansions/plain.hpp"

namespace hexmarch {

/// One value of a content file. A table of these compiles at once, which nested initialisers of
/// strings and vectors do not.
struct ContentNode {
  const char* name = "";  ///< Empty in a list.
  int number = 0;         ///< For a list or an object, how many values follow as its own.
  const char* text = "";
};

/// Fills types from a table that scripts/embed-content.mjs has checked against their schema.
class ContentReader {
 public:
  explicit ContentReader(std::span<const ContentNode> nodes) : nodes_(nodes) {}

  template <class T>
  T read() {
    if constexpr (IsOptional<T>) {
      return read<typename T::value_type>();
    } else if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(take().number);
    } else if constexpr (NamedEnum<T> || std::is_same_v<T, std::string>) {
      return from_plain<T>({std::string(take().text)});
    } else {
      T value{};
      for (int left = take().number; left > 0; --left) read_part_of(value);
      return value;
    }
  }

 private:
  const ContentNode& take() { return std::exchange(nodes_, nodes_.subspan(1)).front(); }

  template <class T>
  void read_part_of(T& whole) {
    const std::string name = nodes_.front().name;
    if constexpr (IsVector<T>) {
      whole.push_back(read<typename T::value_type>());
    } else if constexpr (HasMembers<T>) {
      const std::size_t before = nodes_.size();
      T::members(whole, [&]<class Member>(std::string_view own, Member& member) {
        if (own == name) member = read<Member>();
      });
      if (nodes_.size() == before) throw std::logic_error("content has an unknown member " + name);
    } else {
      whole.emplace(name, read<typename T::mapped_type>());
    }
  }

  std::span<const ContentNode> nodes_;
};

}  // namespace hexmarch
