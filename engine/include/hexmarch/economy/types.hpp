#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "hexmarch/economy/content.hpp"
#include "hexmarch/expansions/hooks.hpp"

namespace hexmarch::economy {

/// Each seat's view lists every settlement, so their number is bounded.
inline constexpr int most_towns_and_cities = 1500;
inline constexpr int turns_of_prices = 30;
/// So that no sum overflows, however long a game lasts.
inline constexpr int most_cash = 1'000'000'000;

/// In tenths of the people.
struct Focus {
  int grow = 1;
  int farm = 4;
  int mine = 3;
  int build = 2;

  bool operator==(const Focus&) const = default;

  static void members(auto& it, auto each) {
    each("grow", it.grow);
    each("farm", it.farm);
    each("mine", it.mine);
    each("build", it.build);
  }
};

/// A town, a city, or a village on open land.
struct Settlement {
  Coord hex;
  int people = 0;
  std::optional<Seat> holder;  ///< When the turn opened.
  bool silo = false;
  bool bank = false;
  std::optional<Focus> focus;  ///< Its own, which is a secret.

  static void members(auto& it, auto each) {
    each("hex", it.hex);
    each("people", it.people);
    each("holder", it.holder);
    each("silo", it.silo);
    each("bank", it.bank);
    each("focus", it.focus);
  }
};

enum class Stance : std::uint8_t { stand, withdraw };
inline constexpr std::array<std::string_view, 2> stance_names{"stand", "withdraw"};
constexpr const auto& names_of(Stance /*any*/) { return stance_names; }

struct Unit {
  int id = 0;  ///< Ten times its seat, and the lowest number from 1 that was free.
  Seat seat;
  std::string kind;
  Coord hex;
  std::optional<Stance> stance;  ///< A secret. Unless set, it stands.

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("seat", it.seat);
    each("kind", it.kind);
    each("hex", it.hex);
    each("stance", it.stance);
  }
};

struct Wish {
  std::string thing;
  Coord hex;

  bool operator==(const Wish&) const = default;

  static void members(auto& it, auto each) {
    each("thing", it.thing);
    each("hex", it.hex);
  }
};

struct Queued {
  std::string thing;
  Coord hex;
  int progress = 0;

  static void members(auto& it, auto each) {
    each("thing", it.thing);
    each("hex", it.hex);
    each("progress", it.progress);
  }
};

struct Delivery {
  std::string good;
  int amount = 0;            ///< In lots.
  std::optional<Coord> hex;  ///< For units.
  Turn turn;                 ///< At whose end it comes.

  static void members(auto& it, auto each) {
    each("good", it.good);
    each("amount", it.amount);
    each("hex", it.hex);
    each("turn", it.turn);
  }
};

/// How the computer plays a seat.
enum class Style : std::uint8_t { mixed, growth, guns, fortress, trader };
inline constexpr std::array<std::string_view, 5> style_names{"mixed", "growth", "guns", "fortress",
                                                             "trader"};
constexpr const auto& names_of(Style /*any*/) { return style_names; }

/// All of one seat's that is its team's secret.
struct Stores {
  Seat seat;
  int cash = 0;
  int food = 0;
  int minerals = 0;
  bool hungry = false;
  Focus focus;  ///< Of each settlement that has none of its own.
  std::vector<Queued> queue;
  std::vector<Delivery> deliveries;
  Style style = Style::mixed;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("cash", it.cash);
    each("food", it.food);
    each("minerals", it.minerals);
    each("hungry", it.hungry);
    each("focus", it.focus);
    each("queue", it.queue);
    each("deliveries", it.deliveries);
    each("style", it.style);
  }
};

/// One good in the last turns, the latest last.
struct Prices {
  std::string good;
  std::vector<int> prices;
  std::vector<int> lots;  ///< That changed hands.

  static void members(auto& it, auto each) {
    each("good", it.good);
    each("prices", it.prices);
    each("lots", it.lots);
  }
};

enum class EventKind : std::uint8_t {
  marched,
  fled,
  lost,
  founded,
  built,
  delivered,
  hungry,
  wasted,
  bought,
  sold,
  priced
};
inline constexpr std::array<std::string_view, 11> event_kind_names{
    "marched", "fled",   "lost",   "founded", "built", "delivered",
    "hungry",  "wasted", "bought", "sold",    "priced"};
constexpr const auto& names_of(EventKind /*any*/) { return event_kind_names; }

struct Economy {
  static constexpr std::string_view name = "economy";
  static constexpr bool has_secrets = true;
  static constexpr bool can_end_deadlock = true;
  static constexpr std::array phases{Phase::before_moves, Phase::after_calamities,
                                     Phase::next_turn_opens};

  struct Rules {
    int version = newest_content;
    int most_gold = 0;  ///< That a seat may turn into cash.

    static void members(auto& it, auto each) {
      each("version", it.version);
      each("most_gold", it.most_gold);
    }
  };

  struct Setup {
    Style style = Style::mixed;
    int gold = 0;  ///< Each adds 1 to the seat's first cash.

    static void members(auto& it, auto each) {
      each("style", it.style);
      each("gold", it.gold);
    }
  };

