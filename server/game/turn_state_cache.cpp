#include "game/turn_state_cache.hpp"

#include "game/turn_state.hpp"

namespace hexmarch::server {

void TurnStateCache::Slot::put(std::shared_ptr<const TurnState> state) {
  constexpr std::size_t most_uncounted_bytes = std::size_t{256} << 10U;
  constexpr std::size_t most_bytes = std::size_t{160} << 20U;
  drop();
  state_ = std::move(state);
  if (!state_ || state_->bytes() <= most_uncounted_bytes) return;

  counted_bytes_ = state_->bytes();
  cache_.bytes_ += counted_bytes_;
  std::list<Slot*>& slots = cache_.oldest_first_;
  place_ = slots.insert(slots.end(), this);
  while (cache_.bytes_ > most_bytes && slots.front() != this) slots.front()->drop();
}

void TurnStateCache::Slot::drop() {
  state_.reset();
  if (counted_bytes_ == 0) return;
  cache_.bytes_ -= std::exchange(counted_bytes_, 0);
  cache_.oldest_first_.erase(place_);
}

}  // namespace hexmarch::server
