#pragma once

#include "hexmarch/voyage/sailing.hpp"

namespace hexmarch::voyage {

namespace detail {

inline std::vector<GivenAdvice> advice_for(const Content& content, const Ship& ship) {
  constexpr int wary_below = 4;
  std::vector<GivenAdvice> given;
  if (!ship.dialogue) return given;
  const Scene& scene = scene_of(content, *ship.dialogue);
  for (const auto& [officer, choice] : scene.advice) {
    const std::string& safe = scene.safe_choice().id;
    const bool is_wary = rounded(ship.crews[officer][Trait::faith]) < wary_below && choice != safe;
    given.push_back({officer, is_wary ? safe : choice, is_wary});
  }
  return given;
}

/// Each port once, by its berth that is nearest as the crow flies. The nearest comes first.
inline std::vector<Berth> nearest_berths(const Situation& at, const Ship& ship) {
  constexpr std::size_t most = 40;
  const Grid& grid = at.map.grid();
  const Hex from = grid.at(ship.hex);
  std::vector<std::pair<int, Sea::Berth>> ranked;
  for (const Sea::Berth& berth : at.map.derived<Sea>().berths())
    ranked.emplace_back(grid.distance(from, berth.first), berth);
  std::ranges::sort(ranked);

  std::vector<Berth> berths;
  for (const auto& [distance, berth] : ranked) {
    const Coord port = grid.coord(berth.second);
    const bool is_ours = at.rules.allied(at.seat, at.view.owners[berth.second]);
    if (!is_ours && has_called_at(ship, port)) continue;
    if (std::ranges::count(berths, port, &Berth::port) == 0)
      berths.push_back({port, grid.coord(berth.first), is_ours});
    if (berths.size() == most) break;
  }
  return berths;
}

inline Ship without_stories(Ship ship) {
  ship.dialogue.reset();
  ship.flags.clear();
  ship.met.clear();
  ship.log = {};
  return ship;
}

}  // namespace detail

/// All that `check` reads, which spares each turn the rest.
inline Voyage::Seen view_for_check(Voyage, const Looking<Voyage>& looking) {
  const Ship* const own = ship_of(looking.state, looking.at.seat);
  return own != nullptr ? Voyage::Seen{.ship = *own} : Voyage::Seen{};
}

inline Voyage::Seen view_for(Voyage, const Looking<Voyage>& looking) {
  const Situation& at = looking.at;
  const Content& content = content_of(looking.rules.version);
  const auto sees = [&](Coord place) { return at.view.sees(at.map.grid().at(place)); };
  Voyage::Seen seen = view_for_check(Voyage{}, looking);
  for (const Ship& ship : looking.state.ships) {
    const bool is_ours = seen.ship && at.rules.allied(at.seat, ship.seat);
    if (ship.is_afloat() && (is_ours || sees(ship.hex)))
      seen.ships.push_back({ship.seat, ship.hex});
    if (is_ours && ship.seat != at.seat) seen.teammates.push_back(detail::without_stories(ship));
  }
  std::ranges::copy_if(looking.state.charters, std::back_inserter(seen.charters), sees);
  if (!seen.ship || !seen.ship->is_afloat()) return seen;

  const Ship& own = *seen.ship;
  ByName<Crew>& ratings = seen.ratings.emplace();
  for (std::size_t crew = 0; crew < crew_names.size(); ++crew)
    ratings.values.at(crew) = rating_of(own, static_cast<Crew>(crew));
  seen.advice = detail::advice_for(content, own);
  seen.choices = prospects_of(content, own);
  seen.berths = detail::nearest_berths(at, own);
  if (own.mans(Station::lamp)) seen.signals = looking.state.signals;
  return seen;
}

}  // namespace hexmarch::voyage
