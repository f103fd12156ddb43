#include "base/fair_workers.hpp"

#include <algorithm>
#include <ctime>

#include "base/refusal.hpp"

namespace hexmarch::server {
namespace {

using SteadyTime = std::chrono::steady_clock::time_point;

constexpr std::size_t size_count = 3;

/// An account's use is forgotten at the rate of a fortieth of one core.
constexpr int debt_per_use = 40;
constexpr std::chrono::seconds most_debt_for_small_jobs{10};
constexpr std::chrono::minutes most_debt{10};

std::chrono::nanoseconds thread_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

[[noreturn]] void refuse_when_stopping() {
  throw Refusal(HttpStatus::unavailable, "stopping", Text("server.http.stopping"), 5);
}

}  // namespace

struct FairWorkers::Usage {
  SteadyTime debt_ends_at;
  std::array<unsigned, size_count> leases{};
};

struct FairWorkers::Pool {
  struct Shape {
    unsigned threads;
    int niceness;
    unsigned most_leases;
    unsigned most_leases_each;
  };

  struct Waiter {
    Usage* usage;
    Resume resume;
    bool admitted = false;
  };

  Pool(Purpose purpose, std::size_t size, Shape shape)
      : purpose(purpose), size(size), shape(shape), threads(shape.threads, shape.niceness) {}

  [[nodiscard]] bool has_room_for(const Usage& usage) const {
    return leases < shape.most_leases && usage.leases.at(size) < shape.most_leases_each;
  }

  void admit(Usage& usage) {
    ++leases;
    ++usage.leases.at(size);
  }

  void admit_next(SteadyTime now) {
    auto next = line.end();
    for (auto one = line.begin(); one != line.end(); ++one) {
      const Usage& usage = *(*one)->usage;
      if (!has_room_for(usage)) continue;
      if (next == line.end() || usage.debt_ends_at < (*next)->usage->debt_ends_at) next = one;
      if (usage.debt_ends_at <= now) break;
    }
    if (next == line.end()) return;
    admit(*(*next)->usage);
    (*next)->admitted = true;
    (*next)->resume();
    line.erase(next);
  }

  Purpose purpose;
  std::size_t size;
  Shape shape;
  Workers threads;
  unsigned leases = 0;
  std::list<Waiter*> line;
};

FairWorkers::FairWorkers(unsigned cores) {
  const unsigned threads = std::max(2U, cores);
  for (const Purpose purpose : {Purpose::turn, Purpose::request}) {
    const int behind_turns = purpose == Purpose::turn ? 0 : 4;
    // Small jobs spend most of a lease waiting for the store. Large ones may each take 200 MB.
    const std::array<Pool::Shape, size_count> shapes{{{threads, 0, 256, 2},
                                                      {threads, 5 + behind_turns, 2 * threads, 1},
                                                      {2, 12 + behind_turns, 2, 1}}};
    for (std::size_t size = 0; size < size_count; ++size) {
      pools_.push_back(std::make_unique<Pool>(purpose, size, shapes.at(size)));
    }
  }
}

FairWorkers::~FairWorkers() = default;

std::shared_ptr<FairWorkers::Usage> FairWorkers::usage_of(Purpose purpose,
                                                          const std::string& account) {
  if (usages_[0].size() + usages_[1].size() > sweep_at_size_) {
    const SteadyTime now = std::chrono::steady_clock::now();
    for (auto& usages : usages_) {
      std::erase_if(usages, [&](const auto& one) {
        return one.second.use_count() == 1 && one.second->debt_ends_at <= now;
      });
    }
    sweep_at_size_ = 1000 + (2 * (usages_[0].size() + usages_[1].size()));
  }
  auto& usage = usages_.at(static_cast<std::size_t>(purpose))[account];
  if (!usage) usage = std::make_shared<Usage>();
  return usage;
}

Task<Lease> FairWorkers::lease(Purpose purpose, std::string account, Effort effort) {
  std::shared_ptr<Usage> usage = usage_of(purpose, account);
  const bool has_used_much =
      usage->debt_ends_at > std::chrono::steady_clock::now() + most_debt_for_small_jobs;
  std::size_t size = effort > most_small_effort || has_used_much ? 1 : 0;
  if (effort > most_medium_effort) size = 2;
  Pool& pool = *pools_.at((static_cast<std::size_t>(purpose) * size_count) + size);

  if (pool.has_room_for(*usage)) {
    pool.admit(*usage);
  } else {
    if (stopped_ && size > 0) refuse_when_stopping();
    Pool::Waiter waiter{usage.get()};
    const std::function queue = [&](Resume resume) {
      waiter.resume = std::move(resume);
      pool.line.push_back(&waiter);
    };
    co_await suspend(queue);
    if (!waiter.admitted) refuse_when_stopping();
  }
  co_return Lease(pool, std::move(usage));
}

std::size_t FairWorkers::backlog() const {
  std::size_t count = 0;
  for (const auto& pool : pools_) count += pool->line.size() + pool->threads.backlog();
  return count;
}

std::size_t FairWorkers::waiting(Purpose purpose) const {
  std::size_t count = 0;
  for (const auto& pool : pools_) count += pool->purpose == purpose ? pool->line.size() : 0;
  return count;
}

void FairWorkers::stop() {
  stopped_ = true;
  for (const auto& pool : pools_) {
    if (pool->size == 0) continue;
    for (Pool::Waiter* waiter : std::exchange(pool->line, {})) waiter->resume();
  }
}

Lease::~Lease() {
  if (!usage_) return;
  const SteadyTime now = std::chrono::steady_clock::now();
  usage_->debt_ends_at = std::min<SteadyTime>(
      std::max(usage_->debt_ends_at, now) + (spent_ * debt_per_use), now + most_debt);
  --usage_->leases.at(pool_->size);
  --pool_->leases;
  pool_->admit_next(now);
}

Purpose Lease::purpose() const { return pool_->purpose; }

bool Lease::is_small() const { return pool_->size == 0; }

Workers& Lease::threads() const { return pool_->threads; }

Lease::Meter::Meter(std::chrono::nanoseconds& total) : total_(total) { total_ -= thread_time(); }

Lease::Meter::~Meter() { total_ += thread_time(); }

}  // namespace hexmarch::server
