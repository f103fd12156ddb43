#pragma once

#include <map>
#include <memory>
#include <vector>

#include "game/games.hpp"
#include "game/turn_state.hpp"
#include "hexmarch/record.hpp"

// Reading a game's turns, each as one seat may know it. `nobody` is an onlooker.
namespace hexmarch::server {

struct SeatView {
  GameRef game;
  MapRef map;
  std::shared_ptr<const View> view;
  Seat seat;

  [[nodiscard]] Situation situation() const { return {*map, game->setup->rules, *view, seat}; }
};

struct SeenTurn {
  MapRef map;
  Seed seed;
  Instant resolved_at;
  SeenReport seen;
  std::optional<std::string> secret_seed_hash;
  std::optional<Seed> secret_seed;  ///< Once the game is over.
};

/// Each refuses a turn that the game has not reached, or not resolved.
void require_reached(const Game& game, Turn turn);
void require_resolved(const Game& game, Turn turn);

/// Reads on the store's threads for a lease's purpose, and counts that against its account.
template <Borrowing Work>
auto read_under(Store& store, const Lease& lease, Work work) {
  const bool is_for_turn = lease.purpose() == Purpose::turn;
  const auto for_request = lease.is_small() ? Store::ReadKind::usual : Store::ReadKind::lengthy;
  return store.read(lease.metered(work), is_for_turn ? Store::ReadKind::for_turn : for_request);
}

Task<MapRef> map_of(Games& games, const Lease& lease, GameRef game);
Task<SeatView> view_of_turn(Games& games, const Lease& lease, GameRef game, Turn turn, Seat seat);
Task<SeenTurn> report_of_turn(Games& games, const Lease& lease, GameRef game, Turn turn, Seat seat);

using OnStandings = std::function<void(Turn, const std::vector<Standing>&)>;
using OnSnapshots = std::function<void(Turn, const std::vector<Snapshot>&)>;

/// Each calls back on a worker, turn by turn. Under fog, places are 0 and rivals are left out.
Task<> visit_history(Games& games, const Lease& lease, GameRef game, Seat seat,
                     const OnStandings& visit);
Task<> visit_intel(Games& games, const Lease& lease, GameRef game, Seat seat,
                   const OnSnapshots& visit);

/// Refuses while fog or secrets last.
void require_open_record(const Game& game);

/// A game's record, but for its turns.
Task<Record> record_without_turns(Games& games, const Lease& lease, GameRef game);

/// Calls back on a worker for each turn from `first` to before `end`. Throws if the game has been
/// rolled back since `game`.
Task<> visit_recorded_turns(Games& games, const Lease& lease, GameRef game, Turn first, Turn end,
                            const std::function<void(Turn, RecordedTurn)>& visit);

/// For this folder alone.
Task<TurnStateRef> load_turn_state(Games& games, const Lease& lease, GameRef game, Turn turn,
                                   std::vector<Seat> viewers);

}  // namespace hexmarch::server
