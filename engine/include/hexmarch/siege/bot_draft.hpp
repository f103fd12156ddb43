#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hexmarch/siege/view.hpp"

namespace hexmarch::siege::detail {

/// A tower that the computer could build, or upgrade to.
struct Purchase {
  Coord hex;
  Grade grade;
  int cost = 0;
};

/// The field while the computer drafts a seat's list, and the orders so far.
class BotDraft {
 public:
  explicit BotDraft(const Drafting<Siege>& draft)
      : at(draft.at),
        field(at.map.derived<Field>()),
        assault(assault_on(at.map, draft.rules, draft.seen.seats.size())),
        content(assault.content),
        outlook(outlook_of(draft)),
        own(defender_of(outlook.state, at.seat)) {
    own.mana = mana_left(content, outlook, at.seat);
    std::set<Coord> taken;
    // A hex that another seat razes is not free until the next turn.
    for (const Tower& tower : draft.seen.towers) taken.insert(tower.hex);
    for (const Tower& tower : outlook.state.towers) taken.insert(tower.hex);
    for (const auto& one : draft.orders) {
      if (const auto* const build = std::get_if<Siege::Build>(&one.order))
        settled_.insert(build->hex);
    }
    for (const Coord site : field_sites()) {
      if (!taken.contains(site)) free_sites.push_back(site);
    }
    if (free_sites.size() > most_sites) keep_best_sites();
  }

  const Situation& at;
  const Field& field;
  const Assault assault;
  const Content& content;
  Outlook outlook;
  Defender& own;                  ///< With what is still unspent.
  std::vector<Coord> free_sites;  ///< Within 2 of a road.

  [[nodiscard]] int wave() const { return at.view.turn.number; }

  /// Those for which the player's own draft has no order.
  [[nodiscard]] std::vector<Tower> towers_to_upgrade() const {
    std::vector<Tower> found;
    std::ranges::copy_if(outlook.state.towers, std::back_inserter(found), [&](const Tower& tower) {
      return tower.seat == at.seat && !settled_.contains(tower.hex);
    });
    return found;
  }

  [[nodiscard]] int tower_count() const {
    return static_cast<int>(std::ranges::count(outlook.state.towers, at.seat, &Tower::seat));
  }
  [[nodiscard]] bool may_build() const {
    return !free_sites.empty() && tower_count() < most_towers;
  }

  [[nodiscard]] Purchase new_tower(Coord hex, const TowerKind& kind) const {
    return {hex, {&kind}, worth_of(content, {&kind})};
  }
  [[nodiscard]] Purchase upgrade(const Tower& tower, Grade grade) const {
    return {tower.hex, grade, worth_of(content, grade) - worth_of(content, tower.grade(content))};
  }

  /// Whether the seat's style has this kind, or one that follows from it.
  [[nodiscard]] bool allows(const TowerKind& kind) const {
    if (const TowerKind* const only = find_by_id(content.towers, own.style))
      return only == &kind || leads_to(content, {&kind}, {only});
    if (own.style == "physical" || own.style == "magical")
      return harm_names.at(static_cast<std::size_t>(kind.harm)) == own.style;
    return true;
  }

  [[nodiscard]] std::vector<Tower> towers_with(const Purchase& purchase) const {
    std::vector<Tower> towers = outlook.state.towers;
    const auto index_of = [&](const Tower& tower) { return field.grid.at(tower.hex); };
    auto place = std::ranges::lower_bound(towers, field.grid.at(purchase.hex), {}, index_of);
    if (place == towers.end() || place->hex != purchase.hex)
      place = towers.insert(place, {purchase.hex, at.seat});
    place->kind = purchase.grade.kind->id;
    place->level = purchase.grade.level;
    return towers;
  }

  void buy(const Purchase& purchase) {
    outlook.state.towers = towers_with(purchase);
    own.gold -= purchase.cost;
    std::erase(free_sites, purchase.hex);
    bought_[purchase.hex] = {purchase.hex, purchase.grade.kind->id, purchase.grade.level};
  }

  void cast(const PlannedSpell& spell) {
    outlook.spells.push_back(spell);
    own.mana -= find_by_id(content.spells, spell.spell)->mana;
    casts_.push_back({spell.spell, spell.hex, spell.when});
  }

  [[nodiscard]] std::vector<Siege::Order> orders() const {
    std::vector<Siege::Order> list(casts_.begin(), casts_.end());
    for (const auto& [hex, order] : bought_) list.emplace_back(order);
    return list;
  }

 private:
  /// More than a generated map has. It bounds the work on a large drawn one.
  static constexpr std::size_t most_sites = 300;

  /// As many for each road, by how much of it they cover.
  void keep_best_sites() {
    std::set<Coord> kept;
    for (const std::vector<Spot>& road : field.roads) {
      std::vector<std::pair<int, Coord>> ranked;
      ranked.reserve(free_sites.size());
      for (const Coord site : free_sites) ranked.emplace_back(-field.cover(site, road), site);
      std::ranges::sort(ranked);
      for (const auto& [cover, site] : std::span(ranked).first(most_sites / field.roads.size()))
        kept.insert(site);
    }
    free_sites.assign(kept.begin(), kept.end());
  }

  [[nodiscard]] std::set<Coord> field_sites() const {
    std::set<Coord> sites;
    for (const auto& [road_hex, spot] : field.spot_of) {
      for (const Hex hex : field.grid.within(road_hex, 2)) {
        if (is_site(at.map, field, hex)) sites.insert(field.grid.coord(hex));
      }
    }
    return sites;
  }

  std::set<Coord> settled_;
  std::map<Coord, Siege::Build> bought_;
  std::vector<Siege::Cast> casts_;
};

}  // namespace hexmarch::siege::detail
