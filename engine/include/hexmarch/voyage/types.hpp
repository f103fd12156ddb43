#pragma once

#include <variant>

#include "hexmarch/expansions/hooks.hpp"
#include "hexmarch/voyage/content.hpp"

namespace hexmarch::voyage {

inline constexpr int most_tenths = 100;  ///< Of a crew's trait or a cargo.
inline constexpr int sound_part = 100;
inline constexpr int most_barrages = 40;
inline constexpr int longest_log = 100;

/// How the computer plays the ship.
enum class Style : std::uint8_t { mixed, merchant, raider, hunter };
inline constexpr std::array<std::string_view, 4> style_names{"mixed", "merchant", "raider",
                                                             "hunter"};
constexpr const auto& names_of(Style /*any*/) { return style_names; }

struct OpenScene {
  std::string event;
  std::string scene;

  static void members(auto& it, auto each) {
    each("event", it.event);
    each("scene", it.scene);
  }
};

/// An answer, or an event that asked for none.
struct LogEntry {
  Turn turn;
  std::string event;
  std::optional<std::string> scene;
  std::optional<std::string> choice;
  bool failed = false;

  static void members(auto& it, auto each) {
    each("turn", it.turn);
    each("event", it.event);
    each("scene", it.scene);
    each("choice", it.choice);
    each("failed", it.failed);
  }
};

struct Ship {
  Seat seat;
  Coord hex;                       ///< Where it is, or where it sank.
  std::optional<Turn> returns_on;  ///< Set while it is sunk.
  std::optional<Coord> course;
  Pace pace = Pace::steady;
  std::vector<Station> stations{Station::lamp, Station::boats};
  ByName<Crew, ByName<Trait>> crews;  ///< In tenths.
  ByName<Cargo> cargo;                ///< In tenths.
  ByName<Part> parts;
  ByName<Weapon> barrages;
  bool is_in_want = false;  ///< It ended the last turn with no water or no food.
  std::vector<std::string> flags;
  std::vector<Coord> calls;  ///< The ports at which it has called.
  std::optional<OpenScene> dialogue;
  PlainList<LogEntry> log;
  std::vector<int> met;  ///< The events that cannot come again, by their place in the content.
  Style style = Style::mixed;

  [[nodiscard]] bool is_afloat() const { return !returns_on; }
  [[nodiscard]] bool mans(Station station) const {
    return std::ranges::count(stations, station) > 0;
  }

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("hex", it.hex);
    each("returns_on", it.returns_on);
    each("course", it.course);
    each("pace", it.pace);
    each("stations", it.stations);
    each("crews", it.crews);
    each("cargo", it.cargo);
    each("parts", it.parts);
    each("barrages", it.barrages);
    each("is_in_want", it.is_in_want);
    each("flags", it.flags);
    each("calls", it.calls);
    each("dialogue", it.dialogue);
    each("log", it.log);
    each("met", it.met);
    each("style", it.style);
  }
};

struct Signal {
  std::string event;
  Coord hex;
  Turn last_turn;  ///< In which a ship can reach it.

  static void members(auto& it, auto each) {
    each("event", it.event);
    each("hex", it.hex);
    each("last_turn", it.last_turn);
  }
};

struct ShipInSight {
  Seat seat;
  Coord hex;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("hex", it.hex);
  }
};

/// Why a choice cannot be taken.
enum class Lack : std::uint8_t { station, flag, number };
inline constexpr std::array<std::string_view, 3> lack_names{"station", "flag", "number"};
constexpr const auto& names_of(Lack /*any*/) { return lack_names; }

struct Closed {
  Lack lacks = Lack::station;
  std::string name;
  int least = 0;

  static void members(auto& it, auto each) {
    each("lacks", it.lacks);
    each("name", it.name);
    each("least", it.least);
  }
};

struct Prospect {
  std::string choice;
  std::optional<int> chance;  ///< Nothing if it has no check.
  std::optional<Closed> closed;

  static void members(auto& it, auto each) {
    each("choice", it.choice);
    each("chance", it.chance);
    each("closed", it.closed);
  }
};

struct GivenAdvice {
  Crew officer = Crew::marines;
  std::string choice;
  bool is_wary = false;  ///< The officer has too little faith to advise any but the safe choice.

  static void members(auto& it, auto each) {
    each("officer", it.officer);
    each("choice", it.choice);
    each("is_wary", it.is_wary);
  }
};

/// A sea hex beside a port.
struct Berth {
  Coord port;
  Coord hex;
  bool is_home = false;

  static void members(auto& it, auto each) {
    each("port", it.port);
    each("hex", it.hex);
    each("is_home", it.is_home);
  }
};

