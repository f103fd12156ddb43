#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "hexmarch/expansions/hooks.hpp"
#include "hexmarch/siege/content.hpp"

namespace hexmarch::siege {

/// The waves of a game that is not endless, unless it asks for fewer.
inline constexpr int usual_waves = 20;
inline constexpr int most_endless_waves = 100;
/// For each seat. They bound the work of a wave.
inline constexpr int most_towers = 50;
inline constexpr int most_gold_at_start = 20'000;
inline constexpr int most_creeps_awaited = 50;

/// Which creep in range a tower shoots at.
enum class Aim : std::uint8_t { first, strongest, weakest };
inline constexpr std::array<std::string_view, 3> aim_names{"first", "strongest", "weakest"};
constexpr const auto& names_of(Aim /*any*/) { return aim_names; }

struct Tower {
  Coord hex;
  Seat seat;
  std::string kind;
  int level = 1;
  Aim target = Aim::first;
  int damage = 0;  ///< In the last wave.

  [[nodiscard]] Grade grade(const Content& content) const {
    return {find_by_id(content.towers, kind), level};
  }

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("seat", it.seat);
    each("kind", it.kind);
    each("level", it.level);
    each("target", it.target);
    each("damage", it.damage);
  }
};

struct ShownTower : Tower {
  int range = 0;  ///< With the reach that earth towers give it.

  static void members(auto& it, auto each) {
    Tower::members(it, each);
    each("range", it.range);
  }
};

struct Defender {
  Seat seat;
  int gold = 0;
  int mana = 0;
  std::string style;  ///< See Siege::Setup.

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("gold", it.gold);
    each("mana", it.mana);
    each("style", it.style);
  }
};

struct PlannedSpell {
  Seat seat;
  std::string spell;
  Coord hex;
  int when = 1;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("spell", it.spell);
    each("hex", it.hex);
    each("when", it.when);
  }
};

struct Pack {
  std::string creep;  ///< A boss has the trait of this one.
  bool boss = false;
  int count = 0;
  std::int64_t health = 0;  ///< Of each.
  int lives = 0;            ///< That each costs.

  static void members(auto& it, auto each) {
    each("creep", it.creep);
    each("boss", it.boss);
    each("count", it.count);
    each("health", it.health);
    each("lives", it.lives);
  }
};

struct ComingWave {
  int wave = 0;
  int pay = 0;
  std::vector<std::vector<Pack>> roads;

  static void members(auto& it, auto each) {
    each("wave", it.wave);
    each("pay", it.pay);
    each("roads", it.roads);
  }
};

/// One creep in a wave. Each list is pairs: the ticks since the pair before, and a new value.
struct Walk {
  std::string creep;
  bool boss = false;
  int road = 0;  ///< From 0.
  std::int64_t health = 0;
  int lives = 0;  ///< That it cost. It was killed if this is 0.
  int enters = 0;
  int leaves = 0;
  std::vector<int> steps;    ///< In thousandths of a hex for each tick.
  std::vector<int> healths;  ///< In per cent, rounded up.
  std::vector<int> states;   ///< Sums of `Condition`.

  static void members(auto& it, auto each) {
    each("creep", it.creep);
    each("boss", it.boss);
    each("road", it.road);
    each("health", it.health);
    each("lives", it.lives);
    each("enters", it.enters);
    each("leaves", it.leaves);
    each("steps", it.steps);
    each("healths", it.healths);
    each("states", it.states);
  }
};

/// One tower in a wave.
struct Deeds : Tower {
  int kills = 0;
  std::optional<int> leader;  ///< For a joined link: the index of the one that aims.
  std::vector<int>
      shots;  ///< For each: ticks since the last, how many were hit, and their indexes.

  static void members(auto& it, auto each) {
    Tower::members(it, each);
    each("kills", it.kills);
    each("leader", it.leader);
    each("shots", it.shots);
  }
};

struct CastSpell : PlannedSpell {
  std::optional<int> tick;  ///< Nothing if it was never cast.

  static void members(auto& it, auto each) {
    PlannedSpell::members(it, each);
    each("tick", it.tick);
  }
};

struct Income {
  Seat seat;
  int gold = 0;
  int mana = 0;  ///< What it has now, less what it had.

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("gold", it.gold);
    each("mana", it.mana);
  }
};

