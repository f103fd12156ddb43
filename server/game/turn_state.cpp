#include "game/turn_state.hpp"

#include <mutex>

#include "store/codec.hpp"

namespace hexmarch::server {

std::size_t TurnState::bytes() const {
  const auto hexes = static_cast<std::size_t>(map->size());
  std::size_t total = hexes * (56 + (20 * views.size()));
  for (const auto& [seat, view] : views) total += view.blocks.all().size() * (sizeof(Block) + 16);
  for (const auto& [seat, memory] : memories) total += 2 * memory.size() * sizeof(Sighting);
  return total;
}

TurnStateRef make_turn_state(const Game& game, MapRef map, Position position,
                             std::map<Seat, Memory> memories, const std::vector<Seat>& viewers) {
  Ruleset rules = game.setup->rules;
  rules.fog = game.has_fog();  // It lifts at the end.
  TurnState state{std::move(map), std::move(position), std::move(memories), {}};
  state.views[nobody] = view_for(*state.map, rules, state.position, nobody, {});
  for (const Seat seat : viewers) {
    if (!game.has_views_by_seat() || seat == nobody) continue;
    state.views[seat] = view_for(*state.map, rules, state.position, seat, state.memories[seat]);
  }
  return std::make_shared<const TurnState>(std::move(state));
}

MapRef unpack_map(const Blob& terrain) {
  const auto stored = unpack<StoredTerrain>(terrain);
  return std::make_shared<const Map>(stored.layout, stored.rows);
}

std::shared_ptr<const OddsTable> odds_for(const Ruleset& rules) {
  static const auto classic = std::make_shared<const OddsTable>(Ruleset{});
  if (rules.chances == HitChances{} && rules.cap == classic->most()) return classic;

  constexpr std::size_t most_kept = 32;
  static std::mutex mutex;
  static std::map<std::pair<HitChances, int>, std::shared_ptr<const OddsTable>> tables;

  const std::pair key(rules.chances, rules.cap);
  {
    const std::scoped_lock lock(mutex);
    if (const auto known = tables.find(key); known != tables.end()) return known->second;
  }
  auto table = std::make_shared<const OddsTable>(rules);
  const std::scoped_lock lock(mutex);
  if (tables.size() >= most_kept) tables.clear();
  return tables[key] = std::move(table);
}

}  // namespace hexmarch::server
