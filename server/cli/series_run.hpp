#pragma once

#include <exception>
#include <filesystem>
#include <mutex>
#include <optional>

#include "arena/arena_table.hpp"
#include "cli/tower_tally.hpp"
#include "hexmarch/series.hpp"

namespace hexmarch::server {

/// Hands out a series' games to threads, and adds up the results.
class SeriesRun {
 public:
  /// With a folder, each game's record is written to it.
  SeriesRun(const Series& series, int games, const Programs& programs,
            std::optional<std::filesystem::path> records);

  /// Throws whatever the first game to fail threw.
  Score play(int threads);

  [[nodiscard]] const TowerTally& towers() const { return towers_; }
  [[nodiscard]] const ArenaTable& table() const { return table_; }

 private:
  void work();
  void play_game(int game);
  void keep_files(int game, const Record& record, const std::vector<std::string>& names,
                  const ProgramSeats& programs) const;
  std::optional<int> claim();
  void show_progress() const;
  void fail(int game, const std::exception_ptr& failure);

  const Series& series_;
  const Programs& programs_;
  const std::optional<std::filesystem::path> records_;
  const OddsTable odds_;
  const int games_;
  const bool shows_progress_;
  std::mutex mutex_;
  int next_ = 0;
  int end_;
  Score score_;
  TowerTally towers_{series_.rules};
  ArenaTable table_;
  std::exception_ptr failure_;
};

}  // namespace hexmarch::server
