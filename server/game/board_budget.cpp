#include "game/board_budget.hpp"

#include "game/board.hpp"

namespace hexmarch::server {

void BoardBudget::Slot::put(std::shared_ptr<const Board> board) {
  constexpr std::size_t most_uncounted_bytes = std::size_t{256} << 10U;
  constexpr std::size_t most_bytes = std::size_t{160} << 20U;
  drop();
  board_ = std::move(board);
  if (!board_ || board_->bytes() <= most_uncounted_bytes) return;

  counted_bytes_ = board_->bytes();
  budget_.bytes_ += counted_bytes_;
  std::list<Slot*>& slots = budget_.oldest_first_;
  place_ = slots.insert(slots.end(), this);
  while (budget_.bytes_ > most_bytes && slots.front() != this) slots.front()->drop();
}

void BoardBudget::Slot::drop() {
  board_.reset();
  if (counted_bytes_ == 0) return;
  budget_.bytes_ -= std::exchange(counted_bytes_, 0);
  budget_.oldest_first_.erase(place_);
}

}  // namespace hexmarch::server
