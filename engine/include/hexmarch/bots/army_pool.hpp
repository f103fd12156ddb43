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

  /// Brings armies to a hex in or next to the block.
  int send(Hex to, int wish) {
    const int stayed = at_.owns(to) ? keep(to, wish) : 0;
    int left = wish - stayed;
    for (const Hex from : at_.map.neighbours(to)) {
      if (in_block(from)) left -= march(from, to, left);
    }
    while (left > 0 && !idle_hexes_.empty() && builder_.room(to) > 0) {
      left -= march(idle_hexes_.back(), to, left);
      if (idle(idle_hexes_.back()) == 0) idle_hexes_.pop_back();
    }
    if (at_.owns(to)) {
      const int placed = builder_.deploy(to, left);
      left -= keep(to, placed);
    }
    for (const Hex via : at_.map.neighbours(to)) {
      if (in_block(via)) left -= reinforce(via, to, left);
    }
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

  ListBuilder& builder_;
  Situation at_;
  const Block& block_;
  int available_;
  std::vector<Hex> idle_hexes_;
  std::size_t next_to_deploy_on_ = 0;  // The first hex of the block that may have room to deploy.
  std::unordered_map<int, int> kept_;
};

}  // namespace hexmarch::detail
