#include "store/store.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/migrations.hpp"
#include "store/sqlite.hpp"

namespace hexmarch::server {
namespace {

constexpr int reader_count = 2;
constexpr std::size_t largest_batch = 2000;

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

}  // namespace

/// The kernel lets go of the lock when the process ends, however it ends.
class Store::FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    close(descriptor_);
    throw std::runtime_error("another Hexmarch server is using it");
  }
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_;
};

Store::Store(const std::filesystem::path& folder) : file_(folder / "hexmarch.db") {
  try {
    // The folder holds password hashes and the seeds of open turns.
    if (create_directories(folder)) permissions(folder, std::filesystem::perms::owner_all);
    lock_ = std::make_unique<FolderLock>(folder);
    Db& writer = *connections_.emplace_back(std::make_unique<Db>(file_, Db::Access::write));
    check_format(writer);
    writer.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA journal_size_limit = 67108864; PRAGMA temp_store = MEMORY");
    migrate(writer);
    for (int reader = 0; reader < reader_count; ++reader) {
      connections_.push_back(std::make_unique<Db>(file_, Db::Access::read));
    }
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot use the data folder " + folder.string() + ": " + error.what());
  }
  threads_.emplace_back([this] { commit_batches(); });
  for (const auto& db : std::span(connections_).subspan(1)) {
    threads_.emplace_back([this, &db] { reads_.work_through(*db); });
  }
}

Store::~Store() {
  writes_.close();
  reads_.close();
  threads_.clear();
  // The writer closes last, so that it folds the log into the database.
  while (!connections_.empty()) connections_.pop_back();
}

void Store::read_now(const std::function<void(Db&)>& work) {
  Db db(file_, Db::Access::read);
  const Reading reading(db);
  work(db);
}

Store::Reading::Reading(Db& db) : db_(db) { db.run("BEGIN"); }

Store::Reading::~Reading() { roll_back(db_); }

void Store::commit_batches() {
  Db& db = *connections_.front();
  for (auto batch = writes_.take(largest_batch); !batch.empty();
       batch = writes_.take(largest_batch)) {
    try {
      db.run("BEGIN IMMEDIATE");
      for (Job<Db&>* job : batch) run_in_savepoint(db, *job);
      db.run("COMMIT");
    } catch (const std::exception& error) {
      spdlog::error("cannot write to the database: {}", error.what());
      roll_back(db);
      for (Job<Db&>* job : batch)
        job->failure = std::make_exception_ptr(StoreFailure(error.what()));
    }
    for (Job<Db&>* job : batch) job->finish();
  }
}

}  // namespace hexmarch::server
