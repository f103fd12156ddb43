#pragma once

#include <cstddef>
#include <list>
#include <memory>

namespace hexmarch::server {

struct Board;

/// Bounds the memory that large boards take. One that is dropped is loaded again when it is needed.
class BoardBudget {
 public:
  /// Where a game keeps its board.
  class Slot {
   public:
    explicit Slot(BoardBudget& budget) : budget_(budget) {}
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot() { drop(); }

    [[nodiscard]] const std::shared_ptr<const Board>& get() const { return board_; }

    /// It may drop the boards that were put in longest ago.
    void put(std::shared_ptr<const Board> board);

   private:
    void drop();

    BoardBudget& budget_;
    std::shared_ptr<const Board> board_;
    std::size_t counted_bytes_ = 0;
    std::list<Slot*>::iterator place_;  ///< If any bytes are counted.
  };

 private:
  std::list<Slot*> oldest_first_;
  std::size_t bytes_ = 0;
};

}  // namespace hexmarch::server
