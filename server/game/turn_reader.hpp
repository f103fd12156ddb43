#pragma once

#include <functional>
#include <memory>

#include "base/fair_workers.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/record.hpp"
#include "model/administration.hpp"

namespace hexmarch::server {

class Games;
class Store;

struct SeatView {
  GameRef game;
  MapRef map;
  std::shared_ptr<const View> view;
  Seat seat;
  std::vector<Seat> spared;  ///< By truces. It is filled in only where orders are drafted.
  std::map<Seat, OrderList> saved_lists;  ///< The same, and only in a game without war.

  [[nodiscard]] Situation situation() const {
    return Situation(*map, game->setup->rules, *view, seat).keeping(spared).beside(saved_lists);
  }
};

struct SeenTurn {
  MapRef map;
  Seed seed;
  Instant resolved_at;
  SeenReport seen;
  std::optional<std::string> secret_seed_hash;
  std::optional<Seed> secret_seed;  ///< Once the game is over.
};

/// A seat's own list for a turn.
struct SavedList {
  OrderList orders;
  Submission submission;
  bool covered = false;  ///< The list is the computer's, for a seat that handed in none.
};

/// Reads a game's turns, each as one seat may know it. `nobody` is an onlooker.
class TurnReader {
 public:
  using OnStandings = std::function<void(Turn, const std::vector<Standing>&)>;
  using OnSnapshots = std::function<void(Turn, const std::vector<Snapshot>&)>;
  using OnReport = std::function<void(Turn, const Report&, const std::vector<Standing>&)>;
  using OnRecordedTurn = std::function<void(Turn, RecordedTurn)>;

  TurnReader(Store& store, const Games& games) : store_(store), games_(games) {}

  Task<MapRef> map_of(const Lease& lease, GameRef game);
  Task<SeatView> view_of_turn(const Lease& lease, GameRef game, Turn turn, Seat seat);
  Task<SeenTurn> report_of_turn(const Lease& lease, GameRef game, Turn turn, Seat seat);
  Task<SavedList> list_of_turn(GameRef game, Turn turn, Seat seat);
  /// Those of the open turn that every player may see: all in a game without war, and else none.
  Task<std::map<Seat, OrderList>> shared_lists_of(const Lease& lease, GameRef game);
  Task<std::vector<Announcement>> announcements_of(GameRef game);

  /// Each calls back on a worker, turn by turn. Under fog, places are 0 and rivals are left out.
  Task<> visit_history(const Lease& lease, GameRef game, Seat seat, const OnStandings& visit);
  Task<> visit_intel(const Lease& lease, GameRef game, Seat seat, const OnSnapshots& visit);

  /// A game's record, but for its turns.
  Task<Record> record_without_turns(const Lease& lease, GameRef game);
  /// Calls back on a worker for each turn from `first` to before `end`. Throws if the game has been
  /// rolled back since `game`.
  Task<> visit_recorded_turns(const Lease& lease, GameRef game, Turn first, Turn end,
                              const OnRecordedTurn& visit);
  /// The same with each turn's report and the standings that it led to, in a finished game.
  Task<> visit_whole_reports(const Lease& lease, GameRef game, Turn first, Turn end,
                             const OnReport& visit);

 private:
  Store& store_;
  const Games& games_;
};

}  // namespace hexmarch::server
