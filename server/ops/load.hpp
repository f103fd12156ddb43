#pragma once

#include <chrono>
#include <cstdint>
#include <map>

namespace hexmarch::server {

/// Knows when the server is past its ceiling. Whichever resource runs out, the sign is the same:
/// many requests have each waited long. A burst that is served quickly is no sign, and nor are a
/// few heavy requests.
class Load {
  using Time = std::chrono::steady_clock::time_point;
  using Counts = std::map<Time, int>;

 public:
  /// A request that is being served.
  class Ticket {
   public:
    Ticket(Load& load, Time start)
        : load_(load), count_(load.by_start_.try_emplace(std::chrono::ceil<Tick>(start), 0).first) {
      ++count_->second;
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() {
      if (--count_->second == 0) load_.by_start_.erase(count_);
    }

   private:
    Load& load_;
    Counts::iterator count_;
  };

  explicit Load(int max_waiting) : max_waiting_(max_waiting) {}

  /// The requests that have taken over a second so far.
  [[nodiscard]] int waiting(Time now) const {
    int count = 0;
    for (const auto& [start, requests] : by_start_) {
      if (now - start < std::chrono::seconds(1)) break;
      count += requests;
    }
    return count;
  }

  [[nodiscard]] bool admits_work(Time now) const { return waiting(now) < max_waiting_; }

  /// Orders are refused last, since turns end whether or not they were saved.
  [[nodiscard]] bool admits_orders(Time now) const { return waiting(now) < 4 * max_waiting_; }

 private:
  using Tick = std::chrono::duration<std::int64_t, std::deci>;

  int max_waiting_;
  Counts by_start_;
};

}  // namespace hexmarch::server
