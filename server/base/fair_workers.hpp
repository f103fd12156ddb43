#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/workers.hpp"

namespace hexmarch::server {

/// An estimate of a job's size, in passes over one hex. Four million take about a second.
using Effort = std::int64_t;

inline constexpr Effort most_small_effort = 60'000;
inline constexpr Effort most_medium_effort = 1'000'000;

enum class Purpose : std::uint8_t { turn, request };

/// Shares the processor, so that nobody's work holds up anyone else's.
///
/// Turns and requests each have threads for small, medium and large jobs. The larger a job, the
/// lower its thread's priority, so the system interrupts it for a smaller one. Among jobs of one
/// kind, the account that has lately used least goes first, and one that has used much has its
/// small jobs treated as medium ones.
class FairWorkers {
  struct Usage;
  struct Pool;

 public:
  /// Leave to run jobs. Take it before loading what they need, so that waiting holds no memory.
  class Lease {
   public:
    Lease(Pool& pool, std::shared_ptr<Usage> usage) : pool_(&pool), usage_(std::move(usage)) {}
    Lease(Lease&&) noexcept = default;
    Lease& operator=(Lease&&) = delete;
    ~Lease();

    template <Borrowing Work>
    auto run(Work work) const {
      return threads().run(metered(work));
    }

    /// Makes work count against the account, on whichever thread it runs.
    template <Borrowing Work>
    auto metered(Work work) const {
      return [work, this](auto&... arguments) {
        const Meter meter(spent_);
        return work(arguments...);
      };
    }

    [[nodiscard]] Purpose purpose() const;
    [[nodiscard]] bool is_small() const;

   private:
    /// Adds the processor time that its thread uses while it lives.
    class Meter {
     public:
      explicit Meter(std::chrono::nanoseconds& total);
      ~Meter();

     private:
      std::chrono::nanoseconds& total_;
    };

    [[nodiscard]] Workers& threads() const;

    Pool* pool_;
    std::shared_ptr<Usage> usage_;
    mutable std::chrono::nanoseconds spent_{};
  };

  explicit FairWorkers(unsigned cores);
  ~FairWorkers();

  /// Never wait for one while holding another of the same purpose.
  Task<Lease> lease(Purpose purpose, std::string account, Effort effort);

  /// Jobs that wait for a lease or a thread.
  [[nodiscard]] std::size_t backlog() const;
  [[nodiscard]] std::size_t waiting(Purpose purpose) const;

  /// From now on, medium and large jobs that would have to wait get a Refusal.
  void stop();

 private:
  std::shared_ptr<Usage> usage_of(Purpose purpose, const std::string& account);

  std::vector<std::unique_ptr<Pool>> pools_;  ///< By purpose, then size.
  std::array<std::unordered_map<std::string, std::shared_ptr<Usage>>, 2> usages_;
  std::size_t sweep_at_size_ = 0;
  bool stopped_ = false;
};

using Lease = FairWorkers::Lease;

}  // namespace hexmarch::server
