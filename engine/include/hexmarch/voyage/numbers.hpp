#pragma once

#include "hexmarch/voyage/types.hpp"

// Reading and changing a ship's numbers by the names that events use, and judging choices by them.
namespace hexmarch::voyage {

/// Halves round up.
inline int rounded(int tenths) { return (tenths + 5) / 10; }

inline void add_tenths(int& tenths, int change) {
  tenths = std::clamp(tenths + change, 0, most_tenths);
}

inline void add_to_crews(Ship& ship, Trait trait, int tenths) {
  for (ByName<Trait>& crew : ship.crews.values) add_tenths(crew[trait], tenths);
}

inline void add_to_part(Ship& ship, Part part, int change) {
  ship.parts[part] = std::clamp(ship.parts[part] + change, 0, sound_part);
}

template <NamedEnum Key>
std::optional<Key> named(std::string_view name) {
  const auto& names = names_of(Key{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Key>(found - names.begin());
}

/// Calls `visit(crew, trait)` for each that a name such as `marines.skill` or `all.faith` means.
template <class Visit>
void for_each_trait_named(std::string_view name, Visit visit) {
  const std::size_t dot = name.find('.');
  const std::optional<Trait> trait = named<Trait>(name.substr(dot + 1));
  if (!trait) return;
  for (std::size_t crew = 0; crew < crew_names.size(); ++crew) {
    if (name.starts_with("all.") || name.substr(0, dot) == crew_names.at(crew))
      visit(static_cast<Crew>(crew), *trait);
  }
}

/// As it is shown. Of `all`, the lowest.
inline int number_named(const Ship& ship, std::string_view name) {
  if (const auto cargo = named<Cargo>(name)) return rounded(ship.cargo[*cargo]);
  if (const auto part = named<Part>(name)) return ship.parts[*part];
  if (const auto weapon = named<Weapon>(name)) return ship.barrages[*weapon];
  int lowest = most_tenths;
  for_each_trait_named(
      name, [&](Crew crew, Trait trait) { lowest = std::min(lowest, ship.crews[crew][trait]); });
  return rounded(lowest);
}

inline void change_trait(ByName<Trait>& crew, Trait trait, int change, int recruit_skill) {
  const int old_hands = crew[Trait::numbers];
  add_tenths(crew[trait], 10 * change);
  const int hands = crew[Trait::numbers];
  if (hands <= old_hands) return;
  const int skill = (old_hands * crew[Trait::skill]) + ((hands - old_hands) * 10 * recruit_skill);
  crew[Trait::skill] = (skill + (hands / 2)) / hands;
}

/// `charters` are no number of the ship's, and are left to the caller.
inline void change_number(Ship& ship, std::string_view name, int change, int recruit_skill = 0) {
  if (const auto cargo = named<Cargo>(name)) add_tenths(ship.cargo[*cargo], 10 * change);
  if (const auto part = named<Part>(name)) add_to_part(ship, *part, change);
  if (const auto weapon = named<Weapon>(name))
    ship.barrages[*weapon] = std::clamp(ship.barrages[*weapon] + change, 0, most_barrages);
  for_each_trait_named(name, [&](Crew crew, Trait trait) {
    change_trait(ship.crews[crew], trait, change, recruit_skill);
  });
}

inline void pay(Ship& ship, const Choice& choice) {
  for (const auto& [name, amount] : choice.cost) change_number(ship, name, -amount);
}

inline int charters_of(const Outcome& outcome) {
  const auto found = outcome.change.find("charters");
  return found == outcome.change.end() ? 0 : found->second;
}

inline int rating_of(const Ship& ship, Crew crew) {
  const auto shown = [&](Trait trait) { return rounded(ship.crews[crew][trait]); };
  const int sum = (2 * shown(Trait::skill)) + shown(Trait::numbers) + shown(Trait::energy) +
                  shown(Trait::health);
  return rounded(2 * sum);
}

inline int chance_of(const Ship& ship, const Check& check) {
  const int faith = rounded(ship.crews[check.crew][Trait::faith]);
  const int flight = check.flee && ship.pace == Pace::press ? 20 : 0;
  const int lead = rating_of(ship, check.crew) - check.difficulty;
  return std::clamp(50 + (10 * lead) + (5 * (faith - 7)) + flight, 5, 95);
}

inline std::optional<Closed> find_too_little(const Ship& ship, const Amounts& amounts) {
  for (const auto& [name, least] : amounts) {
    if (number_named(ship, name) < least) return Closed{Lack::number, name, least};
  }
  return std::nullopt;
}

/// A station comes last, since it alone can be put right in this turn.
inline std::optional<Closed> find_lack(const Ship& ship, const Needs& needs,
                                       const Amounts& cost = {}) {
  if (needs.flag && std::ranges::count(ship.flags, *needs.flag) == 0)
    return Closed{Lack::flag, *needs.flag};
  if (auto closed = find_too_little(ship, needs.least)) return closed;
  if (auto closed = find_too_little(ship, cost)) return closed;
  if (needs.station && !ship.mans(*needs.station))
    return Closed{Lack::station, std::string(name_of(*needs.station))};
  return std::nullopt;
}

inline std::vector<Prospect> prospects_of(const Content& content, const Ship& ship) {
  std::vector<Prospect> prospects;
  if (!ship.dialogue) return prospects;
  for (const Choice& choice : scene_of(content, *ship.dialogue).choices) {
    const auto chance = choice.check ? std::optional(chance_of(ship, *choice.check)) : std::nullopt;
    prospects.push_back({choice.id, chance, find_lack(ship, choice.needs, choice.cost)});
  }
  return prospects;
}

}  // namespace hexmarch::voyage
