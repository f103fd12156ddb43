#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hexmarch/siege/creep.hpp"
#include "hexmarch/siege/defence.hpp"

namespace hexmarch::siege {

/// A spell that waits for its creeps.
struct Waiting {
  const SpellKind* kind = nullptr;
  Axial at;
  int when = 1;
  std::optional<int> cast_in;
};

/// What a tower has done in a wave so far, and how it stands.
struct Working {
  int charge = 0;
  std::int64_t damage = 0;
  int kills = 0;
  int shots = 0;
  Lasting rally;
  Spot patch = 0;
  int patch_until = -1;
};

/// Plays a wave tick by tick. docs/players/siege.md has the order of all that happens.
class WaveRun {
 public:
  /// The spells must be by seat and then hex.
  WaveRun(const Field& field, const Wave& wave, std::span<const Armed> towers,
          std::vector<Waiting> spells, Dice dice)
      : field_(field), wave_(wave), towers_(towers), spells_(std::move(spells)), dice_(dice) {
    creeps_.reserve(wave.arrivals.size());
    working_.reserve(towers.size());
    for (const Armed& tower : towers) working_.push_back({.charge = full_charge(tower)});
  }

  /// `on_shot(tower, creeps hit)` and `on_tick(creeps that were on the road in it)` are for the
  /// report.
  template <class OnShot, class OnTick>
  void play(OnShot on_shot, OnTick on_tick) {
    for (; !walking_.empty() || creeps_.size() < wave_.arrivals.size(); ++now_) {
      occupied_.reset();
      for (const std::size_t creep : walking_) advance(creeps_[creep]);
      let_in();
      for (Waiting& spell : spells_) cast_if_due(spell);
      for (std::size_t tower = 0; tower < towers_.size(); ++tower) {
        if (towers_[tower].shoots && act(tower)) on_shot(tower, std::span<const std::size_t>(hit_));
      }
      on_tick(std::span<const std::size_t>(walking_));
      std::erase_if(walking_, [&](std::size_t creep) { return !is_on_road(creeps_[creep]); });
    }
  }

  void play() {
    play([](std::size_t, auto) {}, [](auto) {});
  }

  [[nodiscard]] int now() const { return now_; }
  [[nodiscard]] const std::vector<Creep>& creeps() const { return creeps_; }
  [[nodiscard]] const std::vector<Working>& working() const { return working_; }
  [[nodiscard]] const std::vector<Waiting>& spells() const { return spells_; }

  [[nodiscard]] std::vector<int> lives_lost_by_road() const {
    std::vector<int> lost(field_.roads.size());
    for (const Creep& creep : creeps_)
      lost[creep.road] += creep.has_got_through() ? creep.lives : 0;
    return lost;
  }

 private:
  static int full_charge(const Armed& tower) { return 100 * tower.numbers->reload; }
  static bool is_on_road(const Creep& creep) {
    return creep.is_alive() && !creep.has_got_through();
  }

  void advance(Creep& creep) {
    creep.step = creep.speed_in(now_);
    creep.may_be_stunned = creep.may_be_stunned || creep.step > 0;
    creep.place += creep.step;
    creep.way -= creep.step;
    if (creep.has_got_through()) return;
    creep.spot = field_.roads[creep.road][static_cast<std::size_t>(creep.place / parts_of_hex)];
    occupied_[creep.spot] = true;

    bool heals = creep.trait->heals > 0;
    for (const Lasting* effect : {&creep.burn, &creep.poison}) {
      if (now_ > effect->until) continue;
      heals = false;
      wound(effect->tower, creep, effect->strength);
    }
    if (heals)
      creep.left = std::min(creep.health, creep.left + (creep.health * creep.trait->heals / 1000));
  }

  void let_in() {
    while (creeps_.size() < wave_.arrivals.size() && wave_.arrivals[creeps_.size()].tick == now_) {
      walking_.push_back(creeps_.size());
      Creep& creep = creeps_.emplace_back(Creep{wave_.arrivals[creeps_.size()]});
      const std::vector<Spot>& road = field_.roads[creep.road];
      creep.way = static_cast<int>(road.size() - 1) * parts_of_hex;
      creep.spot = road.front();
      occupied_[creep.spot] = true;
    }
  }

