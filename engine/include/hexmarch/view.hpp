#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "hexmarch/blocks.hpp"
#include "hexmarch/detail/vectors.hpp"
#include "hexmarch/effects.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/orders.hpp"

namespace hexmarch {

/// The start of a turn as players are shown it. Checks, forecasts and bots see nothing else.
/// Under fog a hidden hex reads as empty, and a rival's blocks are only their visible parts.
struct View {
  Turn turn;
  ByHex<Seat> owners;
  ByHex<int> armies;
  std::vector<Hex> starved;
  Blocks blocks;
  std::vector<Standing> standings;   ///< Empty under fog.
  std::optional<int> stalemate_in;   ///< Turns, unless a record is beaten. Never set under fog.
  std::optional<ByHex<char>> sight;  ///< Set under fog.
  std::vector<Sighting> remembered;  ///< Hidden hexes that were once seen, by index.
  std::vector<AddedSupply> added_supply;
  ByExpansion expansions;  ///< What the seat may know of each.
  Effects effects;         ///< Those that the seat knows of, before it gives any order.

  [[nodiscard]] bool sees(Hex hex) const { return !sight || (*sight)[hex] != 0; }
};

/// The classic game without fog, as all see it.
inline View view_of(const Map& map, const Ruleset& rules, const Position& position) {
  return {.turn = position.turn,
          .owners = position.owners,
          .armies = position.armies,
          .starved = position.starved,
          .blocks = Blocks(map, rules, position),
          .standings = standings_of(map, rules, position),
          .stalemate_in = turns_to_stalemate(rules, position),
          .added_supply = position.added_supply};
}

/// All that one seat has to go on while it gives orders. It refers to its parts; it owns none.
struct Situation {
  Situation(const Map& game_map, const Ruleset& game_rules, const View& own_view, Seat own_seat)
      : map(map_in_turn(game_map, game_rules, own_view.turn)),
        rules(game_rules),
        view(own_view),
        seat(own_seat) {}

  const Map& map;  ///< As it is in the view's turn.
  const Ruleset& rules;
  const View& view;
  Seat seat;
  std::span<const Seat> truces;  ///< The seats whose land all advice and planning leaves alone.
  const Effects* effects_with_list = nullptr;  ///< In place of the view's, while a list is judged.
  /// In a game without war, whose players see each other's lists. Each must be legal.
  const std::map<Seat, OrderList>* saved_lists = nullptr;
  bool wants_trial = false;  ///< There, whether a forecast plays the turn on other dice.

  [[nodiscard]] const Effects& effects() const {
    return effects_with_list != nullptr ? *effects_with_list : view.effects;
  }
  [[nodiscard]] Situation with(const Effects& effects) const {
    Situation judged = *this;
    judged.effects_with_list = &effects;
    return judged;
  }

  [[nodiscard]] Situation beside(const std::map<Seat, OrderList>& lists) const {
    Situation at = *this;
    at.saved_lists = &lists;
    return at;
  }

  [[nodiscard]] Situation keeping(std::span<const Seat> truce_partners) const {
    Situation at = *this;
    at.truces = truce_partners;
    return at;
  }

  [[nodiscard]] bool has_truce_with(Seat other) const {
    return std::ranges::find(truces, other) != truces.end();
  }
  [[nodiscard]] bool spares(Hex hex) const { return has_truce_with(view.owners[hex]); }
  /// As `spares`, but a hidden hex goes by who owned it when it was last seen.
  [[nodiscard]] bool may_be_partners(Hex hex) const {
    const auto seen = std::ranges::lower_bound(view.remembered, hex, {}, &Sighting::hex);
    return spares(hex) ||
           (seen != view.remembered.end() && seen->hex == hex && has_truce_with(seen->owner));
  }
  [[nodiscard]] bool owns(Hex hex) const { return view.owners[hex] == seat; }
  [[nodiscard]] bool teammate_owns(Hex hex) const {
    return !owns(hex) && rules.allied(seat, view.owners[hex]);
  }
  [[nodiscard]] bool rival_owns(Hex hex) const {
    return view.owners[hex] != nobody && !rules.allied(seat, view.owners[hex]);
  }
  [[nodiscard]] bool borders_rival(Hex hex) const {
    return std::ranges::any_of(map.neighbours(hex), [&](Hex next) { return rival_owns(next); });
  }
  [[nodiscard]] bool has_lane_from_rival(Hex hex) const {
    return std::ranges::any_of(map.landings(hex), [&](Hex shore) { return rival_owns(shore); });
  }
  [[nodiscard]] int supply(Hex hex) const { return supply_of(map, rules, view.added_supply, hex); }

  /// What this seat pays to enter.
  [[nodiscard]] int toll(Hex hex) const {
    return owns(hex) ? 0 : rules.toll[map.terrain(hex)] + effects().toll(rules, hex, seat);
  }
};

/// Whether `to` is another hex of `from`'s block, or next to that block.
inline bool is_march(const Map& map, const View& view, Hex from, Hex to) {
  const auto in_block = [&](Hex hex) { return view.blocks.together(from, hex); };
  return to != from && (in_block(to) || std::ranges::any_of(map.neighbours(to), in_block));
}

/// Whether another player's armies keep this seat from landing on a hex.
inline bool is_landing_defended(const View& view, Seat seat, Hex hex) {
  return shuts_lane({hex, view.owners[hex], view.armies[hex]}, seat);
}

inline bool may_land(const Situation& at, Hex hex) {
  return !is_landing_defended(at.view, at.seat, hex) || at.effects().allows_landing(hex, at.seat);
}

/// The hexes outside a block that its armies can march to, by index.
inline std::vector<Hex> frontier_of(const Situation& at, const Block& block) {
  std::vector<Hex> frontier;
  for (const Hex hex : block.hexes) {
    for (const Hex neighbour : at.map.neighbours(hex)) {
      if (!at.rules.allied(block.owner, at.view.owners[neighbour])) frontier.push_back(neighbour);
    }
  }
  detail::sort_unique(frontier);
  return frontier;
}

struct Crossing {
  Hex from;
  Hex to;
};

/// The crossings that one of the seat's blocks may make this turn.
inline std::vector<Crossing> crossings_of(const Situation& at, const Block& block) {
  std::vector<Crossing> crossings;
  for (const Hex from : block.hexes) {
    for (const Hex to : at.map.landings(from)) {
      if (is_march(at.map, at.view, from, to) || at.teammate_owns(to)) continue;
      if (!may_land(at, to)) continue;
      crossings.push_back({from, to});
    }
  }
  return crossings;
}

}  // namespace hexmarch