  struct State {
    std::vector<Stores> stores;           ///< Of the seats still in.
    std::vector<Settlement> settlements;  ///< By index.
    std::vector<Unit> units;
    std::vector<Prices> market;

    static void members(auto& it, auto each) {
      each("stores", it.stores);
      each("settlements", it.settlements);
      each("units", it.units);
      each("market", it.market);
    }
  };

  using Seen = State;

  struct SetFocus {
    static constexpr std::string_view type = "focus";
    std::optional<Coord> hex;
    std::optional<int> grow;
    std::optional<int> farm;
    std::optional<int> mine;
    std::optional<int> build;

    static void members(auto& it, auto each) {
      each("hex", it.hex);
      each("grow", it.grow);
      each("farm", it.farm);
      each("mine", it.mine);
      each("build", it.build);
    }
  };

  struct Build {
    static constexpr std::string_view type = "build";
    std::vector<Wish> queue;

    static void members(auto& it, auto each) { each("queue", it.queue); }
  };

  struct Hire {
    static constexpr std::string_view type = "hire";
    int work = 0;

    static void members(auto& it, auto each) { each("work", it.work); }
  };

  struct March {
    static constexpr std::string_view type = "march";
    int unit = 0;
    Coord to;

    static void members(auto& it, auto each) {
      each("unit", it.unit);
      each("to", it.to);
    }
  };

  struct SetStance {
    static constexpr std::string_view type = "stance";
    int unit = 0;
    Stance stance = Stance::stand;

    static void members(auto& it, auto each) {
      each("unit", it.unit);
      each("stance", it.stance);
    }
  };

  struct Settle {
    static constexpr std::string_view type = "settle";
    int unit = 0;

    static void members(auto& it, auto each) { each("unit", it.unit); }
  };

  struct Buy {
    static constexpr std::string_view type = "buy";
    std::string good;
    int amount = 0;
    int price = 0;
    std::optional<Coord> hex;

    static void members(auto& it, auto each) {
      each("good", it.good);
      each("amount", it.amount);
      each("price", it.price);
      each("hex", it.hex);
    }
  };

  struct Sell {
    static constexpr std::string_view type = "sell";
    std::string good;
    std::optional<int> amount;
    std::optional<int> unit;
    int price = 0;

    static void members(auto& it, auto each) {
      each("good", it.good);
      each("amount", it.amount);
      each("unit", it.unit);
      each("price", it.price);
    }
  };

  using Order = std::variant<SetFocus, Build, Hire, March, SetStance, Settle, Buy, Sell>;

  /// What one settlement gives in a turn.
  struct Yield {
    Coord hex;
    int soil = 0;
    int ore = 0;
    int food = 0;  ///< Less what its people eat.
    int minerals = 0;
    int work = 0;
    int tax = 0;
    int growth = 0;

    static void members(auto& it, auto each) {
      each("hex", it.hex);
      each("soil", it.soil);
      each("ore", it.ore);
      each("food", it.food);
      each("minerals", it.minerals);
      each("work", it.work);
      each("tax", it.tax);
      each("growth", it.growth);
    }
  };

  struct Due {
    std::string thing;
    Coord hex;
    int progress = 0;
    std::optional<Turn> done_on;  ///< Nothing if it is not done soon.

    static void members(auto& it, auto each) {
      each("thing", it.thing);
      each("hex", it.hex);
      each("progress", it.progress);
      each("done_on", it.done_on);
    }
  };

  /// If no hex changes hands, and every offer is filled at its own price.
  struct Forecast {
    int fuel = 0;
    int cost = 0;           ///< With bids and hired work.
    std::vector<int> drop;  ///< The indexes of orders to leave out, if it costs too much.
    int cash = 0;           ///< This and the next two are the stores when the next turn opens.
    int food = 0;
    int minerals = 0;
    int cap = 0;
    int wasted_food = 0;
    int wasted_minerals = 0;
    int work = 0;
    std::optional<Turn> hungry_on;
    std::vector<Yield> settlements;
    std::vector<Due> queue;

    static void members(auto& it, auto each) {
      each("fuel", it.fuel);
      each("cost", it.cost);
      each("drop", it.drop);
      each("cash", it.cash);
      each("food", it.food);
      each("minerals", it.minerals);
      each("cap", it.cap);
      each("wasted_food", it.wasted_food);
      each("wasted_minerals", it.wasted_minerals);
      each("work", it.work);
      each("hungry_on", it.hungry_on);
      each("settlements", it.settlements);
      each("queue", it.queue);
    }
  };

  struct Event {
    EventKind kind = EventKind::built;
    std::optional<Seat> seat;
    std::string thing;  ///< Or good.
    std::optional<Coord> hex;
    int amount = 0;
    int price = 0;
    std::optional<Coord> from;  ///< Of a unit that moved.

    static void members(auto& it, auto each) {
      each("kind", it.kind);
      each("seat", it.seat);
      each("thing", it.thing);
      each("hex", it.hex);
      each("amount", it.amount);
      each("price", it.price);
      each("from", it.from);
    }
  };
};

}  // namespace hexmarch::economy
