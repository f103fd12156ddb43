#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "hexmarch/cards/shapes.hpp"
#include "hexmarch/cards/types.hpp"

// What the cards on the map do in one turn. A turn and a forecast both go by this.
namespace hexmarch::cards {

inline constexpr int trap_waits = 5;    ///< Turns after the one in which it is laid.
inline constexpr int attack_waits = 4;  ///< Turns after the one in which it is played.

inline int chance_at(int rank) { return 75 + (5 * rank); }

/// `age` is 0 in the turn in which its card is played.
inline int amount_of(const CardEffect& effect, int rank, int age) {
  const int amount = age > 0 ? effect.later.value_or(effect.amount) : effect.amount;
  return effect.kind == Kind::aim || effect.kind == Kind::cover ? amount + rank - 1 : amount;
}

/// The last turn in which a card acts or waits.
inline int last_turn_of(const Card& card, const Placed& placed) {
  int more = -1;
  for (const CardEffect& effect : card.effects) {
    if (!effect.trigger) more = std::max(more, effect.turns - 1);
    if (effect.trigger && !placed.sprung)
      more = std::max(more, effect.trigger == Trigger::trap ? trap_waits : attack_waits);
  }
  return placed.turn.number + more;
}

/// As it was played, whatever has been dispelled since.
inline std::vector<Hex> whole_shape_of(const Grid& grid, const Card& card, const Placed& placed) {
  const Hex hex = grid.at(placed.hex);
  return shape_at(grid, card.shape, hex, direction_of(grid, hex, placed.toward).value_or(0));
}

inline std::vector<Hex> shape_of(const Grid& grid, const Card& card, const Placed& placed) {
  std::vector<Hex> hexes = whole_shape_of(grid, card, placed);
  for (const Coord place : placed.dispelled) std::erase(hexes, grid.at(place));
  return hexes;
}

inline std::vector<Seat> team_with(const Ruleset& rules, Seat seat) {
  for (const std::vector<Seat>& team : rules.teams) {
    if (std::ranges::count(team, seat) > 0) return team;
  }
  return {seat};
}

/// Armies that a seat sends to a hex which it does not own.
struct Advance {
  Hex hex;
  Seat seat;
  auto operator<=>(const Advance&) const = default;
};

inline void add_advances(const Grid& grid, const ByHex<Seat>& owners, Seat seat,
                         std::span<const Order> list, std::vector<Advance>& advances) {
  for (const Order& order : list) {
    const std::optional<Hex> to = destination_of(grid, order);
    if (to && owners[*to] != seat) advances.push_back({*to, seat});
  }
}

class Table {
 public:
  struct Entry {
    Placed* placed;
    const Card* card;
    std::vector<Hex> hexes;  ///< By index.
    bool springs = false;
  };

  Table(const Grid& grid, const Ruleset& rules, const Content& content, Turn turn)
      : grid_(grid), rules_(rules), content_(content), turn_(turn) {}

  /// The card must outlive the table, which changes it.
  void add(Placed& placed) {
    const Card& card = *content_.find(placed.card);
    if (placed.turn <= turn_ && turn_.number <= last_turn_of(card, placed))
      entries_.push_back({&placed, &card, shape_of(grid_, card, placed)});
  }

  /// Dispels act first, and then triggers are tested.
  void play(std::vector<Advance> advances) {
    for (const Entry& entry : entries_) {
      if (dispels(entry)) dispel_with(entry);
    }
    if (std::ranges::none_of(entries_, [&](const Entry& one) { return waits(one); })) return;
    std::ranges::sort(advances);
    for (Entry& entry : entries_) {
      entry.springs = waits(entry) && is_triggered(entry, advances);
      entry.placed->sprung = entry.placed->sprung || entry.springs;
    }
  }

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  [[nodiscard]] std::vector<Effect> effects() const {
    std::vector<Effect> effects;
    for (const Entry& entry : entries_) {
      for (const CardEffect& effect : entry.card->effects) {
        const bool acts = effect.trigger ? entry.springs : age_of(entry) < effect.turns;
        if (acts && effect.kind != Kind::dispel && !entry.hexes.empty())
          effects.push_back(to_effect(entry, effect));
      }
    }
    return effects;
  }

 private:
  [[nodiscard]] int age_of(const Entry& entry) const {
    return turn_.number - entry.placed->turn.number;
  }

  [[nodiscard]] bool dispels(const Entry& entry) const {
    return age_of(entry) == 0 && entry.card->has(Kind::dispel);
  }

  void dispel_with(const Entry& dispel) {
    for (Entry& other : entries_) {
      if (dispels(other) || rules_.allied(dispel.placed->seat, other.placed->seat)) continue;
      std::erase_if(other.hexes, [&](Hex hex) {
        const bool is_hit = std::ranges::binary_search(dispel.hexes, hex);
        if (is_hit) other.placed->dispelled.push_back(grid_.coord(hex));
        return is_hit;
      });
    }
  }

  [[nodiscard]] bool waits(const Entry& entry) const {
    if (entry.placed->sprung) return false;
    if (entry.card->has(Trigger::trap)) return age_of(entry) > 0;
    return entry.card->has(Trigger::attack) && age_of(entry) <= attack_waits;
  }

  [[nodiscard]] bool is_triggered(const Entry& entry, std::span<const Advance> advances) const {
    const Seat owner = entry.placed->seat;
    const bool is_trap = entry.card->has(Trigger::trap);
    return std::ranges::any_of(entry.hexes, [&](Hex hex) {
      return std::ranges::any_of(
          std::ranges::equal_range(advances, hex, {}, &Advance::hex), [&](const Advance& one) {
            return is_trap ? !rules_.allied(owner, one.seat) : one.seat == owner;
          });
    });
  }

  [[nodiscard]] Effect to_effect(const Entry& entry, const CardEffect& own) const {
    static constexpr std::array kinds{EffectKind::aim,  EffectKind::cover,   EffectKind::strike,
                                      EffectKind::toll, EffectKind::landing, EffectKind::sight,
                                      EffectKind::ward};
    const int rank = entry.placed->rank;
    Effect effect{.kind = kinds.at(static_cast<std::size_t>(own.kind)),
                  .hexes = entry.hexes,
                  .seats = team_with(rules_, entry.placed->seat),
                  .amount = amount_of(own, rank, age_of(entry)),
                  .chance = own.kind == Kind::strike ? chance_at(rank) : 0};
    if (own.kind == Kind::strike || own.kind == Kind::ward) {
      effect.element =
          element_names.at(static_cast<std::size_t>(own.against.value_or(entry.card->element)));
    }
    return effect;
  }

  const Grid& grid_;
  const Ruleset& rules_;
  const Content& content_;
  Turn turn_;
  std::vector<Entry> entries_;
};

}  // namespace hexmarch::cards
