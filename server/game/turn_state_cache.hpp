#pragma once

#include <cstddef>
#include <list>
#include <memory>

namespace hexmarch::server {

struct TurnState;

/// Bounds the memory that large turn states take. One that is dropped is loaded again when it is
/// needed.
class TurnStateCache {
 public:
  /// Where a game keeps its open turn's state.
  class Slot {
   public:
    explicit Slot(TurnStateCache& cache) : cache_(cache) {}
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot() { drop(); }

    [[nodiscard]] const std::shared_ptr<const TurnState>& get() const { return state_; }

    /// It may drop the states that were put in longest ago.
    void put(std::shared_ptr<const TurnState> state);

   private:
    void drop();

    TurnStateCache& cache_;
    std::shared_ptr<const TurnState> state_;
    std::size_t counted_bytes_ = 0;
    std::list<Slot*>::iterator place_;  ///< If any bytes are counted.
  };

 private:
  std::list<Slot*> oldest_first_;
  std::size_t bytes_ = 0;
};

}  // namespace hexmarch::server
