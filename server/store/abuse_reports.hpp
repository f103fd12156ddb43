#pragma once

#include "model/abuse_report.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

void add_abuse_report(Db& db, const AbuseReport& report);
void save_ruling(Db& db, const AbuseReport& report);
std::optional<AbuseReport> find_abuse_report(Db& db, const std::string& id);

/// With no reporter, everyone's.
int count_open_abuse_reports(Db& db, const std::optional<UserId>& reporter);

struct AbuseReportFilter {
  std::optional<bool> open;
  std::optional<UserId> reporter;
  std::optional<Instant> silenced_at;  ///< Only those whose silence holds then.
  std::optional<std::int64_t> before;
  int limit = 0;
};

/// The newest first.
std::vector<AbuseReport> list_abuse_reports(Db& db, const AbuseReportFilter& filter);

}  // namespace hexmarch::server::store
