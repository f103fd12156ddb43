#include "base/task.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace hexmarch::server {
namespace asio = boost::asio;
namespace {

void log_failure(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    spdlog::error("a background task failed: {}", error.what());
  }
}

}  // namespace

Task<> suspend(const std::function<void(Resume)>& start) {
  const auto initiate = [&start](auto handler) {
    // A handler cannot be copied, which std::function asks for.
    const auto shared = std::make_shared<decltype(handler)>(std::move(handler));
    start([shared] { asio::post(std::move(*shared)); });
  };
  return asio::async_initiate<const asio::use_awaitable_t<>&, void()>(initiate,
                                                                      asio::use_awaitable);
}

Task<> sleep_for(std::chrono::milliseconds time) {
  const Executor executor = co_await asio::this_coro::executor;
  asio::steady_timer timer(executor, time);
  co_await timer.async_wait(asio::use_awaitable);
}

void spawn(const Executor& executor, Task<> task) {
  asio::co_spawn(executor, std::move(task), log_failure);
}

Task<> gather(std::vector<Task<>> tasks) {
  if (tasks.empty()) co_return;
  const Executor executor = co_await asio::this_coro::executor;
  std::size_t running = tasks.size();
  const std::function<void(Resume)> start = [&](const Resume& resume) {
    for (Task<>& task : tasks) {
      asio::co_spawn(executor, std::move(task), [&running, resume](const std::exception_ptr& why) {
        log_failure(why);
        if (--running == 0) resume();
      });
    }
  };
  co_await suspend(start);
}

Task<Semaphore::Permit> Semaphore::acquire() {
  if (taken_ < permits_) {
    ++taken_;
  } else {
    const std::function queue = [this](Resume resume) { waiting_.push_back(std::move(resume)); };
    co_await suspend(queue);
  }
  co_return Permit(this);
}

void Semaphore::release() {
  if (waiting_.empty()) {
    --taken_;
    return;
  }
  // The place passes straight to the first in line, so that no newcomer can take it.
  waiting_.front()();
  waiting_.pop_front();
}

}  // namespace hexmarch::server
