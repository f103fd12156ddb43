#pragma once

// Boost 1.81's awaitable.hpp uses std::exchange without including this.
#include <utility>
//
#include <boost/asio/awaitable.hpp>
#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <type_traits>
#include <vector>

// Coroutines. They all run on the one network thread, so what they share needs no lock; but any
// other may run at each co_await.
namespace hexmarch::server {

template <class T = void>
using Task = boost::asio::awaitable<T>;
using Executor = boost::asio::any_io_executor;

/// g++ 12 destroys twice a lambda that is built inside a co_await expression. That does no harm
/// to one that captures only references, so functions that are awaited take no other kind.
template <class Function>
concept Borrowing = std::is_trivially_destructible_v<Function>;

/// Wakes a suspended coroutine. Call it once, from any thread.
using Resume = std::function<void()>;

/// Suspends the caller, and hands `start` the means to wake it.
Task<> suspend(const std::function<void(Resume)>& start);

/// By the steady clock, which no test moves.
Task<> sleep_for(std::chrono::milliseconds time);

/// Runs a task that nobody waits for. Whatever it throws is logged.
void spawn(const Executor& executor, Task<> task);

/// Runs tasks side by side until all have ended. Whatever they throw is logged.
Task<> gather(std::vector<Task<>> tasks);

/// Admits a number of coroutines at a time, in the order they came.
class Semaphore {
  struct Release {
    void operator()(Semaphore* semaphore) const { semaphore->release(); }
  };

 public:
  /// The next that waits is admitted when this is destroyed.
  using Permit = std::unique_ptr<Semaphore, Release>;

  explicit Semaphore(int permits = 1) : permits_(permits) {}

  Task<Permit> acquire();
  [[nodiscard]] bool idle() const { return taken_ == 0; }
  [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }

 private:
  void release();

  int permits_;
  int taken_ = 0;
  std::list<Resume> waiting_;
};

}  // namespace hexmarch::server
