#pragma once

#include "base/clock.hpp"
#include "model/abuse_report.hpp"
#include "talk/subjects.hpp"

namespace hexmarch::server {

class Notifier;
class Store;

/// Whom a request is about: one of a message, an account, a seat of a game, or a subject.
struct Offender {
  std::optional<MessageId> message;
  std::optional<std::string> user;
  std::optional<GameId> game;
  Seat seat;
  std::optional<Subject> subject;
};

struct AbuseReportPage {
  std::vector<AbuseReportInGame> reports;
  int open = 0;  ///< In all.
};

struct HandledReport : AbuseReportInGame {
  std::optional<MessageWithRecipients> removed;
  Reworded reworded;
};

/// Muting and blocking, reports to the admins, and their rulings.
class Moderation {
 public:
  Moderation(Store& store, const Clock& clock, Notifier& notifier)
      : store_(store), clock_(clock), notifier_(notifier) {}

  Task<std::vector<Ignored>> ignored_by(const UserId& user);
  Task<Ignored> ignore(const User& user, const Offender& offender, bool blocks);
  Task<> stop_ignoring(const UserId& user, const std::string& id);

  /// Gives the report's id.
  Task<std::string> report(const User& reporter, const Offender& offender,
                           const std::string& reason, const std::optional<IdempotencyKey>& key);
  Task<AbuseReportPage> list_reports(const AbuseReportFilter& filter);
  Task<HandledReport> rule(const User& admin, const std::string& id, const Ruling& ruling);
  Task<> end_silence(const User& admin, const std::string& id);

 private:
  Store& store_;
  const Clock& clock_;
  Notifier& notifier_;
};

}  // namespace hexmarch::server
