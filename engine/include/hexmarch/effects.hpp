#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hexmarch/detail/sparse.hpp"
#include "hexmarch/ruleset.hpp"

namespace hexmarch {

/// The only ways in which an expansion changes the war. docs/contributors/adding-a-rule.md has
/// their rules.
enum class EffectKind : std::uint8_t { aim, cover, strike, toll, supply, landing, sight, ward };
inline constexpr std::array<std::string_view, 8> effect_kind_names{
    "aim", "cover", "strike", "toll", "supply", "landing", "sight", "ward"};
constexpr const auto& names_of(EffectKind /*any*/) { return effect_kind_names; }

/// One source. A side that holds several of its seats counts it once.
struct Effect {
  EffectKind kind = EffectKind::aim;
  std::vector<Hex> hexes;
  std::vector<Seat> seats;     ///< Whom it serves.
  int amount = 0;              ///< Points, shots, armies or supply.
  int chance = 0;              ///< Of each shot of a strike, in per cent.
  std::string_view element;    ///< Of a strike, or of the strikes that a ward stops. A literal.
  std::string_view expansion;  ///< Whose dice a strike uses. It is filled in for the expansion.

  [[nodiscard]] bool serves(Seat seat) const { return std::ranges::count(seats, seat) > 0; }
  /// Tolls and strikes spare the seats that they serve, and their teammates.
  [[nodiscard]] bool spares(const Ruleset& rules, Seat seat) const {
    return std::ranges::any_of(seats, [&](Seat served) { return rules.allied(seat, served); });
  }

  static void members(auto& it, auto each) {
    each("kind", it.kind);
    each("hexes", it.hexes);
    each("seats", it.seats);
    each("amount", it.amount);
    each("chance", it.chance);
    each("element", it.element, Since{3});
  }
};

/// What aim and cover add up to for one side of a battle.
struct SideModifier {
  Seat seat;
  int aim = 0;
  int cover = 0;

  bool operator==(const SideModifier&) const = default;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("aim", it.aim);
    each("cover", it.cover);
  }
};

inline SideModifier modifier_of(std::span<const SideModifier> modifiers, Seat seat) {
  const auto found = std::ranges::find(modifiers, seat, &SideModifier::seat);
  return found == modifiers.end() ? SideModifier{seat} : *found;
}

/// The most points by which aim less cover moves a chance.
inline constexpr int most_shift = 25;

/// Aim less cover never moves a chance past 10% or 90%.
inline HitChances shift_chances(const HitChances& chances, int aim_less_cover) {
  const auto shift = [by = std::clamp(aim_less_cover, -most_shift, most_shift)](int chance) {
    return std::clamp(chance + by, std::min(chance, 10), std::max(chance, 90));
  };
  return {shift(chances.even), shift(chances.two_to_one), shift(chances.three_to_one)};
}

/// A turn's effects, which add up whichever expansion gives them.
class Effects {
 public:
  /// In one seat's view, if moving is charged for: the most armies times hexes that it can pay.
  std::optional<int> fuel;

  /// Hexes that are listed twice count once. Those that armies cannot enter count only for sight.
  void add(const Map& map, Effect effect) {
    if (!std::ranges::is_sorted(effect.hexes)) std::ranges::sort(effect.hexes);
    effect.hexes.erase(std::ranges::unique(effect.hexes).begin(), effect.hexes.end());
    if (effect.kind != EffectKind::sight)
      std::erase_if(effect.hexes, [&](Hex hex) { return !map.passable(hex); });
    effect.amount = std::max(0, effect.amount);
    if (!lists_) lists_.emplace(map.size());
    for (const Hex hex : effect.hexes) {
      List& list = lists_->edit(hex.index);
      const auto link = static_cast<unsigned>(links_.size());
      links_.push_back({static_cast<unsigned>(all_.size()), effect.kind});
      (list.kinds == 0 ? list.first : links_[list.last].next) = link;
      list.last = link;
      list.kinds |= bit_of(effect.kind);
    }
    all_.push_back(std::move(effect));
  }

  [[nodiscard]] const std::vector<Effect>& all() const { return all_; }

  /// In the order in which they were added.
  template <class Visit>
  void for_each_on(Hex hex, EffectKind kind, Visit visit) const {
    if (!lists_) return;
    const List& list = (*lists_)[hex.index];
    if ((list.kinds & bit_of(kind)) == 0) return;
    for (unsigned at = list.first;; at = links_[at].next) {
      if (links_[at].kind == kind) visit(all_[links_[at].effect]);
      if (at == list.last) return;
    }
  }

  /// Calls `visit(strike, shots)` for each strike at a side, with the shots that pass its wards.
  /// Wards stop the earliest shots.
  template <class Visit>
  void for_each_volley(const Ruleset& rules, Hex hex, Seat target, Visit visit) const {
    std::map<std::string_view, int> wards;
    for_each_on(hex, EffectKind::ward, [&](const Effect& ward) {
      if (ward.serves(target)) wards[ward.element] += ward.amount;
    });
    for_each_on(hex, EffectKind::strike, [&](const Effect& strike) {
      if (strike.spares(rules, target)) return;
      const auto ward = wards.find(strike.element);
      const int stopped = ward == wards.end() ? 0 : std::min(ward->second, strike.amount);
      if (stopped > 0) ward->second -= stopped;
      visit(strike, strike.amount - stopped);
    });
  }

  /// What a seat pays to enter a hex that it does not own, beside the terrain's toll.
  [[nodiscard]] int toll(const Ruleset& rules, Hex hex, Seat seat) const {
    int toll = 0;
    for_each_on(hex, EffectKind::toll,
                [&](const Effect& one) { toll += one.spares(rules, seat) ? 0 : one.amount; });
    return toll;
  }

  [[nodiscard]] bool allows_landing(Hex hex, Seat seat) const {
    bool allows = false;
    for_each_on(hex, EffectKind::landing,
                [&](const Effect& one) { allows = allows || one.serves(seat); });
    return allows;
  }

  /// For the side that `leader` leads, which holds the seats that `is_member` accepts.
  template <class IsMember>
  [[nodiscard]] SideModifier modifier(Hex hex, Seat leader, IsMember is_member) const {
    const auto total = [&](EffectKind kind) {
      int sum = 0;
      for_each_on(hex, kind, [&](const Effect& one) {
        sum += std::ranges::any_of(one.seats, is_member) ? one.amount : 0;
      });
      return sum;
    };
    return {leader, total(EffectKind::aim), total(EffectKind::cover)};
  }
  [[nodiscard]] SideModifier modifier(Hex hex, Seat seat) const {
    return modifier(hex, seat, [&](Seat other) { return other == seat; });
  }

 private:
  /// Each hex has a linked list of its effects.
  struct List {
    unsigned first = 0;
    unsigned last = 0;
    unsigned kinds = 0;
  };
  struct Link {
    unsigned effect = 0;
    EffectKind kind = EffectKind::aim;
    unsigned next = 0;
  };

  static unsigned bit_of(EffectKind kind) { return 1U << static_cast<unsigned>(kind); }

  std::vector<Effect> all_;
  std::optional<detail::Sparse<List>> lists_;
  std::vector<Link> links_;
};

}  // namespace hexmarch
