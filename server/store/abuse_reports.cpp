#include "store/abuse_reports.hpp"

#include "store/rows.hpp"
#include "store/sqlite.hpp"
#include "store/users.hpp"

#define SILENCE_END \
  "(SELECT until FROM silences WHERE user = accused AND until = handled_at + silence)"

#define SELECT_COMPLAINTS                                                                        \
  "SELECT c.number, c.id, c.created_at, reason, g.id, message, quote, subject_kind, subject, "   \
  "reporter, reporter_seat, "                                                                    \
  "accused, accused_seat, outcome, note, removed, silence, handled_at, handled_by, " SILENCE_END \
  " FROM complaints c LEFT JOIN games g ON g.number = c.game "

namespace hexmarch::server::store {
namespace {

std::optional<User> read_user_by_id(Db& db, Row& row) {
  const auto user = row.next<std::optional<UserId>>();
  return user ? find_user(db, *user) : std::nullopt;
}

/// Reads a row of SELECT_COMPLAINTS.
auto abuse_report_reader(Db& db) {
  return [&db](Row& row) {
    AbuseReport report;
    row.read(report.number, report.id, report.created_at, report.reason, report.game,
             report.message, report.quote);
    const auto kind = read_named<SubjectKind>(row, subject_kind_names);
    const auto subject = row.next<std::optional<std::string>>();
    if (kind) report.subject = {*kind, *subject};
    report.reporter = {read_user_by_id(db, row), row.next<Seat>()};
    report.accused = {read_user_by_id(db, row), row.next<Seat>()};
    if (const auto outcome = row.next<std::optional<std::string>>()) {
      Ruling& ruling = report.ruling.emplace();
      ruling.outcome = enum_named<Judgement>(judgement_names, *outcome);
      row.read(ruling.note, ruling.removes, ruling.silence, report.handled_at);
      report.handled_by = read_user_by_id(db, row);
      row.read(report.silenced_until);
    }
    return report;
  };
}

}  // namespace

void add_abuse_report(Db& db, const AbuseReport& report) {
  const auto& accused = report.accused.account;
  const auto& subject = report.subject;
  db.run(
      "INSERT INTO complaints (id, created_at, reason, game, message, quote, reporter, "
      "reporter_seat, accused, accused_seat, subject_kind, subject) "
      "VALUES (?, ?, ?, (SELECT number FROM games WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?)",
      report.id, report.created_at, report.reason, report.game, report.message, report.quote,
      report.reporter.account->id, report.reporter.seat,
      accused ? std::optional(accused->id) : std::nullopt, report.accused.seat,
      subject ? std::optional(name_in(subject_kind_names, subject->kind)) : std::nullopt,
      subject ? std::optional(subject->id) : std::nullopt);
}

void save_ruling(Db& db, const AbuseReport& report) {
  const Ruling& ruling = *report.ruling;
  db.run(
      "UPDATE complaints SET outcome = ?, note = ?, removed = ?, silence = ?, handled_by = ?, "
      "handled_at = ? WHERE number = ?",
      name_in(judgement_names, ruling.outcome), ruling.note, ruling.removes, ruling.silence,
      report.handled_by->id, report.handled_at, report.number);
}

std::optional<AbuseReport> find_abuse_report(Db& db, const std::string& id) {
  return db.first(abuse_report_reader(db), SELECT_COMPLAINTS "WHERE c.id = ?", id);
}

int count_open_abuse_reports(Db& db, const std::optional<UserId>& reporter) {
  return *db.value<int>(
      "SELECT count(*) FROM complaints WHERE outcome IS NULL AND (?1 IS NULL OR reporter = ?1)",
      reporter);
}

std::vector<AbuseReport> list_abuse_reports(Db& db, const AbuseReportFilter& filter) {
  return db.all(abuse_report_reader(db),
                SELECT_COMPLAINTS
                "WHERE (?1 IS NULL OR (outcome IS NULL) = ?1) AND (?2 IS NULL OR c.number < ?2) "
                "AND (?4 IS NULL OR reporter = ?4) AND (?5 IS NULL OR " SILENCE_END
                " > ?5) ORDER BY c.number DESC LIMIT ?3",
                filter.open, filter.before, filter.limit, filter.reporter, filter.silenced_at);
}

}  // namespace hexmarch::server::store