  /// Puts into `hit_` each creep on the road that passes a test.
  template <class Test>
  void gather(Test test) {
    hit_.clear();
    for (const std::size_t index : walking_) {
      if (const Creep& creep = creeps_[index]; is_on_road(creep) && test(creep))
        hit_.push_back(index);
    }
  }

  void cast_if_due(Waiting& spell) {
    if (spell.cast_in) return;
    gather(
        [&](const Creep& creep) { return steps_between(spell.at, field_.spots[creep.spot]) <= 1; });
    const auto is_boss = [&](std::size_t creep) { return creeps_[creep].is_boss(); };
    if (std::ssize(hit_) < spell.when && std::ranges::none_of(hit_, is_boss)) return;

    spell.cast_in = now_;
    const SpellKind& kind = *spell.kind;
    for (const std::size_t index : hit_) {
      Creep& creep = creeps_[index];
      creep.suffer(now_, wave_.health * kind.damage / 100, Harm::magical);
      if (!creep.trait->immune) creep.slow.renew(now_, {kind.slow, now_ + kind.ticks});
    }
    for (std::size_t tower = 0; tower < towers_.size(); ++tower) {
      if (steps_between(spell.at, towers_[tower].at) <= 1)
        working_[tower].rally.renew(now_, {kind.haste, now_ + kind.ticks});
    }
  }

  /// Gives whether it shot. Then `hit_` has the creeps, with its target first.
  bool act(std::size_t index) {
    const Armed& tower = towers_[index];
    Working& own = working_[index];
    const int full = full_charge(tower);
    if (own.charge < full) own.charge += 100 + tower.haste + own.rally.in(now_);

    const bool shoots = own.charge >= full && choose_victims(tower);
    if (shoots) {
      own.charge -= full;
      ++own.shots;
      shoot(index);
    } else {
      own.charge = std::min(own.charge, full);
    }
    if (now_ <= own.patch_until && occupied_[own.patch]) {
      for (const std::size_t creep : walking_) {
        if (creeps_[creep].spot == own.patch) afflict(index, creeps_[creep]);
      }
    }
    return shoots;
  }

  /// The least is shot at first.
  [[nodiscard]] std::pair<bool, std::int64_t> rank_of(const Armed& tower,
                                                      const Creep& creep) const {
    const bool is_choosy = tower.grade.kind->shot == Shot::one;
    const bool is_wasted =
        (tower.burn > 0 && creep.burn.in(now_) > 0) ||
        (tower.numbers->slow > 0 && (creep.trait->immune || creep.slow.in(now_) > 0));
    if (tower.aim == Aim::first) return {is_choosy && is_wasted, creep.way};
    return {is_choosy && is_wasted, tower.aim == Aim::weakest ? creep.left : -creep.left};
  }

  /// Moves the least of `hit_` from a place on to that place. Among equals the earliest comes
  /// first.
  template <class Rank>
  void bring_forward(std::size_t place, Rank rank) {
    const auto from = hit_.begin() + static_cast<std::ptrdiff_t>(place);
    const auto best = std::ranges::min_element(
        from, hit_.end(), {}, [&](std::size_t creep) { return rank(creeps_[creep]); });
    std::rotate(from, best, best + 1);
  }

  bool choose_victims(const Armed& tower) {
    if ((tower.in_range & occupied_).none()) return false;
    gather([&](const Creep& creep) { return tower.in_range[creep.spot]; });
    if (hit_.empty()) return false;

    const Shot shot = tower.grade.kind->shot;
    const auto targets = static_cast<std::size_t>(tower.numbers->targets);
    const std::size_t chosen = shot == Shot::several ? std::min(targets, hit_.size()) : 1;
    for (std::size_t place = 0; place < chosen; ++place)
      bring_forward(place, [&](const Creep& creep) { return rank_of(tower, creep); });

    const Spot spot = creeps_[hit_.front()].spot;
    if (shot == Shot::splash) {
      std::erase_if(hit_, [&](std::size_t creep) { return creeps_[creep].spot != spot; });
    } else if (shot == Shot::cone) {
      const Axial middle = way(tower.at, field_.spots[spot]);
      std::erase_if(hit_, [&](std::size_t creep) {
        return !is_within_30_degrees(middle, way(tower.at, field_.spots[creeps_[creep].spot]));
      });
    } else if (shot == Shot::jump) {
      jump_on(targets, tower.numbers->jump);
    } else if (shot != Shot::all) {
      hit_.resize(chosen);
    }
    return true;
  }

