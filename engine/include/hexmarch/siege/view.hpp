#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "hexmarch/siege/building.hpp"

// What players are shown before a wave. Nothing in a siege is secret.
namespace hexmarch::siege {

inline constexpr int waves_shown = 3;

inline Assault assault_on(const Map& map, const Siege::Rules& rules, std::size_t seats) {
  return {content_of(rules.version), rules, static_cast<int>(seats),
          static_cast<int>(map.roads().size())};
}

inline Siege::Seen view_for(Siege, const Looking<Siege>& looking) {
  const auto& [at, rules, state] = looking;
  const Assault assault = assault_on(at.map, rules, state.seats.size());
  Siege::Seen seen{state.lives,
                   state.seats,
                   with_ranges(assault.content, at.map.derived<Field>(), state.towers),
                   {}};

  const int first = at.view.turn.number;
  const int last = state.lives > 0 ? std::min(rules.last_wave(), first + waves_shown - 1) : 0;
  for (int wave = first; wave <= last; ++wave) {
    ComingWave& coming = seen.coming.emplace_back(ComingWave{wave, assault.kind_of(wave).pay, {}});
    for (int road = 0; road < assault.roads; ++road)
      coming.roads.push_back(assault.packs_of(wave, road));
  }
  return seen;
}

/// False for an onlooker, and for a seat that the game lacks.
inline bool is_defender(const Drafting<Siege>& draft) {
  return std::ranges::count(draft.seen.seats, draft.at.seat, &Defender::seat) > 0;
}

/// The field as a draft and the others' saved lists would leave it for the wave.
struct Outlook : Built {
  Siege::State state;
};

inline Outlook outlook_of(const Drafting<Siege>& draft) {
  Lists lists;
  if (draft.at.saved_lists != nullptr) {
    for (const auto& [seat, list] : *draft.at.saved_lists) {
      for (auto& one : own_orders_in<Siege>(list)) lists[seat].push_back(std::move(one.order));
    }
  }
  lists[draft.at.seat].clear();
  for (const auto& one : draft.orders) lists[draft.at.seat].push_back(one.order);

  const Siege::Seen& seen = draft.seen;
  Siege::State state{seen.lives, seen.seats, {seen.towers.begin(), seen.towers.end()}};
  Built built = carry_out(content_of(draft.rules.version), draft.at.map.grid(), lists, state);
  return {std::move(built), std::move(state)};
}

inline int mana_left(const Content& content, Outlook& outlook, Seat seat) {
  int mana = defender_of(outlook.state, seat).mana;
  for (const PlannedSpell& one : outlook.spells)
    mana -= one.seat == seat ? find_by_id(content.spells, one.spell)->mana : 0;
  return mana;
}

inline std::vector<Effect> foresee(Siege, const Drafting<Siege>& /*draft*/) { return {}; }

inline Siege::Forecast forecast(Siege, const Drafting<Siege>& draft) {
  if (!is_defender(draft)) return {};
  const Situation& at = draft.at;
  const Field& field = at.map.derived<Field>();
  const Assault assault = assault_on(at.map, draft.rules, draft.seen.seats.size());
  const Content& content = assault.content;
  Outlook outlook = outlook_of(draft);
  Siege::Forecast forecast{defender_of(outlook.state, at.seat).gold,
                           mana_left(content, outlook, at.seat),
                           with_ranges(content, field, outlook.state.towers),
                           outlook.spells,
                           outlook.lost_sites[at.seat],
                           {}};
  if (!at.wants_trial || draft.seen.coming.empty()) return forecast;

  const Wave wave = make_wave(assault, at.view.turn.number);
  const std::vector<Armed> towers = arm(field, posts_of(content, field, outlook.state.towers));
  WaveRun run(field, wave, towers, waiting_spells(content, field, outlook.spells),
              Dice(static_cast<std::uint64_t>(at.view.turn.number)));
  run.play();
  const std::vector<int> lost = run.lives_lost_by_road();
  forecast.trial = {lost, std::max(0, draft.seen.lives - std::reduce(lost.begin(), lost.end()))};
  return forecast;
}

/// Whether this list and another's saved one build on one hex.
inline bool clashes(Siege, const Drafting<Siege>& draft) {
  if (!is_defender(draft)) return false;
  Outlook outlook = outlook_of(draft);
  const auto is_own = [&](Coord hex) {
    return std::ranges::find(outlook.state.towers, hex, &Tower::hex)->seat == draft.at.seat;
  };
  return std::ranges::any_of(outlook.lost_sites, [&](const auto& lost) {
    return lost.first == draft.at.seat || std::ranges::any_of(lost.second, is_own);
  });
}

}  // namespace hexmarch::siege
