#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "hexmarch/siege/types.hpp"

// Which creeps come, and when.
namespace hexmarch::siege {

/// Every fifth wave is a boss, and an endless game repeats the last five.
inline constexpr int waves_in_round = 5;

/// What decides a game's waves.
struct Assault {
  const Content& content;
  const Siege::Rules& rules;
  int seats = 1;
  int roads = 1;

  /// Its number in the content, from 1.
  [[nodiscard]] int model_of(int wave) const {
    return wave - (waves_in_round * repeats_before(wave));
  }
  [[nodiscard]] const WaveKind& kind_of(int wave) const {
    return content.waves.at(static_cast<std::size_t>(model_of(wave) - 1));
  }
  /// Before the creep's own percentage, the difficulty and the seats.
  [[nodiscard]] std::int64_t health_of(int wave) const {
    return std::int64_t{kind_of(wave).health} << repeats_before(wave);
  }
  [[nodiscard]] int lives_at_start() const {
    return rules.lives.value_or(content.lives_per_road * roads);
  }

  [[nodiscard]] std::vector<Pack> packs_of(int wave, int road) const {
    if (const auto& trait = kind_of(wave).boss) {
      const bool is_last = rules.waves && wave == usual_waves;
      return {{*trait, true, content.boss.count, health_of(wave, content.boss),
               is_last ? lives_at_start() : content.boss.lives}};
    }
    const int in_round = (wave - 1) % waves_in_round;
    const int shifted = wave - in_round + ((in_round + road) % (waves_in_round - 1));
    std::vector<Pack> packs;
    for (const std::string& id : kind_of(wave > waves_in_round ? shifted : wave).packs) {
      const CreepKind& kind = *find_by_id(content.creeps, id);
      packs.push_back({id, false, kind.count, health_of(wave, kind), kind.lives});
    }
    return packs;
  }

 private:
  [[nodiscard]] int repeats_before(int wave) const {
    const int beyond = wave - static_cast<int>(content.waves.size());
    return beyond <= 0 ? 0 : (beyond + waves_in_round - 1) / waves_in_round;
  }

  [[nodiscard]] std::int64_t health_of(int wave, const CreepKind& kind) const {
    const std::int64_t own = health_of(wave) * kind.health / 100;
    return own * content.health_percent.of(rules.difficulty, seats) / 100 * seats / roads;
  }
};

/// A creep before it enters.
struct Arrival {
  const CreepKind* trait = nullptr;
  const CreepKind* body = nullptr;  ///< It gives the speed and the bounty.
  std::int64_t health = 0;
  int lives = 1;
  std::size_t road = 0;
  int tick = 0;

  [[nodiscard]] bool is_boss() const { return trait != body; }
};

struct Wave {
  std::vector<Arrival> arrivals;  ///< By tick, then road.
  std::int64_t health = 0;        ///< Of which a spell's damage is a percentage.
};

inline Wave make_wave(const Assault& assault, int number) {
  Wave wave{.health = assault.health_of(number)};
  for (int road = 0; road < assault.roads; ++road) {
    int tick = 0;
    for (const Pack& pack : assault.packs_of(number, road)) {
      const CreepKind* const trait = find_by_id(assault.content.creeps, pack.creep);
      const CreepKind* const body = pack.boss ? &assault.content.boss : trait;
      for (int left = pack.count; left > 0; --left, tick += body->gap)
        wave.arrivals.push_back(
            {trait, body, pack.health, pack.lives, static_cast<std::size_t>(road), tick});
    }
  }
  std::ranges::stable_sort(wave.arrivals, {}, &Arrival::tick);
  return wave;
}

}  // namespace hexmarch::siege
