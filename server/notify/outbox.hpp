#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "notify/posting.hpp"
#include "notify/sender.hpp"
#include "notify/web_push.hpp"

namespace hexmarch::server {

/// Sends what the store says is due, one delivery at a time to each channel. A delivery leaves the
/// store only after its answer, so a crash may repeat it but cannot lose it.
class Outbox {
 public:
  using DeferredWrite = std::function<void(Db&)>;

  Outbox(Executor executor, Store& store, Clock& clock, NotifySettings settings,
         Notifier::TellUser tell);

  Task<> start();
  void stop();

  /// Tells pages and starts sending. Call it once the transaction is on disk.
  void follow_up(const AfterCommit& after_commit);

  /// Does work in the next round's transaction, so that the caller need not wait for it.
  void defer_write(DeferredWrite write);

  /// One attempt, outside the queue. Nothing if the server is stopping.
  Task<std::optional<NextStep>> attempt(Delivery delivery);

  [[nodiscard]] const NotifySettings& settings() const { return settings_; }

  [[nodiscard]] const std::map<std::string, Text>& faults() const { return faults_; }

  /// For browsers to subscribe with.
  [[nodiscard]] const std::string& push_key() const { return push_key_; }

 private:
  struct Round;

  void wake();
  Task<> on_alarm();
  Task<> until_idle();
  Task<> work();
  Task<> do_round();
  void claim(Db& db, Round& round, bool by_mail);
  Task<> deliver(Delivery delivery);
  void note_fault(ChannelType type, const NextStep& step);
  void set_alarm(std::optional<Instant> time);
  OutgoingMessage pack(const Delivery& delivery, Instant now);

  Executor executor_;
  Store& store_;
  Clock& clock_;
  NotifySettings settings_;
  Notifier::TellUser tell_;
  std::string push_key_;
  std::optional<Vapid> vapid_;  ///< For the web sender's thread.
  Sender web_;
  Sender mail_;

  std::map<std::string, Channel> under_way_;  ///< By id.
  std::map<std::string, Text> faults_;
  std::vector<DeferredWrite> deferred_writes_;
  std::vector<Resume> waiting_for_idle_;
  std::optional<Instant> alarm_;
  bool working_ = false;
  bool look_again_ = false;
  bool stopped_ = false;
};

}  // namespace hexmarch::server
