#include "ops/health.hpp"

#include <spdlog/spdlog.h>

#include "store/health.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::seconds probe_gap{1};
constexpr std::chrono::seconds longest_probe{5};
constexpr std::chrono::seconds longest_overdue{30};

}  // namespace

Task<> Health::probe() {
  probing_since_ = std::chrono::steady_clock::now();
  const Instant long_ago = clock_.now() - longest_overdue;
  try {
    overdue_games_ =
        co_await store_.read([&](Db& db) { return store::count_overdue_games(db, long_ago); });
    probe_failed_ = false;
  } catch (const std::exception& error) {
    spdlog::error("cannot read the database: {}", error.what());
    probe_failed_ = true;
  }
  try {
    co_await store_.write([&](Db& db) { store::touch(db); });
  } catch (const std::exception&) {
    commit_failed_ = true;
  }
  probing_since_.reset();
  next_probe_at_ = std::chrono::steady_clock::now() + probe_gap;
}

Task<Findings> Health::check() {
  const SteadyTime now = std::chrono::steady_clock::now();
  if (!probing_since_ && now >= next_probe_at_) co_await probe();

  Findings findings;
  if (commit_failed_ || probe_failed_) {
    findings.push_back({"store_failing", Text("server.status.storeFailing")});
  } else if (probing_since_ && now - *probing_since_ > longest_probe) {
    findings.push_back({"store_stuck", Text("server.status.storeStuck")});
  }
  if (overdue_games_ > 0) {
    findings.push_back({"turns_overdue", Text("server.status.turnsOverdue")});
  }
  co_return findings;
}

Task<int> Health::count_faulted_games() {
  co_return co_await store_.read([&](Db& db) { return store::count_faulted_games(db); });
}

}  // namespace hexmarch::server