  void jump_on(std::size_t targets, int reach) {
    hit_.resize(1);
    while (hit_.size() < targets) {
      const Axial from = field_.spots[creeps_[hit_.back()].spot];
      std::optional<std::size_t> nearest;
      int least = reach + 1;
      for (const std::size_t index : walking_) {
        const int steps = steps_between(from, field_.spots[creeps_[index].spot]);
        if (steps >= least || !is_on_road(creeps_[index]) || std::ranges::count(hit_, index) > 0)
          continue;
        nearest = index;
        least = steps;
      }
      if (!nearest) return;
      hit_.push_back(*nearest);
    }
  }

  void shoot(std::size_t index) {
    const Armed& tower = towers_[index];
    if (tower.grade.kind->shot == Shot::patch) {
      working_[index].patch = creeps_[hit_.front()].spot;
      working_[index].patch_until = now_ + tower.numbers->patch - 1;
    } else if (tower.grade.kind->shot == Shot::link) {
      shoot_as_group(index, creeps_[hit_.front()]);
    } else {
      for (const std::size_t creep : hit_) {
        wound(index, creeps_[creep], tower.damage);
        afflict(index, creeps_[creep]);
      }
    }
  }

  /// Each member is credited with its share, and the leader with the kill and what is left over.
  void shoot_as_group(std::size_t index, Creep& creep) {
    const Armed& leader = towers_[index];
    std::int64_t sum = 0;
    for (const std::size_t member : leader.group) sum += towers_[member].damage;
    const int others = static_cast<int>(leader.group.size()) - 1;
    const int bonus = std::min(leader.numbers->bonus_most, leader.numbers->bonus_each * others);
    const std::int64_t lost = wound(index, creep, sum * (100 + bonus) / 100);
    for (const std::size_t member : leader.group) {
      const std::int64_t share = lost * towers_[member].damage / sum;
      working_[index].damage -= share;
      working_[member].damage += share;
    }
  }

  std::int64_t wound(std::size_t tower, Creep& creep, std::int64_t damage) {
    const std::int64_t lost = creep.suffer(now_, damage, towers_[tower].grade.kind->harm);
    working_[tower].damage += lost;
    if (lost > 0 && !creep.is_alive()) ++working_[tower].kills;
    return lost;
  }

  void afflict(std::size_t index, Creep& creep) {
    const Armed& tower = towers_[index];
    const Level& numbers = *tower.numbers;
    if (numbers.ticks == 0 || !is_on_road(creep)) return;
    const int until = now_ + numbers.ticks;
    creep.burn.renew(now_, {tower.burn, until, index});
    creep.poison.renew(now_, {tower.poison, until, index});
    if (creep.trait->immune) return;
    creep.slow.renew(now_, {numbers.slow, until});
    creep.exposure.renew(now_, {numbers.expose, until});
    if (numbers.stun == 0 || !creep.may_be_stunned || dice_.roll(100) >= numbers.stun) return;
    creep.stunned_until = until;
    creep.may_be_stunned = false;
  }

  const Field& field_;
  const Wave& wave_;
  std::span<const Armed> towers_;
  std::vector<Waiting> spells_;
  Dice dice_;
  int now_ = 0;
  std::vector<Creep> creeps_;  ///< All that have entered.
  std::vector<std::size_t> walking_;
  std::vector<Working> working_;
  Spots occupied_;  ///< At the start of this tick's shooting.
  std::vector<std::size_t> hit_;
};

}  // namespace hexmarch::siege
