#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "hexmarch/json/reader.hpp"
#include "hexmarch/siege/score.hpp"

namespace hexmarch::server {

/// What each last kind of tower did in simulated sieges. In any other game it counts nothing.
class TowerTally {
 public:
  explicit TowerTally(const Ruleset& rules) : rules_(siege::rules_in(rules)) {}

  void add_turn(const Report& report);
  void add_game(const TowerTally& game, Ending ending);
  [[nodiscard]] Json write() const;

 private:
  struct Sums {
    std::int64_t damage = 0;
    std::int64_t gold = 0;  ///< The worth of its towers, once for each wave.
    int wins = 0;
  };

  std::optional<siege::Siege::Rules> rules_;
  std::map<std::string, Sums> by_kind_;
  std::set<std::string> in_last_wave_;
};

void print_towers(const Json& rows);

}  // namespace hexmarch::server
