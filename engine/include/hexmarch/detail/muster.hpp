#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "hexmarch/dangers.hpp"
#include "hexmarch/detail/draft.hpp"

namespace hexmarch::detail {

/// Finds a block's armies for one task after another. Idle armies go before reinforcements,
/// because unspent reinforcements are the block's margin of supply.
class Muster {
 public:
  Muster(Draft& draft, const Block& block)
      : draft_(draft),
        at_(draft.situation()),
        block_(block),
        available_(draft.reinforcements_left(block.name())) {
    for (const Hex hex : block.hexes) {
      if (draft.staying(hex) == 0) continue;
      camps_.push_back(hex);
      available_ += draft.staying(hex);
    }
  }

  /// Armies and reinforcements that have no task yet.
  [[nodiscard]] int available() const { return available_; }

  /// Gives armies that stand on a hex the task of staying there.
  int keep(Hex hex, int wish) {
    const int armies = std::clamp(wish, 0, idle(hex));
    if (armies > 0) kept_[hex.index] += armies;
    available_ -= armies;
    return armies;
  }

  /// The armies whose task is to be on a hex.
  [[nodiscard]] int posted(Hex hex) const { return kept(hex) + draft_.arriving(hex); }

  /// Brings armies to a hex in or next to the block.
  int send(Hex to, int wish) {
    const int stayed = at_.owns(to) ? keep(to, wish) : 0;
    int left = wish - stayed;
    for (const Hex from : at_.map.neighbours(to)) {
      if (in_block(from)) left -= march(from, to, left);
    }
    while (left > 0 && !camps_.empty() && draft_.room(to) > 0) {
      left -= march(camps_.back(), to, left);
      if (idle(camps_.back()) == 0) camps_.pop_back();
    }
    if (at_.owns(to)) {
      const int placed = draft_.deploy(to, left);
      left -= keep(to, placed);
    }
    for (const Hex via : at_.map.neighbours(to)) {
      if (in_block(via)) left -= reinforce(via, to, left);
    }
    // Under a low cap, the nearest hexes may have no room for all the reinforcements.
    while (left > 0 && depot_ < block_.hexes.size() && draft_.room(to) > 0 &&
           draft_.reinforcements_left(block_.name()) > 0) {
      if (block_.hexes[depot_] != to) left -= reinforce(block_.hexes[depot_], to, left);
      if (left > 0) ++depot_;
    }
    return wish - left;
  }

  /// How many could cross from a shore: only those on it, and reinforcements.
  [[nodiscard]] int can_embark(Hex shore) const {
    const int room = at_.rules.cap - at_.view.armies[shore] - draft_.deployed(shore);
    return idle(shore) + std::min(room, draft_.reinforcements_left(shore));
  }

  void embark(const Crossing& crossing, int armies) {
    const int left = armies - march(crossing.from, crossing.to, armies);
    reinforce(crossing.from, crossing.to, left);
  }

 private:
  [[nodiscard]] bool in_block(Hex hex) const {
    return at_.view.blocks.together(block_.name(), hex);
  }
  [[nodiscard]] int idle(Hex hex) const { return draft_.staying(hex) - kept(hex); }

  [[nodiscard]] int kept(Hex hex) const {
    const auto found = kept_.find(hex.index);
    return found == kept_.end() ? 0 : found->second;
  }

  int march(Hex from, Hex to, int wish) {
    if (wish <= 0 || from == to) return 0;
    const int armies = draft_.move(from, to, std::min(wish, idle(from)));
    available_ -= armies;
    return armies;
  }

  int reinforce(Hex via, Hex to, int wish) {
    if (wish <= 0) return 0;
    const int armies = draft_.deploy_and_move(via, to, wish);
    available_ -= armies;
    return armies;
  }

  Draft& draft_;
  Situation at_;
  const Block& block_;
  int available_;
  std::vector<Hex> camps_;
  std::size_t depot_ = 0;  // The first hex of the block that may have room to deploy.
  std::unordered_map<int, int> kept_;
};

}  // namespace hexmarch::detail
