#pragma once

#include "model/abuse_report.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

void add_abuse_report(Db& db, const AbuseReport& report);
void save_ruling(Db& db, const AbuseReport& report);
std::optional<AbuseReport> find_abuse_report(Db& db, const std::string& id);

/// With no reporter, everyone's.
int count_open_abuse_reports(Db& db, const std::optional<UserId>& reporter);

/// The newest first.
std::vector<AbuseReport> list_abuse_reports(Db& db, const AbuseReportFilter& filter);

}  // namespace hexmarch::server::store
