#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/detail/vectors.hpp"

// What content-VERSION.json holds. The schema's SiegeContent says what each number means.
namespace hexmarch::siege {

enum class Difficulty : std::uint8_t { gentle, easy, normal, hard };
inline constexpr std::array<std::string_view, 4> difficulty_names{"gentle", "easy", "normal",
                                                                  "hard"};
constexpr const auto& names_of(Difficulty /*any*/) { return difficulty_names; }

enum class Harm : std::uint8_t { physical, magical };
inline constexpr std::array<std::string_view, 2> harm_names{"physical", "magical"};
constexpr const auto& names_of(Harm /*any*/) { return harm_names; }

/// Whom a tower's shot hits.
enum class Shot : std::uint8_t { one, several, splash, cone, all, jump, patch, link, none };
inline constexpr std::array<std::string_view, 9> shot_names{
    "one", "several", "splash", "cone", "all", "jump", "patch", "link", "none"};
constexpr const auto& names_of(Shot /*any*/) { return shot_names; }

struct CreepKind {
  std::string id;
  int count = 0;
  int gap = 0;
  int health = 0;
  int speed = 0;
  int bounty = 0;
  int lives = 1;
  int heals = 0;
  int physical = 100;
  int magical = 100;
  bool immune = false;
  int burst_every = 0;
  int burst_ticks = 0;
  int burst_percent = 100;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("count", it.count);
    each("gap", it.gap);
    each("health", it.health);
    each("speed", it.speed);
    each("bounty", it.bounty);
    each("lives", it.lives);
    each("heals", it.heals);
    each("physical", it.physical);
    each("magical", it.magical);
    each("immune", it.immune);
    each("burst_every", it.burst_every);
    each("burst_ticks", it.burst_ticks);
    each("burst_percent", it.burst_percent);
  }
};

struct Level {
  int cost = 0;
  int range = 0;
  int reload = 0;
  int damage = 0;
  int targets = 1;
  int jump = 0;
  int burn = 0;
  int poison = 0;
  int slow = 0;
  int stun = 0;
  int expose = 0;
  int ticks = 0;
  int patch = 0;
  int mana = 0;
  int bonus_each = 0;
  int bonus_most = 0;
  int might = 0;
  int reach = 0;
  int haste = 0;

  static void members(auto& it, auto each) {
    each("cost", it.cost);
    each("range", it.range);
    each("reload", it.reload);
    each("damage", it.damage);
    each("targets", it.targets);
    each("jump", it.jump);
    each("burn", it.burn);
    each("poison", it.poison);
    each("slow", it.slow);
    each("stun", it.stun);
    each("expose", it.expose);
    each("ticks", it.ticks);
    each("patch", it.patch);
    each("mana", it.mana);
    each("bonus_each", it.bonus_each);
    each("bonus_most", it.bonus_most);
    each("might", it.might);
    each("reach", it.reach);
    each("haste", it.haste);
  }
};

struct TowerKind {
  std::string id;
  std::optional<std::string> from;
  Harm harm = Harm::physical;
  Shot shot = Shot::one;
  std::vector<Level> levels;

  [[nodiscard]] int most_level() const { return static_cast<int>(levels.size()); }
  [[nodiscard]] const Level& at(int level) const {
    return levels.at(static_cast<std::size_t>(level - 1));
  }
  /// No other kind follows from it.
  [[nodiscard]] bool is_last() const { return most_level() > 1; }

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("from", it.from);
    each("harm", it.harm);
    each("shot", it.shot);
    each("levels", it.levels);
  }
};

struct SpellKind {
  std::string id;
  int mana = 0;
  int slow = 0;
  int damage = 0;
  int haste = 0;
  int ticks = 0;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("mana", it.mana);
    each("slow", it.slow);
    each("damage", it.damage);
    each("haste", it.haste);
    each("ticks", it.ticks);
  }
};

struct WaveKind {
  std::vector<std::string> packs;
  std::optional<std::string> boss;  ///< The creep whose trait it has.
  int health = 0;
  int pay = 0;

  static void members(auto& it, auto each) {
    each("packs", it.packs);
    each("boss", it.boss);
    each("health", it.health);
    each("pay", it.pay);
  }
};

struct ManaNumbers {
  int start = 0;
  int per_wave = 0;
  int most = 0;

  static void members(auto& it, auto each) {
    each("start", it.start);
    each("per_wave", it.per_wave);
    each("most", it.most);
  }
};

struct FieldNumbers {
  std::vector<int> radius_by_roads;
  int road_hexes = 0;
  int mountain_percent = 0;
  int least_cover = 0;
  int most_cover = 0;

  static void members(auto& it, auto each) {
    each("radius_by_roads", it.radius_by_roads);
    each("road_hexes", it.road_hexes);
    each("mountain_percent", it.mountain_percent);
    each("least_cover", it.least_cover);
    each("most_cover", it.most_cover);
  }
};

/// Each is by seats, from 1.
struct HealthPercents {
  std::vector<int> gentle;
  std::vector<int> easy;
  std::vector<int> normal;
  std::vector<int> hard;

  [[nodiscard]] int of(Difficulty difficulty, int seats) const {
    const std::array all{&gentle, &easy, &normal, &hard};
    return all.at(static_cast<std::size_t>(difficulty))->at(static_cast<std::size_t>(seats - 1));
  }

  static void members(auto& it, auto each) {
    each("gentle", it.gentle);
    each("easy", it.easy);
    each("normal", it.normal);
    each("hard", it.hard);
  }
};

using hexmarch::detail::find_by_id;

struct Content {
  int lives_per_road = 0;
  int gold = 0;
  int refund_percent = 0;
  ManaNumbers mana;
  std::vector<int> roads_by_seats;
  FieldNumbers field;
  HealthPercents health_percent;
  std::vector<CreepKind> creeps;
  CreepKind boss;
  std::vector<TowerKind> towers;  ///< Each after the one that it follows from.
  std::vector<SpellKind> spells;
  std::vector<WaveKind> waves;

  static void members(auto& it, auto each) {
    each("lives_per_road", it.lives_per_road);
    each("gold", it.gold);
    each("refund_percent", it.refund_percent);
    each("mana", it.mana);
    each("roads_by_seats", it.roads_by_seats);
    each("field", it.field);
    each("health_percent", it.health_percent);
    each("creeps", it.creeps);
    each("boss", it.boss);
    each("towers", it.towers);
    each("spells", it.spells);
    each("waves", it.waves);
  }
};

}  // namespace hexmarch::siege
