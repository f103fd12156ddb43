#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "hexmarch/siege/bot_draft.hpp"

// How the computer measures a defence: by running waves against it.
namespace hexmarch::siege::detail {

/// Roads that are tried together. Those that meet only at the keep are tried apart, which is
/// quicker.
struct Sector {
  std::vector<std::size_t> roads;
  Spots spots;
};

inline std::vector<Sector> sectors_of(const Field& field) {
  std::vector<Sector> apart;
  Sector all;
  std::size_t steps = 0;
  for (std::size_t road = 0; road < field.roads.size(); ++road) {
    Sector& sector = apart.emplace_back(Sector{{road}, {}});
    for (const Spot spot : field.roads[road]) sector.spots.set(spot);
    all.roads.push_back(road);
    all.spots |= sector.spots;
    steps += field.roads[road].size() - 1;
  }
  return steps + 1 == field.spots.size() ? apart : std::vector{all};
}

inline Wave wave_in(const Sector& sector, Wave wave) {
  std::erase_if(wave.arrivals, [&](const Arrival& one) {
    return std::ranges::count(sector.roads, one.road) == 0;
  });
  return wave;
}

inline Wave with_health_times(double factor, Wave wave) {
  for (Arrival& one : wave.arrivals)
    one.health = 1 + static_cast<std::int64_t>(factor * static_cast<double>(one.health));
  return wave;
}

/// Leaves out the towers that cannot reach the sector.
inline std::vector<Armed> arm_for(const Sector& sector, const BotDraft& draft,
                                  const std::vector<Tower>& towers) {
  std::vector<Armed> armed = arm(draft.field, posts_of(draft.content, draft.field, towers));
  for (Armed& tower : armed) tower.shoots = tower.shoots && (tower.in_range & sector.spots).any();
  return armed;
}

struct Leak {
  int lives = 0;
  double share = 0;  ///< Of the creeps' health.
  int mana = 0;      ///< That the towers' shots gave.
};

/// Runs waves, and counts the work, so that no field makes a plan take long.
class Trials {
 public:
  Trials(const Field& field, std::int64_t most_work) : field_(field), work_left_(most_work) {}

  Leak run(const Wave& wave, const std::vector<Armed>& towers, std::vector<Waiting> spells = {}) {
    WaveRun run(field_, wave, towers, std::move(spells), Dice(0));
    run.play();
    const auto pieces = std::ranges::count_if(towers, &Armed::shoots) + std::ssize(wave.arrivals);
    work_left_ -= run.now() * pieces;

    Leak leak;
    double whole = 0;
    for (const Creep& creep : run.creeps()) {
      whole += static_cast<double>(creep.health);
      leak.share += static_cast<double>(creep.left);
      leak.lives += creep.has_got_through() ? creep.lives : 0;
    }
    leak.share /= whole;
    for (std::size_t tower = 0; tower < towers.size(); ++tower)
      leak.mana += run.working()[tower].shots * towers[tower].numbers->mana;
    return leak;
  }

  /// For other work, in the same unit.
  void spend(std::int64_t work) { work_left_ -= work; }
  [[nodiscard]] bool may_go_on() const { return work_left_ > 0; }

 private:
  const Field& field_;
  std::int64_t work_left_;
};

}  // namespace hexmarch::siege::detail
