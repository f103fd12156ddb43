#include "notify/notifier.hpp"

#include "notify/channels.hpp"
#include "notify/outbox.hpp"
#include "notify/policy.hpp"
#include "store/notices.hpp"

namespace hexmarch::server {

struct Notifier::Parts {
  Parts(const Executor& executor, Store& store, Clock& clock, const NotifySettings& settings,
        const TellUser& tell)
      : store(store),
        outbox(executor, store, clock, settings, tell),
        channels(store, clock, outbox) {}

  std::function<void()> once_stored(AfterCommit after_commit) {
    if (after_commit.pages.empty() && !after_commit.due_at) return nullptr;
    return [this, after_commit = std::move(after_commit)] { outbox.follow_up(after_commit); };
  }

  Store& store;
  Outbox outbox;
  Channels channels;
};

Notifier::Notifier(const Executor& executor, Store& store, Clock& clock,
                   const NotifySettings& settings, const TellUser& tell) {
  check_settings(settings);
  parts_ = std::make_unique<Parts>(executor, store, clock, settings, tell);
}

Notifier::~Notifier() = default;

Task<> Notifier::start() { return parts_->outbox.start(); }

void Notifier::stop() { parts_->outbox.stop(); }

Task<int> Notifier::outbox_depth() {
  co_return co_await parts_->store.read([&](Db& db) { return store::count_deliveries(db); });
}

// A save of orders runs no SQL here: whether a notice is still true is asked when it is sent.
std::function<void()> Notifier::record(Db& db, const Game& before, const Change& change) {
  AfterCommit after_commit;
  clear_notices_of_leavers(db, before, change.game, after_commit);
  post_notices(db, change.game, contents_of_change(before, change), change.now, after_commit);
  plan_reminder(db, before, change, after_commit);
  return parts_->once_stored(std::move(after_commit));
}

std::function<void()> Notifier::record_message(Db& db, const Game& game, Seat from,
                                               const std::vector<Seat>& to, std::string_view text,
                                               Instant now) {
  AfterCommit after_commit;
  post_notices(db, game, contents_of_message(game, from, to, text), now, after_commit);
  return parts_->once_stored(std::move(after_commit));
}

std::function<void()> Notifier::retract_message(Db& db, const GameId& game, Instant sent_at) {
  const std::string thread = thread_of(game, NoticeKind::message);
  return parts_->once_stored({.pages = store::retract_notices(db, thread, sent_at)});
}

std::function<void()> Notifier::record_on_page(Db& db, const UserId& user,
                                               const std::string& thread, const Notice& notice) {
  store::add_page_notice(db, user, thread, notice);
  return parts_->once_stored({.pages = {user}});
}

std::function<void()> Notifier::record_club_notice(Db& db, const User& user,
                                                   const std::string& thread,
                                                   const Notice& notice) {
  AfterCommit after_commit;
  post_club_notice(db, user, thread, notice, after_commit);
  return parts_->once_stored(std::move(after_commit));
}

std::function<void()> Notifier::retract_club_notice(Db& db, const UserId& user,
                                                    const std::string& thread) {
  store::delete_notices_of_thread(db, user, thread);
  return parts_->once_stored({.pages = {user}});
}

const std::map<std::string, Text>& Notifier::sending_faults() const {
  return parts_->outbox.faults();
}

Channels& Notifier::channels() { return parts_->channels; }

}  // namespace hexmarch::server
