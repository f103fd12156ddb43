#pragma once

#include "store/store.hpp"
#include "talk/complaint.hpp"

namespace hexmarch::server::store {

void add_complaint(Db& db, const Complaint& complaint);
void save_ruling(Db& db, const Complaint& complaint);
std::optional<Complaint> find_complaint(Db& db, const std::string& id);

/// With no reporter, everyone's.
int count_open_complaints(Db& db, const std::optional<UserId>& reporter);

struct ComplaintFilter {
  std::optional<bool> open;
  std::optional<UserId> reporter;
  std::optional<Instant> silenced_at;  ///< Only those whose silence holds then.
  std::optional<std::int64_t> before;
  int limit = 0;
};

/// The newest first.
std::vector<Complaint> list_complaints(Db& db, const ComplaintFilter& filter);

}  // namespace hexmarch::server::store
