#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/detail/vectors.hpp"
#include "hexmarch/voyage/names.hpp"

// What a content file holds. docs/contributors/writing-an-event.md explains it.
namespace hexmarch::voyage {

/// Whole numbers by name, such as `water`, `bow`, `surgeons.faith`, `all.energy` or `charters`.
using Amounts = std::map<std::string, int>;

struct Needs {
  std::optional<Station> station;
  std::optional<std::string> flag;
  Amounts least;

  static void members(auto& it, auto each) {
    each("station", it.station);
    each("flag", it.flag);
    each("least", it.least);
  }
};

struct Check {
  Crew crew = Crew::marines;
  int difficulty = 0;
  bool flee = false;

  static void members(auto& it, auto each) {
    each("crew", it.crew);
    each("difficulty", it.difficulty);
    each("flee", it.flee);
  }
};

struct Outcome {
  Amounts change;
  std::optional<std::string> flag;
  std::optional<std::string> next;
  int recruit_skill = 3;

  static void members(auto& it, auto each) {
    each("change", it.change);
    each("flag", it.flag);
    each("next", it.next);
    each("recruit_skill", it.recruit_skill);
  }
};

struct Choice {
  std::string id;
  Needs needs;
  Amounts cost;
  std::optional<Check> check;
  bool safe = false;
  Outcome outcome;
  std::optional<Outcome> failure;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("needs", it.needs);
    each("cost", it.cost);
    each("check", it.check);
    each("safe", it.safe);
    each("outcome", it.outcome);
    each("failure", it.failure);
  }
};

struct Advice {
  Crew officer = Crew::marines;
  std::string choice;

  static void members(auto& it, auto each) {
    each("officer", it.officer);
    each("choice", it.choice);
  }
};

using hexmarch::detail::find_by_id;

struct Scene {
  std::string id;
  std::vector<Advice> advice;
  std::vector<Choice> choices;

  [[nodiscard]] const Choice& safe_choice() const {
    return *std::ranges::find_if(choices, &Choice::safe);
  }

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("advice", it.advice);
    each("choices", it.choices);
  }
};

enum class Where : std::uint8_t { signal, port, coast, sea, sunk };
inline constexpr std::array<std::string_view, 5> where_names{"signal", "port", "coast", "sea",
                                                             "sunk"};
constexpr const auto& names_of(Where /*any*/) { return where_names; }

struct Sender {
  std::string code;
  std::string faction;

  static void members(auto& it, auto each) {
    each("code", it.code);
    each("faction", it.faction);
  }
};

/// What the rules call an event. It has scenes, of which the first opens it, or only an outcome.
struct Meeting {
  std::string id;
  Where where = Where::sea;
  std::optional<Sender> signal;
  Needs needs;
  std::vector<Scene> scenes;
  std::optional<Outcome> outcome;

  [[nodiscard]] bool repeats() const { return where == Where::signal || where == Where::sunk; }

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("where", it.where);
    each("signal", it.signal);
    each("needs", it.needs);
    each("scenes", it.scenes);
    each("outcome", it.outcome);
  }
};

struct ShipNumbers {
  int reach = 0;
  int blast = 0;    ///< The radius of a strike.
  int charter = 0;  ///< Its supply.
  int hit = 0;      ///< What one takes from a part.
  int prize = 0;    ///< Charters for a sinking.
  int turns_without = 0;

  static void members(auto& it, auto each) {
    each("reach", it.reach);
    each("blast", it.blast);
    each("charter", it.charter);
    each("hit", it.hit);
    each("prize", it.prize);
    each("turns_without", it.turns_without);
  }
};

struct GunNumbers {
  int chance = 0;
  int per_station = 0;

  static void members(auto& it, auto each) {
    each("chance", it.chance);
    each("per_station", it.per_station);
  }
};

struct WeaponNumbers {
  Weapon id = Weapon::muskets;
  int shots = 0;
  std::optional<int> barrages;  ///< Of a new ship. Nothing if it never runs out.

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("shots", it.shots);
    each("barrages", it.barrages);
  }
};

struct PaceNumbers {
  Pace id = Pace::steady;
  int hexes = 0;
  int eats = 0;  ///< Tenths of water, and of food.

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("hexes", it.hexes);
    each("eats", it.eats);
  }
};

/// Energy, health and faith are in tenths.
struct UpkeepNumbers {
  int rest = 0;
  int rest_at_home = 0;
  int per_station = 0;
  int repair = 0;
  int leak = 0;
  int strain = 0;  ///< Health, for pressing without lifelines.
  int want = 0;    ///< Health and faith, for having no water or food.
  int hexes_in_want = 0;

  static void members(auto& it, auto each) {
    each("rest", it.rest);
    each("rest_at_home", it.rest_at_home);
    each("per_station", it.per_station);
    each("repair", it.repair);
    each("leak", it.leak);
    each("strain", it.strain);
    each("want", it.want);
    each("hexes_in_want", it.hexes_in_want);
  }
};

struct MeetingNumbers {
  int coast = 0;
  int sea = 0;
  int signal_every = 0;
  int signal_turns = 0;

  static void members(auto& it, auto each) {
    each("coast", it.coast);
    each("sea", it.sea);
    each("signal_every", it.signal_every);
    each("signal_turns", it.signal_turns);
  }
};

struct Content {
  ShipNumbers ship;
  GunNumbers guns;
  std::vector<WeaponNumbers> weapons;
  std::vector<PaceNumbers> paces;
  UpkeepNumbers upkeep;
  MeetingNumbers meetings;
  std::vector<Meeting> events;

  [[nodiscard]] const WeaponNumbers& of(Weapon weapon) const {
    return *std::ranges::find(weapons, weapon, &WeaponNumbers::id);
  }
  [[nodiscard]] const PaceNumbers& of(Pace pace) const {
    return *std::ranges::find(paces, pace, &PaceNumbers::id);
  }

  static void members(auto& it, auto each) {
    each("ship", it.ship);
    each("guns", it.guns);
    each("weapons", it.weapons);
    each("paces", it.paces);
    each("upkeep", it.upkeep);
    each("meetings", it.meetings);
    each("events", it.events);
  }
};

}  // namespace hexmarch::voyage
