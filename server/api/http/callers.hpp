#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "base/task.hpp"
#include "ops/load.hpp"

namespace hexmarch::server {

/// Bounds what each caller has in service at once, so that one who sends much waits alone.
class Callers {
  struct Caller;

 public:
  /// One request's share. It is given back when this is destroyed.
  class Slot {
   public:
    Slot(Callers& callers, std::string who, std::size_t body_bytes);
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot();

    /// Waits until few enough of the caller's other requests are being served.
    Task<> wait_for_turn();

    /// From now on, it is a sign of overload if this takes long; unless another request of the same
    /// caller already counts.
    void count_towards(Load& load);

    /// For a request that waits behind large work, which says nothing of the server's load.
    void stop_counting();

   private:
    Callers& callers_;
    std::string who_;
    Caller* caller_ = nullptr;  ///< Null if it has no limits.
    std::size_t body_bytes_;
    Semaphore::Permit permit_;
    std::optional<Load::Ticket> ticket_;
  };

  /// Refuses with 429 if `who` already has `most` requests, or too many bytes, waiting. With an
  /// empty name there are no limits.
  std::shared_ptr<Slot> enter(std::string who, int most, std::size_t body_bytes);

 private:
  struct Caller {
    Semaphore in_service{6};
    int requests = 0;
    std::size_t body_bytes = 0;
    bool is_counted = false;
  };

  std::unordered_map<std::string, Caller> by_name_;
};

}  // namespace hexmarch::server
