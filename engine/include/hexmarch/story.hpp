#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hexmarch/ending.hpp"
#include "hexmarch/entry.hpp"
#include "hexmarch/odds.hpp"
#include "hexmarch/report.hpp"

namespace hexmarch {

/// How a seat's battles went, against their exact odds.
struct Luck {
  Seat seat;
  int battles = 0;
  int won = 0;
  double expected = 0;  ///< The mean number won.
  double variance = 0;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("battles", it.battles);
    each("won", it.won);
    each("expected", it.expected);
    each("variance", it.variance);
  }
};

/// schema/story.yaml says what each kind means.
enum class MomentKind : std::uint8_t {
  lead,
  conquest,
  upset,
  out,
  starved,
  unguarded,
  long_odds,
  toll_unpaid
};
inline constexpr std::array<std::string_view, 8> moment_kind_names{
    "lead", "conquest", "upset", "out", "starved", "unguarded", "long_odds", "toll_unpaid"};
constexpr const auto& names_of(MomentKind /*any*/) { return moment_kind_names; }

/// Something that one seat did or suffered.
struct Moment {
  MomentKind kind = MomentKind::lead;
  Turn turn;
  Seat seat;
  Seat other;
  std::optional<Hex> hex;
  int amount = 0;
  bool operator==(const Moment&) const = default;

  static void members(auto& it, auto each) {
    each("kind", it.kind);
    each("turn", it.turn);
    each("seat", it.seat);
    each("other", it.other);
    each("hex", it.hex);
    each("amount", it.amount);
  }
};

/// What the turns of a game add up to. Give it each in order, with `add_turn`.
struct Story {
  ByHex<Seat> owners;  ///< After the last turn that was added. Begin with those of the start.
  std::map<Seat, Luck> luck;
  std::map<Seat, Moment> mistakes;  ///< Each seat's costliest.
  std::map<MomentKind, Moment> greatest;
  std::vector<Moment> defeats;
};

/// `report` must be whole, and `standings` those that the turn led to.
HEXMARCH_ENTRY void add_turn(Story& story, const Map& map, const Ruleset& rules,
                             const OddsTable& odds, Turn turn, const Report& report,
                             std::span<const Standing> standings);

/// The greatest moment of each kind, and the last three defeats, by turn.
HEXMARCH_ENTRY std::vector<Moment> turning_points(const Story& story);

}  // namespace hexmarch

#ifndef HEXMARCH_SEPARATE_COMPILATION
#include "hexmarch/impl/story.hpp"
#endif