struct Trial {
  std::vector<int> lost;  ///< Lives, by road.
  int lives = 0;          ///< That would be left.

  static void members(auto& it, auto each) {
    each("lost", it.lost);
    each("lives", it.lives);
  }
};

struct Siege {
  static constexpr std::string_view name = "siege";
  static constexpr bool has_secrets = false;
  static constexpr bool can_end_deadlock = false;
  static constexpr bool replaces_war = true;
  static constexpr std::array phases{Phase::before_moves};

  struct Rules {
    int version = newest_content;
    Difficulty difficulty = Difficulty::gentle;
    std::optional<int> waves = usual_waves;  ///< Nothing for an endless game.
    std::optional<int> gold;  ///< For each seat at the start, in place of the content's.
    std::optional<int> lives;

    [[nodiscard]] int last_wave() const { return waves.value_or(most_endless_waves); }

    static void members(auto& it, auto each) {
      each("version", it.version);
      each("difficulty", it.difficulty);
      each("waves", it.waves);
      each("gold", it.gold);
      each("lives", it.lives);
    }
  };

  struct Setup {
    std::string style;  ///< What the computer keeps to for this seat. It may be empty.

    static void members(auto& it, auto each) { each("style", it.style); }
  };

  struct State {
    int lives = 0;
    std::vector<Defender> seats;
    std::vector<Tower> towers;  ///< By hex index.

    static void members(auto& it, auto each) {
      each("lives", it.lives);
      each("seats", it.seats);
      each("towers", it.towers);
    }
  };

  struct Seen {
    int lives = 0;
    std::vector<Defender> seats;
    std::vector<ShownTower> towers;
    std::vector<ComingWave> coming;

    static void members(auto& it, auto each) {
      each("lives", it.lives);
      each("seats", it.seats);
      each("towers", it.towers);
      each("coming", it.coming);
    }
  };

  struct Build {
    static constexpr std::string_view type = "tower";
    Coord hex;
    std::string kind;
    std::optional<int> level;

    static void members(auto& it, auto each) {
      each("hex", it.hex);
      each("kind", it.kind);
      each("level", it.level);
    }
  };

  struct Raze {
    static constexpr std::string_view type = "raze";
    Coord hex;

    static void members(auto& it, auto each) { each("hex", it.hex); }
  };

  struct Retarget {
    static constexpr std::string_view type = "target";
    Coord hex;
    Aim at = Aim::first;

    static void members(auto& it, auto each) {
      each("hex", it.hex);
      each("at", it.at);
    }
  };

  struct Cast {
    static constexpr std::string_view type = "cast";
    std::string spell;
    Coord hex;
    std::optional<int> when;

    static void members(auto& it, auto each) {
      each("spell", it.spell);
      each("hex", it.hex);
      each("when", it.when);
    }
  };

  using Order = std::variant<Build, Raze, Retarget, Cast>;

  struct Forecast {
    int gold = 0;  ///< That the list leaves.
    int mana = 0;
    std::vector<ShownTower> towers;  ///< After this list and the others' saved ones.
    std::vector<PlannedSpell> spells;
    std::vector<Coord> lost_sites;  ///< Where a lower seat builds too.
    std::optional<Trial> trial;

    static void members(auto& it, auto each) {
      each("gold", it.gold);
      each("mana", it.mana);
      each("towers", it.towers);
      each("spells", it.spells);
      each("lost_sites", it.lost_sites);
      each("trial", it.trial);
    }
  };

  /// A turn has one: its wave.
  struct Event {
    int wave = 0;
    int ticks = 0;
    int lives = 0;             ///< That are left.
    std::vector<int> lost;     ///< Lives, by road.
    std::vector<Walk> creeps;  ///< As they enter.
    std::vector<Deeds> towers;
    std::vector<CastSpell> spells;
    std::vector<Income> incomes;

    static void members(auto& it, auto each) {
      each("wave", it.wave);
      each("ticks", it.ticks);
      each("lives", it.lives);
      each("lost", it.lost);
      each("creeps", it.creeps);
      each("towers", it.towers);
      each("spells", it.spells);
      each("incomes", it.incomes);
    }
  };
};

using Lists = std::map<Seat, std::vector<Siege::Order>>;

}  // namespace hexmarch::siege
