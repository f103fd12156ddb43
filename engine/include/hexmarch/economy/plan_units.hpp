#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/economy/units.hpp"

namespace hexmarch::economy {

/// Where the computer's units go.
class UnitPlanner {
 public:
  UnitPlanner(const Situation& at, const Content& content, const Economy::Seen& seen, Dice& dice)
      : at_(at), grid_(at.map.grid()), content_(content), seen_(seen), dice_(dice) {
    for (const Block& block : at.view.blocks.all()) {
      if (block.owner != at.seat) continue;
      for (const Hex hex : frontier_of(at, block)) {
        if (at.rival_owns(hex) && !at.spares(hex)) targets_.insert(hex);
        if (!is_threatened(at, hex)) continue;
        for (const Hex next : at.map.neighbours(hex)) {
          if (at.owns(next)) border_.insert(next);
        }
      }
    }
  }

  /// The seat's hexes that a rival is next to, or nearly.
  [[nodiscard]] const std::set<Hex>& border() const { return border_; }

  /// Adds the unit's orders, if `budget` pays for them, and lowers that.
  void plan(const Unit& unit, Cash& budget, std::vector<Economy::Order>& orders) {
    const Thing& thing = *content_.thing(unit.kind);
    const Hex from = grid_.at(unit.hex);
    const std::optional<Hex> to = thing.role == Role::settlers ? find_site(from, thing, budget)
                                                               : find_post(from, thing, budget);
    if (!to) return;
    budget -= Cash{thing.fuel} * grid_.distance(from, *to);
    if (*to != from) orders.emplace_back(Economy::March{unit.id, grid_.coord(*to)});
    if (thing.role == Role::settlers) orders.emplace_back(Economy::Settle{unit.id});
  }

 private:
  static constexpr std::size_t most_posts = 40;
  static constexpr int furthest_site = 5;

  std::optional<Hex> find_site(Hex from, const Thing& thing, Cash budget) {
    std::vector<Hex> near = grid_.within(from, furthest_site);
    std::ranges::stable_sort(near, {}, [&](Hex hex) { return grid_.distance(from, hex); });
    for (const Hex hex : near) {
      const auto is_next = [&](Hex site) { return grid_.distance(site, hex) <= 1; };
      if (Cash{thing.fuel} * grid_.distance(from, hex) > budget) break;
      if (!at_.view.blocks.together(from, hex) || is_threatened(at_, hex) ||
          !is_site(at_.map, seen_, hex) || std::ranges::any_of(sites_, is_next))
        continue;
      return sites_.emplace_back(hex);
    }
    return std::nullopt;
  }

  /// Some hexes just behind the front, and the one that the unit is on.
  std::vector<Hex> posts_to_try(Hex from) {
    std::vector<Hex> posts;
    for (const Hex edge : border_) {
      for (const Hex hex : at_.map.neighbours(edge)) {
        if (!border_.contains(hex) && at_.view.blocks.together(from, hex)) posts.push_back(hex);
      }
    }
    dice_.shuffle(posts);
    posts.resize(std::min(posts.size(), most_posts));
    posts.push_back(from);
    return posts;
  }

  /// Where it serves the most hexes that no other unit does.
  std::optional<Hex> find_post(Hex from, const Thing& thing, Cash budget) {
    const std::vector<Hex> posts = posts_to_try(from);

    const auto worth_of = [&](Hex post) {
      const int fuel = thing.fuel * grid_.distance(from, post);
      int worth = fuel > budget ? -1'000'000 : -fuel;
      for (const Hex hex : grid_.within(post, content_.limits.unit_range)) {
        if (targets_.contains(hex) && !aimed_.contains(hex)) worth += thing.attack;
        if (border_.contains(hex) && !covered_.contains(hex))
          worth += thing.defence + (10 * thing.toll);
      }
      return border_.contains(post) ? worth / 4 : worth;
    };
    const Hex best = std::ranges::max(posts, {}, worth_of);
    for (const Hex hex : grid_.within(best, content_.limits.unit_range)) {
      if (thing.attack > 0) aimed_.insert(hex);
      if (thing.defence > 0) covered_.insert(hex);
    }
    return best;
  }

  const Situation& at_;
  const Grid& grid_;
  const Content& content_;
  const Economy::Seen& seen_;
  Dice& dice_;
  std::set<Hex> targets_;
  std::set<Hex> border_;
  std::set<Hex> aimed_;
  std::set<Hex> covered_;
  std::vector<Hex> sites_;
};

}  // namespace hexmarch::economy
