#include "ops/load.hpp"

namespace hexmarch::server {
namespace {

using Tenths = std::chrono::duration<std::int64_t, std::deci>;

constexpr std::chrono::seconds one_second{1};

/// A deadline's alarm waits behind unread requests, so these bound how late it is.
constexpr Load::Wait late_for_work{250};
constexpr Load::Wait late_for_orders{1000};

}  // namespace

Load::Ticket::Ticket(Load& load, Time start)
    : load_(load), count_(load.by_start_.try_emplace(std::chrono::ceil<Tenths>(start), 0).first) {
  ++count_->second;
}

Load::Ticket::~Ticket() {
  if (--count_->second == 0) load_.by_start_.erase(count_);
}

void Load::note_arrival(Time now, Wait unread_for) {
  if (unread_for < late_for_work) return;
  if (now - second_began_ >= one_second) {
    late_last_second_ = now - second_began_ < 2 * one_second ? late_this_second_ : 0;
    late_this_second_ = 0;
    second_began_ = now;
  }
  ++late_this_second_;
}

/// By the last whole second, so that the queue which a brief stall leaves is served in full.
bool Load::reads_too_slowly(Time now) const {
  return late_last_second_ >= max_waiting_ && now - second_began_ < one_second;
}

bool Load::admits_work(Time now, Wait unread_for) const {
  return waiting(now) < max_waiting_ && (unread_for < late_for_work || !reads_too_slowly(now));
}

bool Load::admits_orders(Time now, Wait unread_for) const {
  return waiting(now) / 4 < max_waiting_ &&
         (unread_for < late_for_orders || !reads_too_slowly(now));
}

bool Load::is_past_ceiling(Time now) const { return !admits_work(now, late_for_work); }

int Load::waiting(Time now) const {
  int count = 0;
  for (const auto& [start, requests] : by_start_) {
    if (now - start < one_second) break;
    count += requests;
  }
  return count;
}

}  // namespace hexmarch::server
