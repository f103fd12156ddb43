#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "hexmarch/cards/content.hpp"
#include "hexmarch/expansions/hooks.hpp"

namespace hexmarch::cards {

/// Which cards a seat may build its deck from.
enum class Decks : std::uint8_t { open, owned };
inline constexpr std::array<std::string_view, 2> decks_names{"open", "owned"};
constexpr const auto& names_of(Decks /*any*/) { return decks_names; }

/// A card that is not listed has rank 1.
struct Rank {
  std::string card;
  int rank = 1;

  static void members(auto& it, auto each) {
    each("card", it.card);
    each("rank", it.rank);
  }
};

inline int rank_in(const std::vector<Rank>& ranks, std::string_view card) {
  const auto found = std::ranges::find(ranks, card, &Rank::card);
  return found == ranks.end() ? 1 : found->rank;
}

/// One seat's cards that are not on the map.
struct Holder {
  Seat seat;
  std::vector<std::string> hand;
  std::vector<std::string> pile;  ///< By id: each draw picks from it at random.
  std::vector<std::string> used;
  std::vector<Rank> ranks;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("hand", it.hand);
    each("pile", it.pile);
    each("used", it.used);
    each("ranks", it.ranks);
  }
};

/// A card on the map.
struct Placed {
  Seat seat;
  std::string card;
  Coord hex;
  std::optional<Coord> toward;
  Turn turn{1};  ///< In which it was played.
  int rank = 1;
  std::vector<Coord> dispelled;  ///< The hexes that its shape has lost.
  bool sprung = false;           ///< Whether its triggered effects are spent.

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("card", it.card);
    each("hex", it.hex);
    each("toward", it.toward);
    each("turn", it.turn);
    each("rank", it.rank);
    each("dispelled", it.dispelled);
    each("sprung", it.sprung);
  }
};

struct InPlay : Placed {
  std::vector<Seat> seen_by;  ///< Under fog, the teams that have seen it, each by its first seat.

  static void members(auto& it, auto each) {
    Placed::members(it, each);
    each("seen_by", it.seen_by);
  }
};

struct Shown : Placed {
  int turns_left = 0;  ///< Counting the open one.

  static void members(auto& it, auto each) {
    Placed::members(it, each);
    each("turns_left", it.turns_left);
  }
};

/// All that a seat knows of a rival's trap.
struct HiddenTrap {
  Seat seat;
  int turns_left = 0;

  static void members(auto& it, auto each) {
    each("seat", it.seat);
    each("turns_left", it.turns_left);
  }
};

enum class EventKind : std::uint8_t { played, laid, sprung };
inline constexpr std::array<std::string_view, 3> event_kind_names{"played", "laid", "sprung"};
constexpr const auto& names_of(EventKind /*any*/) { return event_kind_names; }

struct Cards {
  static constexpr std::string_view name = "cards";
  static constexpr bool has_secrets = true;
  static constexpr bool can_end_deadlock = true;
  static constexpr std::array phases{Phase::before_moves, Phase::next_turn_opens};

  struct Rules {
    int version = newest_content;
    Decks decks = Decks::open;

    static void members(auto& it, auto each) {
      each("version", it.version);
      each("decks", it.decks);
    }
  };

  struct Setup {
    Deck deck;  ///< If it is empty, the seat gets a ready one at random.
    std::vector<Rank> ranks;

    static void members(auto& it, auto each) {
      each("deck", it.deck);
      each("ranks", it.ranks);
    }
  };

  struct State {
    std::vector<Holder> seats;    ///< Those still in.
    std::vector<InPlay> in_play;  ///< By turn, then seat.

    static void members(auto& it, auto each) {
      each("seats", it.seats);
      each("in_play", it.in_play);
    }
  };

  struct Seen {
    std::vector<std::string> hand;
    std::vector<std::string> pile;
    std::vector<std::string> used;
    std::vector<Rank> ranks;
    std::vector<Shown> in_play;
    std::vector<HiddenTrap> traps;

    static void members(auto& it, auto each) {
      each("hand", it.hand);
      each("pile", it.pile);
      each("used", it.used);
      each("ranks", it.ranks);
      each("in_play", it.in_play);
      each("traps", it.traps);
    }
  };

  struct Play {
    static constexpr std::string_view type = "play";
    std::string card;
    Coord hex;
    std::optional<Coord> toward;

    static void members(auto& it, auto each) {
      each("card", it.card);
      each("hex", it.hex);
      each("toward", it.toward);
    }
  };
  using Order = std::variant<Play>;

  struct Forecast {
    std::vector<Coord> hexes;  ///< The shape of the list's card.

    static void members(auto& it, auto each) { each("hexes", it.hexes); }
  };

  struct Event {
    EventKind kind = EventKind::played;
    Seat seat;
    std::optional<Placed> card;  ///< Nothing for `laid`, which all are told of a trap.

    static void members(auto& it, auto each) {
      each("kind", it.kind);
      each("seat", it.seat);
      each("card", it.card);
    }
  };
};

}  // namespace hexmarch::cards
