#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

#include "base/workers.hpp"
#include "model/store_failure.hpp"
#include "store/blob.hpp"

namespace hexmarch::server {

/// A connection, which only the functions of this folder can use.
class Db;

class FolderLock;

/// The database of a data folder, and the threads that use it.
class Store {
 public:
  /// Creates or migrates the database. Refuses one that is newer, or that another server holds.
  explicit Store(const std::filesystem::path& folder);
  ~Store();

  /// Ends when the work is on disk. If the work throws, none of it is kept.
  template <Borrowing Work>
  auto write(Work work) {
    return writes_.run(work);
  }

  /// Each kind has threads of its own, so that neither of the others can hold it up.
  enum class ReadKind : std::uint8_t { usual, for_turn, lengthy };

  /// The work sees one committed state throughout.
  template <Borrowing Work>
  auto read(Work work, ReadKind kind = ReadKind::usual) {
    return reads_.at(static_cast<std::size_t>(kind)).run([work](Db& db) {
      const ReadTransaction transaction(db);
      return work(db);
    });
  }

  /// Blocks, so it is only for starting up.
  void read_now(const std::function<void(Db&)>& work);

  /// Jobs that no thread has taken up yet.
  [[nodiscard]] std::size_t backlog() const;

  /// Told of each transaction, on the writer's thread. Set it before the first write.
  std::function<void(std::chrono::nanoseconds took, std::size_t writes, bool failed)> on_commit;

 private:
  class ReadTransaction {
   public:
    explicit ReadTransaction(Db& db);
    ~ReadTransaction();

   private:
    Db& db_;
  };

  void commit_batches();

  std::filesystem::path file_;
  std::unique_ptr<FolderLock> lock_;
  std::vector<std::unique_ptr<Db>> connections_;  ///< The writer's comes first.
  JobQueue<Db&> writes_;
  std::array<JobQueue<Db&>, 3> reads_;  ///< By kind.
  std::vector<std::jthread> threads_;
};

}  // namespace hexmarch::server
