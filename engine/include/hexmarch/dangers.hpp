#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "hexmarch/detail/cuts.hpp"
#include "hexmarch/view.hpp"

namespace hexmarch {

/// The most armies that all rivals together could have on a hex this turn, before any toll.
inline int threat_to(const Situation& at, Hex hex) {
  struct Source {
    const Block* block;
    int armies;
  };
  std::array<Source, 1 + Grid::direction_count> sources{};
  auto* last = sources.begin();
  const auto offer = [&](Hex from, bool by_sea) {
    if (!at.rival_owns(from)) return;
    const Block& block = at.view.blocks.of(from);
    auto* source = std::ranges::find(sources.begin(), last, &block, &Source::block);
    if (source == last) *last++ = {&block, block.reinforcements()};
    // By sea, only the armies on the shore can come, with those deployed there.
    const int more = by_sea ? at.view.armies[from] : block.armies;
    source->armies = std::min(source->armies + more, block.armies + block.reinforcements());
  };

  offer(hex, false);
  for (const Hex from : at.map.neighbours(hex)) offer(from, false);
  for (const Hex from : at.map.landings(hex)) {
    if (!is_landing_defended(at.view, at.view.owners[from], hex)) offer(from, true);
  }

  int threat = 0;
  for (auto* source = sources.begin(); source != last; ++source) {
    int same_seat_before = 0;
    for (const Source& earlier : std::span(sources.begin(), source)) {
      if (earlier.block->owner == source->block->owner) same_seat_before += earlier.armies;
    }
    threat += std::clamp(at.rules.cap - same_seat_before, 0, source->armies);
  }
  return threat;
}

/// Whether a rival could enter a hex with armies left after the toll, or holds it already.
inline bool is_threatened(const Situation& at, Hex hex) {
  return threat_to(at, hex) > (at.rival_owns(hex) ? 0 : at.rules.toll[at.map.terrain(hex)]);
}

/// A hex whose loss, with the armies where they stand, would bring a calamity.
struct WeakHex {
  Hex hex;
  Seat owner;
  int perish = 0;
  bool cuts = false;  ///< The block would fall apart, not only run short of supply.
};

/// Every player's weak hexes, by index.
inline std::vector<WeakHex> find_weak_hexes(const Map& map, const Ruleset& rules,
                                            const View& view) {
  const auto weigh = [&](Hex hex) {
    return detail::Piece{1, 1, supply_of(map, rules, view.added_supply, hex), view.armies[hex]};
  };
  detail::LossFinder finder(map_in_turn(map, rules, view.turn), view.owners);
  std::vector<WeakHex> weak;
  for (const Block& block : view.blocks.all()) {
    for (const detail::Loss& loss : finder.losses(block, weigh)) {
      if (loss.perish > 0) weak.push_back({loss.hex, block.owner, loss.perish, loss.pieces > 1});
    }
  }
  std::ranges::sort(weak, {}, &WeakHex::hex);
  return weak;
}

}  // namespace hexmarch
