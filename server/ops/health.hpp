#pragma once

#include <atomic>
#include <chrono>
#include <optional>

#include "base/clock.hpp"
#include "ops/findings.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Whether the store can write and turns end on time. It finds out by trying, but so seldom that
/// anybody may ask.
class Health {
 public:
  Health(Store& store, const Clock& clock) : store_(store), clock_(clock) {}

  /// From the writer's thread.
  void note_commit(bool failed) { commit_failed_ = failed; }

  /// What fails; nothing if all is well.
  Task<Findings> check();
  Task<int> count_faulted_games();
  /// Reads and writes that wait for a thread.
  [[nodiscard]] std::size_t store_backlog() const { return store_.backlog(); }

 private:
  using SteadyTime = std::chrono::steady_clock::time_point;

  Task<> probe();

  Store& store_;
  const Clock& clock_;
  std::atomic<bool> commit_failed_ = false;
  bool probe_failed_ = false;
  int overdue_games_ = 0;
  std::optional<SteadyTime> probing_since_;
  SteadyTime next_probe_at_;
};

}  // namespace hexmarch::server
