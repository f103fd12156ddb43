#include "base/clock.hpp"

#include <boost/asio/system_timer.hpp>

namespace hexmarch::server {

struct Clock::Timer : boost::asio::system_timer {
  using boost::asio::system_timer::system_timer;
};

Clock::Clock(const Executor& executor, std::optional<Instant> manual_start)
    : manual_(manual_start), timer_(std::make_unique<Timer>(executor)) {}

Clock::~Clock() = default;

void Clock::set_alarm(const std::string& name, Instant when, Callback callback) {
  if (stopped_) return;
  // Each save sets its game's alarm again, nearly always for the same time.
  if (const auto set = alarms_.find(name); set != alarms_.end() && set->second.when == when) {
    set->second.callback = std::move(callback);
    return;
  }
  clear_alarm(name);
  alarms_.emplace(name, Alarm{when, std::move(callback)});
  const auto entry = by_time_.emplace(when, name).first;
  if (entry == by_time_.begin()) set_timer();
}

void Clock::clear_alarm(const std::string& name) {
  const auto alarm = alarms_.find(name);
  if (alarm == alarms_.end()) return;
  by_time_.erase({alarm->second.when, name});
  alarms_.erase(alarm);
}

Task<> Clock::advance(Duration by) {
  const Semaphore::Permit permit = co_await advancing_.acquire();
  const Instant target = now() + by;
  while (!by_time_.empty() && by_time_.begin()->first <= target) {
    manual_ = std::max(now(), by_time_.begin()->first);
    std::vector<Task<>> due = take_due();
    co_await gather(std::move(due));
  }
  manual_ = target;
  set_timer();
}

void Clock::stop() {
  stopped_ = true;
  alarms_.clear();
  by_time_.clear();
  timer_->cancel();
}

std::vector<Task<>> Clock::take_due() {
  std::vector<Task<>> due;
  const Instant present = now();
  while (!by_time_.empty() && by_time_.begin()->first <= present) {
    const std::string name = by_time_.begin()->second;
    due.push_back(alarms_.at(name).callback());
    clear_alarm(name);
  }
  return due;
}

void Clock::set_timer() {
  if (by_time_.empty()) return;
  const Instant next = by_time_.begin()->first;
  if (manual_ && next > *manual_) return;
  timer_->expires_at(manual_ ? system_time() : next);
  timer_->async_wait([this](const boost::system::error_code& cancelled) {
    if (cancelled || (manual_ && !advancing_.idle())) return;
    for (Task<>& task : take_due()) spawn(timer_->get_executor(), std::move(task));
    set_timer();
  });
}

}  // namespace hexmarch::server
