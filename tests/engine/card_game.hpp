#pragma once

#include <hexmarch/cards/cards.hpp>

#include "engine/test_game.hpp"

namespace hexmarch::testing {

using cards::Cards;
using Ids = std::vector<std::string>;

/// Open land of 15 by 7. Red has the three columns on the left, and blue the next three.
class CardGame : public TestGame {
 public:
  explicit CardGame(Ruleset classic = {})
      : TestGame{"...............", "...............", "...............", "...............",
                 "...............", "...............", "..............."} {
    rules = std::move(classic);
    rules.supply.open = 20;
    for (int row = 0; row < 7; ++row) {
      give_span(red, {0, row}, {2, row});
      give_span(blue, {3, row}, {5, row});
    }
    give(green, {{14, 6}});
    start_with<Cards>();
  }

  [[nodiscard]] Cards::State state() const {
    return from_plain<Cards::State>(position.expansions.at("cards"));
  }
  [[nodiscard]] Cards::Seen cards_seen_by(Seat seat) const {
    return from_plain<Cards::Seen>(view(seat).expansions.at("cards"));
  }

  template <class Edit>
  void edit(Seat seat, Edit edit_holder) {
    Cards::State edited = state();
    edit_holder(*std::ranges::find(edited.seats, seat, &cards::Holder::seat));
    position.expansions["cards"] = to_plain(edited);
  }

  /// Puts the card in the seat's hand, in place of its first, and orders it played.
  void play_card(Seat seat, const std::string& card, Coord at, std::optional<Coord> toward = {}) {
    edit(seat, [&](cards::Holder& holder) { holder.hand.front() = card; });
    orders.lists[seat].emplace_back(to_order(Cards::Play{card, at, toward}));
  }

  /// What the last turn's strikes fired at a side.
  [[nodiscard]] Strike strike_on(Coord at, Seat seat) const {
    const auto found = std::ranges::find_if(
        report.strikes, [&](const Strike& one) { return one.hex == hex(at) && one.seat == seat; });
    return found == report.strikes.end() ? Strike{} : *found;
  }

  /// Such as "played 1 volley", of the last turn.
  [[nodiscard]] Ids events_seen_by(Seat seat) const {
    Ids told;
    for (const ExpansionEvent& plain : seen_by(seat).report.events) {
      const auto event = from_plain<Cards::Event>(plain.values);
      told.push_back(std::string(cards::event_kind_names.at(static_cast<std::size_t>(event.kind))) +
                     " " + std::to_string(event.seat.number) +
                     (event.card ? " " + event.card->card : ""));
    }
    return told;
  }

  /// Such as "moat 2", with the turns left; a hidden trap is "? 5".
  [[nodiscard]] Ids on_map_for(Seat seat) const {
    const Cards::Seen seen = cards_seen_by(seat);
    Ids known;
    known.reserve(seen.in_play.size() + seen.traps.size());
    for (const auto& one : seen.in_play)
      known.push_back(one.card + " " + std::to_string(one.turns_left));
    for (const auto& one : seen.traps) known.push_back("? " + std::to_string(one.turns_left));
    return known;
  }
};

}  // namespace hexmarch::testing
