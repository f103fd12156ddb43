#pragma once

#include <chrono>
#include <cstdint>
#include <map>

namespace hexmarch::server {

/// Knows when the server is past its ceiling. When the disk or the workers run out, many requests
/// are long in being served. When the network thread does, they lie unread in the kernel instead.
/// A burst that is served quickly is no sign, and nor are a few heavy requests.
class Load {
  using Time = std::chrono::steady_clock::time_point;
  using Counts = std::map<Time, int>;

 public:
  using Wait = std::chrono::milliseconds;

  /// A request that is being served.
  class Ticket {
   public:
    Ticket(Load& load, Time start);
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket();

   private:
    Load& load_;
    Counts::iterator count_;
  };

  explicit Load(int max_waiting) : max_waiting_(max_waiting) {}

  /// For every request, whether or not it is then served.
  void note_arrival(Time now, Wait unread_for);

  [[nodiscard]] bool admits_work(Time now, Wait unread_for) const;

  /// Orders are refused last, since turns end whether or not they were saved.
  [[nodiscard]] bool admits_orders(Time now, Wait unread_for) const;

  [[nodiscard]] bool is_past_ceiling(Time now) const;

  /// The requests that have been served for over a second so far.
  [[nodiscard]] int waiting(Time now) const;

 private:
  [[nodiscard]] bool reads_too_slowly(Time now) const;

  int max_waiting_;
  Counts by_start_;
  Time second_began_;
  int late_this_second_ = 0;
  int late_last_second_ = 0;
};

}  // namespace hexmarch::server
