#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstddef>
#include <vector>

#include "hexmarch/members.hpp"
#include "hexmarch/text.hpp"

namespace hexmarch {

/// A hex that is known to be on the map: `row * width + column`.
struct Hex {
  int index = 0;
  auto operator<=>(const Hex&) const = default;
};

/// A player's place in a game, from 1. Seat 0 is nobody, whose armies are natives.
struct Seat {
  int number = 0;
  auto operator<=>(const Seat&) const = default;
};

/// A game's first turn is 1.
struct Turn {
  int number = 0;
  [[nodiscard]] Turn next() const { return {number + 1}; }
  auto operator<=>(const Turn&) const = default;
};

inline constexpr Seat nobody{0};
inline constexpr int min_seats = 2;
inline constexpr int max_seats = 50;
inline constexpr int max_seats_without_war = 6;

/// One value for each hex of a map.
template <class T>
class ByHex {
 public:
  ByHex() = default;
  explicit ByHex(int size, T value = {}) : values_(static_cast<std::size_t>(size), value) {}

  T& operator[](Hex hex) { return values_[offset(hex)]; }
  const T& operator[](Hex hex) const { return values_[offset(hex)]; }
  [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }
  bool operator==(const ByHex&) const = default;

 private:
  [[nodiscard]] std::size_t offset(Hex hex) const {
    assert(hex.index >= 0 && hex.index < size());
    return static_cast<std::size_t>(hex.index);
  }

  std::vector<T> values_;
};

/// One value for each seat, nobody included.
template <class T>
class BySeat {
 public:
  T& operator[](Seat seat) { return values_.at(static_cast<std::size_t>(seat.number)); }
  const T& operator[](Seat seat) const { return values_.at(static_cast<std::size_t>(seat.number)); }

 private:
  std::array<T, max_seats + 1> values_{};
};

}  // namespace hexmarch
