#include "store/store.hpp"

#include <spdlog/spdlog.h>

#include "store/backup.hpp"
#include "store/folder.hpp"
#include "store/migrations.hpp"
#include "store/sqlite.hpp"

namespace hexmarch::server {
namespace {

constexpr std::array readers{Store::ReadKind::usual, Store::ReadKind::usual,
                             Store::ReadKind::for_turn, Store::ReadKind::lengthy,
                             Store::ReadKind::lengthy};
constexpr int lengthy_niceness = 10;
constexpr std::size_t largest_batch = 2000;

/// A fast disk would sync thousands of times a second, for a few writes each, and take most of a
/// core for it. So after a shared commit the next waits up to 3 ms for more writes.
void let_writes_gather(const JobQueue<Db&>& writes) {
  constexpr std::size_t enough = 12;
  for (int step = 0; step < 6 && writes.backlog() < enough; ++step)
    std::this_thread::sleep_for(std::chrono::microseconds(450));
}

/// A job's own failure undoes that job alone. The disk's fails them all.
void run_in_savepoint(Db& db, Job<Db&>& job) {
  db.run("SAVEPOINT job");
  try {
    job.work(db);
  } catch (const StoreFailure&) {
    throw;
  } catch (...) {
    job.failure = std::current_exception();
    db.run("ROLLBACK TO job");
  }
  db.run("RELEASE job");
}

void roll_back(Db& db) noexcept {
  try {
    if (db.in_transaction()) db.run("ROLLBACK");
  } catch (const std::exception& error) {
    spdlog::error("cannot roll back: {}", error.what());
  }
}

/// After a checkpoint the log is written from its start again, in space that it already has.
void reuse_log(Db& db) noexcept {
  try {
    db.run("PRAGMA wal_checkpoint(PASSIVE)");
  } catch (const std::exception& error) {
    spdlog::debug("cannot fold the log into the database: {}", error.what());
  }
}

}  // namespace

Store::Store(const std::filesystem::path& folder) : file_(database_in(folder)) {
  try {
    lock_ = std::make_unique<FolderLock>(folder);
    // SQLite would let everybody read a file that it made.
    if (!exists(file_)) create_private_file(file_);
    Db& writer = *connections_.emplace_back(std::make_unique<Db>(file_, Db::Access::write));
    check_format(writer);
    writer.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA journal_size_limit = 67108864; PRAGMA temp_store = MEMORY");

    if (needs_migration(writer)) back_up_before_migration(folder, format_of(writer));
    migrate(writer);
    while (connections_.size() <= readers.size()) {
      connections_.push_back(std::make_unique<Db>(file_, Db::Access::read));
    }
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot use the data folder " + folder.string() + ": " + error.what());
  }
  threads_.emplace_back([this] { commit_batches(); });
  for (std::size_t at = 0; at < readers.size(); ++at) {
    threads_.emplace_back([this, kind = readers.at(at), &db = *connections_[at + 1]] {
      if (kind == ReadKind::lengthy) lower_thread_priority(lengthy_niceness);
      reads_.at(static_cast<std::size_t>(kind)).work_through(db);
    });
  }
}

Store::~Store() {
  writes_.close();
  for (auto& reads : reads_) reads.close();
  threads_.clear();
  // The writer closes last, so that it folds the log into the database.
  while (!connections_.empty()) connections_.pop_back();
}

std::size_t Store::backlog() const {
  std::size_t count = writes_.backlog();
  for (const auto& reads : reads_) count += reads.backlog();
  return count;
}

void Store::read_now(const std::function<void(Db&)>& work) {
  Db db(file_, Db::Access::read);
  const ReadTransaction transaction(db);
  work(db);
}

Store::ReadTransaction::ReadTransaction(Db& db) : db_(db) { db.run("BEGIN"); }

Store::ReadTransaction::~ReadTransaction() { roll_back(db_); }

void Store::commit_batches() {
  Db& db = *connections_.front();
  for (auto batch = writes_.take(largest_batch); !batch.empty();
       batch = writes_.take(largest_batch)) {
    const auto start = std::chrono::steady_clock::now();
    bool failed = false;
    try {
      db.run("BEGIN IMMEDIATE");
      for (Job<Db&>* job : batch) run_in_savepoint(db, *job);
      db.run("COMMIT");
    } catch (const std::exception& error) {
      spdlog::error("cannot write to the database: {}", error.what());
      failed = true;
      roll_back(db);
      for (Job<Db&>* job : batch) {
        job->failure = std::make_exception_ptr(StoreFailure(error.what()));
      }
      reuse_log(db);
    }
    if (on_commit) on_commit(std::chrono::steady_clock::now() - start, batch.size(), failed);
    for (Job<Db&>* job : batch) job->finish();
    if (batch.size() > 2) let_writes_gather(writes_);
  }
}

}  // namespace hexmarch::server
