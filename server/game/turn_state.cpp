#include "game/turn_state.hpp"

#include <mutex>

#include "store/codec.hpp"
#include "store/leased_read.hpp"

namespace hexmarch::server {

namespace {

// NOLINTNEXTLINE(misc-no-recursion): a value is only as deep as the type that it was made from.
std::size_t count_values(const PlainValue& value) {
  std::size_t count = 1;
  if (std::holds_alternative<Shared<PlainValue::List>>(value.content)) {
    for (const PlainValue& item : value.list()) count += count_values(item);
  } else if (std::holds_alternative<Shared<PlainValue::Object>>(value.content)) {
    for (const auto& member : value.object()) count += count_values(member.value);
  }
  return count;
}

std::size_t bytes_of_expansions(const View& view) {
  std::size_t total = 0;
  for (const Effect& effect : view.effects.all()) total += 200 + (64 * effect.hexes.size());
  for (const auto& [name, seen] : view.expansions) total += 100 * count_values(seen);
  return total;
}

}  // namespace

std::size_t TurnState::bytes() const {
  const auto hexes = static_cast<std::size_t>(map->size());
  std::size_t total = hexes * (56 + (20 * views.size()));
  for (const auto& [seat, view] : views) total += view.blocks.all().size() * (sizeof(Block) + 16);
  for (const auto& [seat, view] : views) total += bytes_of_expansions(view);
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
  return std::make_shared<const Map>(Map(stored.layout, stored.rows).with_roads(stored.roads));
}

Task<MapRef> load_map_of(Store& store, const Lease& lease, GameRef game) {
  const StoredMap stored = co_await read_under(
      store, lease, [&](Db& db) { return store::load_map(db, game->setup->number); });
  co_return co_await lease.run([&] { return unpack_map(stored.terrain); });
}

Task<TurnStateRef> load_turn_state(Store& store, const Lease& lease, GameRef game, MapRef map,
                                   Turn turn, std::vector<Seat> viewers) {
  if (!map) map = co_await load_map_of(store, lease, game);
  std::map<Seat, Blob> packed;
  const Blob position = co_await read_under(store, lease, [&](Db& db) {
    if (game->has_fog()) packed = store::load_memories(db, game->setup->number, turn);
    return store::load_position(db, game->setup->number, turn);
  });
  co_return co_await lease.run([&] {
    std::map<Seat, Memory> memories;
    for (const auto& [seat, memory] : packed) memories[seat] = unpack<Memory>(memory);
    return make_turn_state(*game, map, unpack<Position>(position), std::move(memories), viewers);
  });
}

}  // namespace hexmarch::server
