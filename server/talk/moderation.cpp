#include "talk/moderation.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "notify/notifier.hpp"
#include "store/abuse_reports.hpp"
#include "store/request_keys.hpp"
#include "store/talk.hpp"
#include "talk/permissions.hpp"
#include "talk/rulings.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_ignored = 500;
constexpr int max_open_reports = 20;

std::string ignore_offender(Db& db, const User& user, const Offender& offender, bool blocks) {
  if (offender.user) {
    const User other = require_other_account(db, user, *offender.user);
    return store::ignore_account(db, random_id(), user.id, other.id, blocks);
  }
  const GameRef game = load_game_if_any(db, offender.game);
  require_other_player(*game, user, offender.seat);
  return store::ignore_seat(db, random_id(), user.id, game->setup->number, offender.seat);
}

void file_abuse_report(Db& db, AbuseReport& report, const Offender& offender) {
  const User& reporter = *report.reporter.account;
  if (store::count_open_abuse_reports(db, reporter.id) >= max_open_reports) {
    throw Refusal(HttpStatus::conflict, "too_many_reports", Text("server.talk.tooManyReports"));
  }
  if (offender.message) accuse_message(db, report, *offender.message);
  if (offender.subject) accuse_subject(db, report, *offender.subject);
  if (offender.game) accuse_seat(report, *load_game_if_any(db, offender.game), offender.seat);
  if (offender.user) report.accused.account = require_other_account(db, reporter, *offender.user);
  store::add_abuse_report(db, report);
}

}  // namespace

Task<std::vector<Ignored>> Moderation::ignored_by(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return store::list_ignored(db, user); });
}

Task<Ignored> Moderation::ignore(const User& user, const Offender& offender, bool blocks) {
  co_return co_await store_.write([&](Db& db) {
    const std::string id = ignore_offender(db, user, offender, blocks);
    const auto entries = store::list_ignored(db, user.id);
    if (std::ssize(entries) <= max_ignored) return *std::ranges::find(entries, id, &Ignored::id);
    throw Refusal(HttpStatus::conflict, "too_many_ignored", Text("server.talk.tooManyIgnored"));
  });
}

Task<> Moderation::stop_ignoring(const UserId& user, const std::string& id) {
  co_return co_await store_.write([&](Db& db) { store::stop_ignoring(db, user, id); });
}

Task<std::string> Moderation::report(const User& reporter, const Offender& offender,
                                     const std::string& reason,
                                     const std::optional<IdempotencyKey>& key) {
  AbuseReport filed{.id = random_id(),
                    .created_at = clock_.now(),
                    .reason = reason,
                    .reporter = {reporter, nobody}};
  co_return co_await store_.write([&](Db& db) {
    const auto earlier = store::claim_request_key(db, key, filed.id, filed.created_at);
    if (!earlier) file_abuse_report(db, filed, offender);
    return earlier.value_or(filed.id);
  });
}

Task<AbuseReportPage> Moderation::list_reports(const AbuseReportFilter& filter) {
  co_return co_await store_.read([&](Db& db) {
    AbuseReportPage page{.open = store::count_open_abuse_reports(db, std::nullopt)};
    for (const AbuseReport& one : store::list_abuse_reports(db, filter))
      page.reports.push_back({one, load_game_if_any(db, one.game)});
    return page;
  });
}

Task<HandledReport> Moderation::rule(const User& admin, const std::string& id,
                                     const Ruling& ruling) {
  const Instant now = clock_.now();
  HandledReport handled;
  std::function<void()> tell_pages;
  co_await store_.write([&](Db& db) {
    const auto before = store::find_abuse_report(db, id);
    handled.report = rule_on(db, id, admin, ruling, now);
    handled.game = load_game_if_any(db, handled.report.game);
    if (const auto& subject = handled.report.subject) {
      // A repeat must not remove the words that have been chosen since.
      if (ruling.removes && !before->ruling) handled.reworded = remove_words_of(db, *subject);
      return;
    }
    const auto message =
        ruling.removes ? store::find_message(db, *handled.report.message) : std::nullopt;
    if (!message) return;
    handled.removed = {*message, handled.game, store::list_recipients(db, message->number)};
    if (handled.game)
      tell_pages = notifier_.retract_message(db, handled.game->setup->id, message->sent_at);
  });
  if (tell_pages) tell_pages();
  co_return handled;
}

Task<> Moderation::end_silence(const User& admin, const std::string& id) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) { lift_silence(db, id, admin, now); });
}

}  // namespace hexmarch::server
