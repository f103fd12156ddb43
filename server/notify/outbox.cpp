#include "notify/outbox.hpp"

#include <spdlog/spdlog.h>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "notify/mail.hpp"
#include "notify/payloads.hpp"
#include "notify/settings.hpp"
#include "store/notices.hpp"

namespace hexmarch::server {
namespace {

constexpr int most_posts_under_way = 200;
constexpr int most_under_way_for_a_user = 3;
constexpr int most_mails_under_way = 4;
constexpr int most_claims_in_a_round = 32;
constexpr std::chrono::seconds wait_after_fault{5};

/// A deferred write that is itself at fault must not hold up every round after it.
void do_deferred_write(Db& db, const Outbox::DeferredWrite& write) {
  try {
    write(db);
  } catch (const StoreFailure&) {
    throw;
  } catch (const std::exception& error) {
    spdlog::error("a deferred write of the outbox failed: {}", error.what());
  }
}

}  // namespace

/// One transaction: it settles what has been answered, and claims what is due.
struct Outbox::Round {
  Instant now;
  std::map<std::string, Channel> busy;
  std::vector<DeferredWrite> writes;

  std::vector<Delivery> claimed;
  AfterCommit after_commit;
  bool more_is_due = false;
  std::optional<Instant> next_due;
};

Outbox::Outbox(Executor executor, Store& store, Clock& clock, NotifySettings settings,
               Notifier::TellUser tell)
    : executor_(std::move(executor)),
      store_(store),
      clock_(clock),
      settings_(std::move(settings)),
      tell_(std::move(tell)),
      web_(Sender::Way::web, settings_),
      mail_(Sender::Way::mail, settings_) {}

Task<> Outbox::start() {
  KeyPair key = co_await store_.write([&](Db& db) {
    if (!store::load_push_key(db)) store::save_push_key(db, make_key_pair());
    return *store::load_push_key(db);
  });
  push_key_ = to_base64url(key.public_key);
  vapid_.emplace(std::move(key), contact_of(settings_));
  wake();
}

void Outbox::stop() {
  stopped_ = true;
  web_.stop();
  mail_.stop();
}

// NOLINTBEGIN(misc-no-recursion): `wake` starts no work while there is any under way.
void Outbox::follow_up(const AfterCommit& after_commit) {
  for (const UserId& user : after_commit.pages) tell_(user, R"({"type":"notice"})");
  if (!after_commit.due_at) return;
  after_commit.due_at <= clock_.now() ? wake() : set_alarm(after_commit.due_at);
}

void Outbox::defer_write(DeferredWrite write) {
  deferred_writes_.push_back(std::move(write));
  wake();
}

/// The alarm is only ever brought forward. One that goes off for nothing does no harm.
void Outbox::set_alarm(std::optional<Instant> time) {
  if (!time || (alarm_ && *alarm_ <= *time)) return;
  alarm_ = time;
  clock_.set_alarm("outbox", *time, [this] {
    alarm_.reset();
    return on_alarm();
  });
}

Task<> Outbox::on_alarm() {
  wake();
  co_return;
}

void Outbox::wake() {
  look_again_ = true;
  if (std::exchange(working_, true)) return;
  spawn(executor_, work());
  if (!clock_.is_manual()) return;
  // A manual clock waits for each alarm's work, so it cannot move on until all has been tried.
  clock_.set_alarm("outbox at work", clock_.now(), [this] { return until_idle(); });
  spawn(executor_, clock_.advance({}));
}

Task<> Outbox::until_idle() {
  const std::function wait = [this](Resume resume) {
    waiting_for_idle_.push_back(std::move(resume));
  };
  while (working_ || !under_way_.empty()) co_await suspend(wait);
}

Task<> Outbox::work() {
  try {
    while (std::exchange(look_again_, false)) co_await do_round();
  } catch (const std::exception& error) {
    spdlog::error("cannot work through the outbox, and will try again: {}", error.what());
    set_alarm(clock_.now() + wait_after_fault);
  }
  working_ = false;
  for (const Resume& resume : std::exchange(waiting_for_idle_, {})) resume();
}

Task<> Outbox::do_round() {
  // Writes stay until they are on disk, or what was delivered would be claimed again.
  Round round{.now = clock_.now(), .busy = under_way_, .writes = deferred_writes_};
  const bool sends = !stopped_;
  co_await store_.write([&](Db& db) {
    for (const DeferredWrite& write : round.writes) do_deferred_write(db, write);
    if (!sends) return;
    store::delete_paces_until(db, round.now);
    round.more_is_due = raise_due_reminders(db, round.now, round.after_commit);
    claim(db, round, false);
    claim(db, round, true);
    round.next_due = store::next_due_after(db, round.now);
  });
  deferred_writes_.erase(deferred_writes_.begin(),
                         deferred_writes_.begin() + std::ssize(round.writes));
  look_again_ = look_again_ || round.more_is_due;
  follow_up(round.after_commit);
  set_alarm(round.next_due);
  for (Delivery& delivery : round.claimed) {
    under_way_[delivery.channel.id] = delivery.channel;
    spawn(executor_, deliver(std::move(delivery)));
  }
}

void Outbox::claim(Db& db, Round& round, bool by_mail) {
  std::vector<std::string> busy;
  std::map<UserId, int> counts;
  std::vector<UserId> busy_users;
  for (const auto& [id, channel] : round.busy) {
    if ((channel.type == ChannelType::email) != by_mail) continue;
    busy.push_back(id);
    if (++counts[channel.user] == most_under_way_for_a_user) busy_users.push_back(channel.user);
  }
  const int room =
      (by_mail ? most_mails_under_way : most_posts_under_way) - static_cast<int>(busy.size());
  const int most = std::min(room, most_claims_in_a_round);
  for (Delivery& delivery :
       store::load_due_deliveries(db, round.now, by_mail, busy, busy_users, most)) {
    round.more_is_due = true;
    if (round.busy.contains(delivery.channel.id)) continue;
    if (counts[delivery.channel.user] >= most_under_way_for_a_user) continue;
    if (!clear_for_sending(db, delivery, round.now)) continue;
    ++counts[delivery.channel.user];
    round.busy[delivery.channel.id] = delivery.channel;
    round.claimed.push_back(std::move(delivery));
  }
}

Task<> Outbox::deliver(Delivery delivery) {
  Task<std::optional<NextStep>> trying = attempt(delivery);
  const std::optional<NextStep> step = co_await std::move(trying);
  under_way_.erase(delivery.channel.id);
  if (step) {
    deferred_writes_.emplace_back([delivery = std::move(delivery), step, now = clock_.now()](
                                      Db& db) { settle_delivery(db, delivery, *step, now); });
  }
  wake();
}
// NOLINTEND(misc-no-recursion)

Task<std::optional<NextStep>> Outbox::attempt(Delivery delivery) {
  const ChannelType type = delivery.channel.type;
  if (type == ChannelType::email && !settings_.smtp_url) {
    co_return NextStep{NextStep::Next::give_up, Text("server.delivery.noMoreMail")};
  }
  const Instant now = clock_.now();
  Sender& sender = type == ChannelType::email ? mail_ : web_;
  Task<SendResult> sending = sender.send([&] { return pack(delivery, now); });
  const SendResult result = co_await std::move(sending);
  if (result.outcome == SendResult::Outcome::stopped) co_return std::nullopt;
  const NextStep step = next_step_after(type, result);
  note_fault(type, step);
  co_return step;
}

void Outbox::note_fault(ChannelType type, const NextStep& step) {
  if (type != ChannelType::email && type != ChannelType::push) return;
  const char* const code = type == ChannelType::email ? "mail_failing" : "push_refused";
  if (step.operator_fault) {
    spdlog::warn("{}", format_text(*step.operator_fault, english));
    faults_.insert_or_assign(code, *step.operator_fault);
  } else if (step.next == NextStep::Next::done) {
    faults_.erase(code);
  }
}

OutgoingMessage Outbox::pack(const Delivery& delivery, Instant now) {
  switch (delivery.channel.type) {
    case ChannelType::push: return pack_push(delivery, *vapid_, now);
    case ChannelType::email: return pack_mail(delivery, settings_, now);
    case ChannelType::webhook: return pack_webhook(delivery, settings_.public_url, now);
    case ChannelType::discord: return pack_discord(delivery, settings_.public_url);
    case ChannelType::slack: return pack_slack(delivery, settings_.public_url);
    case ChannelType::page: break;
  }
  throw std::logic_error("nothing is sent to the page channel");
}

}  // namespace hexmarch::server
