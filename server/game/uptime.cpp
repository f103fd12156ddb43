#include "game/uptime.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>

#include "store/games.hpp"
#include "store/health.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::seconds look_period{1};
constexpr int looks_per_note = 5;

/// Shorter gaps cost no save, since a turn waits for those that lie unread.
constexpr std::chrono::seconds longest_gap{4};

}  // namespace

struct Uptime::Timer : boost::asio::steady_timer {
  using boost::asio::steady_timer::steady_timer;
};

Uptime::Uptime(const Executor& executor, Store& store, Clock& clock, Callbacks callbacks)
    : store_(store),
      clock_(clock),
      callbacks_(std::move(callbacks)),
      timer_(std::make_unique<Timer>(executor)) {}

Uptime::~Uptime() = default;

void Uptime::start() {
  if (clock_.is_manual()) return;
  last_look_ = clock_.now();
  spawn(timer_->get_executor(), keep_looking());
}

void Uptime::stop() {
  stopped_ = true;
  timer_->cancel();
}

Task<> Uptime::keep_looking() {
  for (int looks = 0; !stopped_; ++looks) {
    boost::system::error_code cancelled;
    timer_->expires_after(look_period);
    co_await timer_->async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
    look();
    if (stopped_ || failing_since_ || looks % looks_per_note == 0) co_await note_time();
  }
}

void Uptime::report(Instant since, Instant now) const {
  spdlog::warn("{:.0f} seconds were lost; games get back the time that they had left",
               in_seconds(now - since));
  callbacks_.on_time_lost(since);
}

void Uptime::look() {
  if (!last_look_) return;
  const Instant now = clock_.now();
  const Instant since = writing_since_.value_or(*last_look_);
  const bool was_set_back = now + look_period < *last_look_;
  if (was_set_back || now - since > longest_gap) {
    if (writing_since_) writing_since_ = now;
    if (failing_since_ && was_set_back) *failing_since_ += now - *last_look_;
    report(was_set_back ? *last_look_ : since, now);
  }
  last_look_ = now;
}

void Uptime::note_disk_failure(Instant since) { failing_since_ = game_time(since); }

Task<> Uptime::try_disk_again() {
  co_await store_.write([&](Db& db) { store::take_trial_room(db); });
  co_await store_.write([&](Db& db) { store::free_trial_room(db); });
  if (const auto since = std::exchange(failing_since_, std::nullopt)) report(*since, clock_.now());
}

Task<> Uptime::note_time() {
  const Instant now = clock_.now();
  writing_since_ = now;
  try {
    if (failing_since_) co_await try_disk_again();
    // A manual clock carries on from what is stored.
    const std::optional<Instant> sound_until =
        clock_.is_manual() ? now : callbacks_.lost_since(now);
    if (sound_until) co_await store_.write([&](Db& db) { store::note_up(db, *sound_until); });
  } catch (const StoreFailure& failure) {
    if (!failing_since_) spdlog::error("cannot note the time: {}", failure.what());
    note_disk_failure(now);
  }
  look();
  writing_since_.reset();
}

}  // namespace hexmarch::server
