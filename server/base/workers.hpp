#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include "base/task.hpp"

namespace hexmarch::server {

/// Work that a suspended coroutine has left for another thread. It lives in that coroutine.
template <class... Args>
struct Job {
  std::function<void(Args...)> work;
  std::exception_ptr failure;
  Resume resume;

  /// The job may be gone as soon as its coroutine wakes.
  void finish() { std::exchange(resume, nullptr)(); }
};

template <class... Args>
class JobQueue {
 public:
  /// Waits until a thread has done the work, and throws whatever it threw.
  Task<> submit(std::function<void(Args...)> work) {
    Job<Args...> job{.work = std::move(work)};
    const std::function push = [&](Resume resume) {
      job.resume = std::move(resume);
      {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(&job);
      }
      changed_.notify_one();
    };
    co_await suspend(push);
    if (job.failure) std::rethrow_exception(job.failure);
  }

  /// As `submit`, for work that returns something.
  template <Borrowing Work>
  auto run(Work work) {
    using Value = std::invoke_result_t<Work, Args...>;
    if constexpr (std::is_void_v<Value>) {
      return submit(work);
    } else {
      return fetch<Value>(work);
    }
  }

  /// Waits for jobs, and takes up to `most`. None means that the queue is closed.
  std::vector<Job<Args...>*> take(std::size_t most) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closed_ || !jobs_.empty(); });
    const auto end = jobs_.begin() + static_cast<std::ptrdiff_t>(std::min(most, jobs_.size()));
    std::vector<Job<Args...>*> taken(jobs_.begin(), end);
    jobs_.erase(jobs_.begin(), end);
    return taken;
  }

  /// Does one job after another until the queue is closed.
  void work_through(Args... args) {
    for (auto jobs = take(1); !jobs.empty(); jobs = take(1)) {
      try {
        jobs.front()->work(args...);
      } catch (...) {
        jobs.front()->failure = std::current_exception();
      }
      jobs.front()->finish();
    }
  }

  [[nodiscard]] std::size_t backlog() const {
    const std::scoped_lock lock(mutex_);
    return jobs_.size();
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

 private:
  template <class Value>
  Task<Value> fetch(std::function<Value(Args...)> work) {
    std::optional<Value> value;
    Task<> done = submit([&](Args... args) { value.emplace(work(args...)); });
    co_await std::move(done);
    co_return std::move(*value);
  }

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job<Args...>*> jobs_;
  bool closed_ = false;
};

/// Has the calling thread yield to others by so much, on nice's scale. Only Linux can.
void lower_thread_priority(int niceness);

/// Threads for work that would hold up the network.
class Workers {
 public:
  explicit Workers(unsigned count, int niceness = 0) {
    while (threads_.size() < count) {
      threads_.emplace_back([this, niceness] {
        lower_thread_priority(niceness);
        queue_.work_through();
      });
    }
  }
  ~Workers() { queue_.close(); }

  template <Borrowing Work>
  auto run(Work work) {
    return queue_.run(work);
  }

  [[nodiscard]] std::size_t backlog() const { return queue_.backlog(); }

 private:
  JobQueue<> queue_;
  std::vector<std::jthread> threads_;
};

}  // namespace hexmarch::server
