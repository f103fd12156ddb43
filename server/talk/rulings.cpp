#include "talk/rulings.hpp"

#include "base/catalogue.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/abuse_reports.hpp"
#include "store/admin.hpp"
#include "store/talk.hpp"
#include "talk/permissions.hpp"

namespace hexmarch::server {
namespace {

/// A message that the reporter may not read is refused as if there were none.
[[noreturn]] void refuse_unknown_message() {
  throw Refusal(HttpStatus::unusable, "no_such_message", Text("server.talk.noSuchMessage"));
}

AbuseReport require_abuse_report(Db& db, const std::string& id) {
  const auto report = store::find_abuse_report(db, id);
  if (!report)
    throw Refusal(HttpStatus::not_found, "no_such_report", Text("server.talk.noSuchReport"));
  return *report;
}

void carry_out(Db& db, AbuseReport& report, const Game* game) {
  const Ruling& ruling = *report.ruling;
  if (ruling.removes && !report.subject) {
    if (!report.message) {
      throw Refusal(HttpStatus::unusable, "no_such_message",
                    Text("server.talk.reportHasNoMessage"));
    }
    store::remove_message(db, *report.message);
  }
  if (ruling.silence > Duration{} && report.accused.account) {
    report.silenced_until = report.handled_at + ruling.silence;
    store::add_silence(db, report.accused.account->id, scope_of_silence(game),
                       *report.silenced_until);
  }
}

/// It names nobody, since the game may be anonymous.
void record_ruling(Db& db, const AbuseReport& report, const Game* game) {
  const Ruling& ruling = *report.ruling;
  const auto hours = std::chrono::floor<std::chrono::hours>(ruling.silence).count();
  const char* const with_silence = ruling.removes ? "both" : "silenced";
  const char* const deeds = hours > 0 ? with_silence : "removed";
  const std::string_view what =
      report.subject ? name_in(subject_kind_names, report.subject->kind) : "message";
  const char* const act = ruling.outcome == Judgement::upheld ? "uphold_report" : "dismiss_report";
  store::audit(
      db, {report.handled_at, *report.handled_by, act, report.game,
           format_text(
               ruling.has_effect()
                   ? Text("server.audit.reportWithRuling",
                          {{"id", report.id}, {"what", what}, {"deeds", deeds}, {"hours", hours}})
                   : Text("server.audit.report", {{"id", report.id}}),
               english)});
  if (game != nullptr && ruling.has_effect()) {
    store::announce(
        db, game->setup->number,
        {report.handled_at, game->turn,
         translate(Text("server.announcements.ruling", {{"deeds", deeds}, {"hours", hours}}))});
  }
}

}  // namespace

void accuse_message(Db& db, AbuseReport& report, const MessageId& id) {
  const User& reporter = *report.reporter.account;
  const auto message = store::find_message(db, id);
  if (!message || message->removed) refuse_unknown_message();
  const GameRef game = load_game_if_any(db, message->game);
  const Viewer viewer = require_viewer(db, {message->game, message->clan}, game.get(), &reporter);
  if (!store::may_read(db, viewer, message->number)) {
    refuse_unknown_message();
  }
  if (message->sender.id == reporter.id) {
    throw Refusal(HttpStatus::unusable, "oneself", Text("server.talk.ownMessage"));
  }
  report.game = message->game;
  report.reporter.seat = game ? game->seat_of(reporter) : nobody;
  report.accused = {message->sender, message->seat};
  report.message = id;
  report.quote = message->spelled_out();
}

void accuse_seat(AbuseReport& report, const Game& game, Seat seat) {
  const User& reporter = *report.reporter.account;
  report.game = game.setup->id;
  report.reporter.seat = game.seat_of(reporter);
  report.accused = {require_other_player(game, reporter, seat).account, seat};
}

AbuseReport rule_on(Db& db, const std::string& id, const User& admin, const Ruling& ruling,
                    Instant now) {
  AbuseReport report = require_abuse_report(db, id);
  if (report.ruling == ruling) return report;
  if (report.ruling) {
    throw Refusal(HttpStatus::conflict, "already_handled", Text("server.talk.alreadyHandled"));
  }
  report.ruling = ruling;
  report.handled_by = admin;
  report.handled_at = now;
  const GameRef game = load_game_if_any(db, report.game);
  carry_out(db, report, game.get());
  store::save_ruling(db, report);
  record_ruling(db, report, game.get());
  return report;
}

void lift_silence(Db& db, const std::string& id, const User& admin, Instant now) {
  const AbuseReport report = require_abuse_report(db, id);
  if (report.silenced_until <= now) return;
  store::remove_silence(db, report.accused.account->id, *report.silenced_until);
  store::audit(db, {now, admin, "lift_silence", report.game,
                    format_text(Text("server.audit.report", {{"id", id}}), english)});
}

}  // namespace hexmarch::server
