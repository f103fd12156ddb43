#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "hexmarch/siege/view.hpp"

namespace hexmarch::siege {

namespace detail {

/// Writes the changes of a value into one of a walk's lists.
struct Changes {
  int tick = 0;
  int value = 0;

  void note(std::vector<int>& list, int now, int next) {
    if (next == value) return;
    list.insert(list.end(), {now - tick, next});
    *this = {now, next};
  }
};

/// Plays a wave, and notes all that playing it back needs.
inline Siege::Event play_and_record(WaveRun& run, const Wave& wave,
                                    const std::vector<Tower>& towers) {
  Siege::Event event;
  std::vector<std::array<Changes, 3>> changes;
  for (const Arrival& one : wave.arrivals) {
    event.creeps.push_back(
        {one.trait->id, one.is_boss(), static_cast<int>(one.road), one.health, 0, one.tick});
    changes.push_back({{{one.tick, 0}, {one.tick, 100}, {one.tick, 0}}});
  }
  for (const Tower& tower : towers) event.towers.push_back({tower});
  std::vector<int> last_shots(towers.size());

  const auto on_shot = [&](std::size_t tower, std::span<const std::size_t> hit) {
    std::vector<int>& shots = event.towers[tower].shots;
    shots.push_back(run.now() - std::exchange(last_shots[tower], run.now()));
    shots.push_back(static_cast<int>(hit.size()));
    for (const std::size_t creep : hit) shots.push_back(static_cast<int>(creep));
  };
  const auto on_tick = [&](std::span<const std::size_t> walking) {
    for (const std::size_t index : walking) {
      const Creep& creep = run.creeps()[index];
      Walk& walk = event.creeps[index];
      auto& [step, health, state] = changes[index];
      step.note(walk.steps, run.now(), creep.step);
      health.note(walk.healths, run.now(),
                  static_cast<int>(((creep.left * 100) + creep.health - 1) / creep.health));
      state.note(walk.states, run.now(), creep.conditions_after(run.now()));
      walk.leaves = run.now();
      if (creep.has_got_through()) walk.lives = creep.lives;
    }
  };
  run.play(on_shot, on_tick);
  event.ticks = run.now();
  event.lost = run.lives_lost_by_road();
  return event;
}

inline void credit_towers(const WaveRun& run, const std::vector<Armed>& armed, Siege::State& state,
                          Siege::Event& event) {
  for (std::size_t index = 0; index < armed.size(); ++index) {
    const Working& done = run.working()[index];
    Deeds& deeds = event.towers[index];
    deeds.damage =
        static_cast<int>(std::min<std::int64_t>(done.damage, std::numeric_limits<int>::max()));
    deeds.kills = done.kills;
    state.towers[index].damage = deeds.damage;
    defender_of(state, deeds.seat).mana += done.shots * armed[index].numbers->mana;
    if (armed[index].group.size() < 2) continue;
    for (const std::size_t member : armed[index].group)
      event.towers[member].leader = static_cast<int>(index);
  }
}

}  // namespace detail

inline void step(Siege, Phase /*phase*/, Resolving<Siege>& turn) {
  Siege::State& state = turn.state;
  const Field& field = turn.map.derived<Field>();
  const Assault assault = assault_on(turn.map, turn.rules, state.seats.size());
  const Content& content = assault.content;
  const int number = std::min(turn.position.turn.number, turn.rules.last_wave());

  const Built built = carry_out(content, field.grid, turn.orders, state);
  const std::vector<Defender> before = state.seats;
  const Wave wave = make_wave(assault, number);
  const std::vector<Armed> armed = arm(field, posts_of(content, field, state.towers));
  WaveRun run(field, wave, armed, waiting_spells(content, field, built.spells), turn.dice(0));
  Siege::Event event = detail::play_and_record(run, wave, state.towers);
  detail::credit_towers(run, armed, state, event);

  for (const Waiting& spell : run.spells()) {
    const CastSpell& cast =
        event.spells.emplace_back(CastSpell{built.spells[event.spells.size()], spell.cast_in});
    if (cast.tick) defender_of(state, cast.seat).mana -= spell.kind->mana;
  }
  int bounties = 0;
  for (const Creep& creep : run.creeps()) bounties += creep.is_alive() ? 0 : creep.body->bounty;
  const int gold = assault.kind_of(number).pay + (bounties / assault.roads);
  for (Defender& own : state.seats) {
    own.gold += gold;
    own.mana = std::min(content.mana.most, own.mana + content.mana.per_wave);
    event.incomes.push_back({own.seat, gold, own.mana - before[event.incomes.size()].mana});
  }

  state.lives = std::max(0, state.lives - std::reduce(event.lost.begin(), event.lost.end()));
  event.wave = number;
  event.lives = state.lives;
  turn.tell({.all = true}, event);
}

/// `next` is the turn that would open.
inline std::optional<Ending> ending_of(Siege, const Siege::Rules& rules, const Siege::State& state,
                                       Turn next) {
  if (state.lives == 0) return Ending::fallen;
  return next.number > rules.last_wave() ? std::optional(Ending::held) : std::nullopt;
}

}  // namespace hexmarch::siege
