#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexmarch/types.hpp"

namespace hexmarch {

/// What dice are made from: each turn's own, or the second seed of a game with secrets.
struct Seed {
  std::array<std::uint8_t, 32> bytes{};

  /// The first 16 hex digits, which are all that a battle's dice use.
  [[nodiscard]] std::uint64_t number() const {
    std::uint64_t number = 0;
    for (const std::uint8_t byte : std::span(bytes).first<8>()) number = (number << 8U) | byte;
    return number;
  }
  bool operator==(const Seed&) const = default;
};

inline std::string to_hex(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned byte : bytes) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

/// Nothing unless the text is 64 hex digits.
inline std::optional<Seed> parse_seed(std::string_view text) {
  Seed seed;
  if (text.size() != 2 * seed.bytes.size()) return std::nullopt;
  if (text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) return {};
  for (std::size_t at = 0; at < seed.bytes.size(); ++at) {
    const std::string pair(text.substr(2 * at, 2));
    seed.bytes.at(at) = static_cast<std::uint8_t>(std::stoi(pair, nullptr, 16));
  }
  return seed;
}

/// SplitMix64, which gives the same numbers on every platform.
class Dice {
 public:
  explicit Dice(std::uint64_t state) : state_(state) {}

  /// The dice of the battle between two hexes, the lower first; or on one hex, named twice.
  static Dice for_battle(const Seed& seed, Hex a, Hex b) {
    const auto place =
        (static_cast<std::uint64_t>(a.index) << 32U) + static_cast<std::uint64_t>(b.index);
    return Dice(mix(seed.number() + mix(place)));
  }

  /// Dice that share no rolls with a battle's, or with those of another name or other numbers. The
  /// whole seed goes in last, so that knowing these dice tells nothing of any others.
  static Dice for_stream(const Seed& seed, std::string_view name,
                         std::initializer_list<int> numbers) {
    std::uint64_t state = 0;
    const auto absorb = [&](std::uint64_t value) {
      state = mix(state + value + 0x9E3779B97F4A7C15U);
    };
    for (const char letter : name) absorb(static_cast<unsigned char>(letter));
    absorb(0);
    for (const int number : numbers) absorb(static_cast<std::uint64_t>(number));
    for (const std::uint8_t byte : seed.bytes) absorb(byte);
    return Dice(state);
  }

  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    return mix(state_);
  }

  /// From 0 to `sides - 1`.
  int roll(int sides) { return static_cast<int>(next() % static_cast<std::uint64_t>(sides)); }

  Seed roll_seed() {
    Seed seed;
    for (std::uint8_t& byte : seed.bytes) byte = static_cast<std::uint8_t>(next());
    return seed;
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[next() % left]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace hexmarch
