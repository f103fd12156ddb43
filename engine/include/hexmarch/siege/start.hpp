#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "hexmarch/roads.hpp"
#include "hexmarch/siege/view.hpp"

namespace hexmarch::siege {

/// Besides these, the id of a last kind is a style: that tower alone.
inline constexpr std::array<std::string_view, 4> style_names{"random", "physical", "magical",
                                                             "no_spells"};

inline bool is_style(const Content& content, std::string_view style) {
  const TowerKind* const kind = find_by_id(content.towers, style);
  return kind != nullptr ? kind->is_last() : std::ranges::count(style_names, style) > 0;
}

inline void validate(Siege, const Siege::Rules& rules) {
  using hexmarch::detail::require_between;
  require_between("waves", rules.waves.value_or(1), 1, usual_waves);
  require_between("gold", rules.gold.value_or(0), 0, most_gold_at_start);
  require_between("lives", rules.lives.value_or(1), 1, 1000);
}

inline void validate(Siege, const Siege::Rules& rules, const Siege::Setup& setup) {
  if (setup.style.empty() || is_style(content_of(rules.version), setup.style)) return;
  throw InvalidInput(Text("server.siege.unknownStyle"));
}

inline void validate_map(Siege, const Map& map) {
  if (map.roads().empty()) throw InvalidInput(Text("server.siege.noRoads"));
  if (const auto faults = find_road_faults(map); !faults.empty())
    throw InvalidInput(faults.front().message);
}

/// A scenario's state.
inline void validate(Siege, const Map& map, const Position& position, const Siege::Rules& rules,
                     const Siege::State& state) {
  using hexmarch::detail::require_between;
  const Content& content = content_of(rules.version);
  require_between("turn", position.turn.number, 1, rules.last_wave());
  require_between("lives", state.lives, 1,
                  assault_on(map, rules, state.seats.size()).lives_at_start());
  if (!std::ranges::equal(state.seats, position.careers, {}, &Defender::seat, &Career::seat))
    throw InvalidInput(Text("server.siege.state.seats"));
  for (const Defender& own : state.seats) {
    require_between("gold", own.gold, 0, 1'000'000);
    require_between("mana", own.mana, 0, content.mana.most);
    validate(Siege{}, rules, Siege::Setup{own.style});
    require_between("towers",
                    static_cast<int>(std::ranges::count(state.towers, own.seat, &Tower::seat)), 0,
                    most_towers);
  }
  Hex last{-1};
  for (const Tower& tower : state.towers) {
    const auto [kind, level] = tower.grade(content);
    const Hex hex = map.grid().at(tower.hex);
    if (kind == nullptr || level < 1 || level > kind->most_level() || tower.seat.number < 1 ||
        tower.seat.number > std::ssize(state.seats) || hex <= std::exchange(last, hex) ||
        !is_site(map, map.derived<Field>(), hex))
      throw InvalidInput(Text("server.siege.state.tower", {{"hex", to_string(tower.hex)}}));
  }
}

inline bool adopt_style(Siege, const Siege::Rules& rules, std::string_view style,
                        Siege::Setup& setup) {
  if (!is_style(content_of(rules.version), style)) return false;
  setup.style = style;
  return true;
}

inline Siege::State start(Siege, const Starting<Siege>& game) {
  validate_map(Siege{}, game.map);
  const Assault assault = assault_on(game.map, game.rules, game.position.careers.size());
  const Content& content = assault.content;
  Siege::State state{.lives = assault.lives_at_start()};
  for (const Career& career : game.position.careers)
    state.seats.push_back({career.seat, game.rules.gold.value_or(content.gold), content.mana.start,
                           game.setup_of(career.seat).style});
  return state;
}

}  // namespace hexmarch::siege