enum class EventKind : std::uint8_t {
  sailed,
  fired,
  scored,
  damaged,
  sank,
  launched,
  chartered,
  met,
  logged
};
inline constexpr std::array<std::string_view, 9> event_kind_names{
    "sailed", "fired", "scored", "damaged", "sank", "launched", "chartered", "met", "logged"};
constexpr const auto& names_of(EventKind /*any*/) { return event_kind_names; }

struct Voyage {
  static constexpr std::string_view name = "voyage";
  static constexpr bool has_secrets = true;
  static constexpr bool can_end_deadlock = true;
  static constexpr std::array phases{Phase::before_moves, Phase::after_calamities,
                                     Phase::next_turn_opens};

  struct Rules {
    int version = newest_content;

    static void members(auto& it, auto each) { each("version", it.version); }
  };

  struct Setup {
    Style style = Style::mixed;

    static void members(auto& it, auto each) { each("style", it.style); }
  };

  struct State {
    std::vector<Ship> ships;  ///< Of the seats still in, by seat.
    std::vector<Signal> signals;
    std::vector<Coord> charters;

    static void members(auto& it, auto each) {
      each("ships", it.ships);
      each("signals", it.signals);
      each("charters", it.charters);
    }
  };

  struct Seen {
    std::optional<Ship> ship;
    std::optional<ByName<Crew>> ratings;
    std::vector<GivenAdvice> advice;
    std::vector<Prospect> choices;  ///< With the standing rig.
    std::vector<Ship> teammates;    ///< Without their dialogues, and all that those led to.
    std::vector<ShipInSight> ships;
    std::vector<Signal> signals;
    std::vector<Coord> charters;
    std::vector<Berth> berths;  ///< Of the nearest ports that are home or new to the ship.

    static void members(auto& it, auto each) {
      each("ship", it.ship);
      each("ratings", it.ratings);
      each("advice", it.advice);
      each("choices", it.choices);
      each("teammates", it.teammates);
      each("ships", it.ships);
      each("signals", it.signals);
      each("charters", it.charters);
      each("berths", it.berths);
    }
  };

  struct Sail {
    static constexpr std::string_view type = "sail";
    Coord to;

    static void members(auto& it, auto each) { each("to", it.to); }
  };
  struct Rig {
    static constexpr std::string_view type = "rig";
    Pace pace = Pace::steady;
    std::vector<Station> stations;

    static void members(auto& it, auto each) {
      each("pace", it.pace);
      each("stations", it.stations);
    }
  };
  struct Fire {
    static constexpr std::string_view type = "fire";
    Weapon weapon = Weapon::muskets;
    Coord at;

    static void members(auto& it, auto each) {
      each("weapon", it.weapon);
      each("at", it.at);
    }
  };
  struct Choose {
    static constexpr std::string_view type = "choose";
    std::string choice;

    static void members(auto& it, auto each) { each("choice", it.choice); }
  };
  using Order = std::variant<Sail, Rig, Fire, Choose>;

  /// If nothing is met on the way.
  struct Forecast {
    std::vector<Coord> course;  ///< Without the ship's own hex.
    std::vector<Coord> stops;   ///< Where it ends this turn, and each later one until it arrives.
    std::optional<Turn> runs_out_on;  ///< The turn that leaves it with no water or no food.
    int water = 0;                    ///< In tenths, on arrival; with no course, after this turn.
    int food = 0;
    int energy = 0;  ///< Each crew's gain in this turn, in tenths.
    int shot_chance = 0;
    bool leaks = false;  ///< In this turn, for want of pumps.
    std::vector<Prospect> choices;

    static void members(auto& it, auto each) {
      each("course", it.course);
      each("stops", it.stops);
      each("runs_out_on", it.runs_out_on);
      each("water", it.water);
      each("food", it.food);
      each("energy", it.energy);
      each("shot_chance", it.shot_chance);
      each("leaks", it.leaks);
      each("choices", it.choices);
    }
  };

  struct Event {
    EventKind kind = EventKind::sailed;
    Seat seat;
    std::vector<Coord> hexes;
    std::optional<std::string> name;  ///< Of a weapon, a part or an event.
    std::optional<Seat> other;
    std::optional<LogEntry> entry;

    static void members(auto& it, auto each) {
      each("kind", it.kind);
      each("seat", it.seat);
      each("hexes", it.hexes);
      each("name", it.name);
      each("other", it.other);
      each("entry", it.entry);
    }
  };
};

/// Null if the seat has none.
template <class State>
auto* ship_of(State& state, Seat seat) {
  const auto found = std::ranges::find(state.ships, seat, &Ship::seat);
  return found == state.ships.end() ? nullptr : &*found;
}

inline const Scene& scene_of(const Content& content, const OpenScene& open) {
  return *find_by_id(find_by_id(content.events, open.event)->scenes, open.scene);
}

}  // namespace hexmarch::voyage
