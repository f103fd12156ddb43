#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/detail/list_builder.hpp"

namespace hexmarch::detail {

/// Finds a block's armies for one target after another. Idle armies go before reinforcements,
/// because unspent reinforcements are the block's margin of supply.
class ArmyPool {
 public:
  ArmyPool(ListBuilder& builder, const Block& block)
      : builder_(builder),
        at_(builder.situation()),
        block_(block),
        available_(builder.reinforcements_left(block.name())) {
    for (const Hex hex : block.hexes) {
      if (builder.staying(hex) == 0) continue;
      idle_hexes_.push_back(hex);
      available_ += builder.staying(hex);
    }
  }

  /// Armies and reinforcements that are not assigned yet.
  [[nodiscard]] int available() const { return available_; }

  /// Assigns armies that stand on a hex to stay there.
  int keep(Hex hex, int wish) {
    const int armies = std::clamp(wish, 0, idle(hex));
    if (armies > 0) kept_[hex.index] += armies;
    available_ -= armies;
    return armies;
  }

  /// The armies that are assigned to a hex.
  [[nodiscard]] int assigned(Hex hex) const { return kept(hex) + builder_.arriving(hex); }

  /// Brings only the armies and reinforcements that need go at most one hex.
  int send_from_nearby(Hex to, int wish) {
    const int found = gather_idle(to, wish);
    return found + reinforce_closely(to, wish - found);
  }

  /// Brings armies to a hex in or next to the block.
  int send(Hex to, int wish) {
    if (builder_.needs_fuel()) return send_sparing_fuel(to, wish);
    int left = wish - gather_idle(to, wish);
    while (left > 0 && !idle_hexes_.empty() && builder_.room(to) > 0) {
      left -= march(idle_hexes_.back(), to, left);
      if (idle(idle_hexes_.back()) == 0) idle_hexes_.pop_back();
    }
    left -= reinforce_closely(to, left);
    // Under a low cap, the nearest hexes may have no room for all the reinforcements.
    while (left > 0 && next_to_deploy_on_ < block_.hexes.size() && builder_.room(to) > 0 &&
           builder_.reinforcements_left(block_.name()) > 0) {
      if (block_.hexes[next_to_deploy_on_] != to)
        left -= reinforce(block_.hexes[next_to_deploy_on_], to, left);
      if (left > 0) ++next_to_deploy_on_;
    }
    return wish - left;
  }

  /// How many could cross from a shore: only those on it, and reinforcements.
  [[nodiscard]] int can_embark(Hex shore) const {
    const int room = at_.rules.cap - at_.view.armies[shore] - builder_.deployed(shore);
    return idle(shore) + std::min(room, builder_.reinforcements_left(shore));
  }

  void embark(const Crossing& crossing, int armies) {
    const int left = armies - march(crossing.from, crossing.to, armies);
    reinforce(crossing.from, crossing.to, left);
  }

 private:
  [[nodiscard]] bool in_block(Hex hex) const {
    return at_.view.blocks.together(block_.name(), hex);
  }
  [[nodiscard]] int idle(Hex hex) const { return builder_.staying(hex) - kept(hex); }

  [[nodiscard]] int kept(Hex hex) const {
    const auto found = kept_.find(hex.index);
    return found == kept_.end() ? 0 : found->second;
  }

  int march(Hex from, Hex to, int wish) {
    if (wish <= 0 || from == to) return 0;
    const int armies = builder_.move(from, to, std::min(wish, idle(from)));
    available_ -= armies;
    return armies;
  }

  int reinforce(Hex via, Hex to, int wish) {
    if (wish <= 0) return 0;
    const int armies = builder_.deploy_and_move(via, to, wish);
    available_ -= armies;
    return armies;
  }

  /// From the hex itself and its neighbours.
  int gather_idle(Hex to, int wish) {
    int left = wish - (at_.owns(to) ? keep(to, wish) : 0);
    for (const Hex from : at_.map.neighbours(to)) {
      if (in_block(from)) left -= march(from, to, left);
    }
    return wish - left;
  }

  /// The nearest go first, and armies march far only while much fuel is left.
  int send_sparing_fuel(Hex to, int wish) {
    constexpr int fuel_for_each_further_hex = 80;
    const auto distance = [&](Hex from) { return at_.map.grid().distance(from, to); };
    int left = wish - send_from_nearby(to, wish);
    while (left > 0) {
      std::erase_if(idle_hexes_, [&](Hex hex) { return idle(hex) == 0; });
      if (idle_hexes_.empty()) break;
      const Hex from = std::ranges::min(idle_hexes_, {}, distance);
      if (distance(from) > 2 + (builder_.fuel_left() / fuel_for_each_further_hex)) break;
      const int armies = march(from, to, left);
      if (armies == 0) break;
      left -= armies;
    }
    return wish - left;
  }

  /// Deploys on the hex or next to it.
  int reinforce_closely(Hex to, int wish) {
    int left = wish - (at_.owns(to) ? keep(to, builder_.deploy(to, wish)) : 0);
    for (const Hex via : at_.map.neighbours(to)) {
      if (in_block(via)) left -= reinforce(via, to, left);
    }
    return wish - left;
  }

  ListBuilder& builder_;
  Situation at_;
  const Block& block_;
  int available_;
  std::vector<Hex> idle_hexes_;
  std::size_t next_to_deploy_on_ = 0;  // The first hex of the block that may have room to deploy.
  std::unordered_map<int, int> kept_;
};

}  // namespace hexmarch::detail
