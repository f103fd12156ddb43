#include "cli/series_run.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <iostream>
#include <thread>

#include "base/crypto.hpp"
#include "cli/bot_names.hpp"
#include "hexmarch/json/record.hpp"

namespace hexmarch::server {
namespace {

void write_whole_file(const std::filesystem::path& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

SeriesRun::SeriesRun(const Series& series, int games, const Programs& programs,
                     std::optional<std::filesystem::path> records)
    : series_(series),
      programs_(programs),
      records_(std::move(records)),
      odds_(series.rules),
      games_(games),
      shows_progress_(isatty(STDERR_FILENO) != 0),
      end_(games) {}

Score SeriesRun::play(int threads) {
  {
    std::vector<std::jthread> workers(static_cast<std::size_t>(std::min(threads, games_)));
    for (std::jthread& worker : workers) worker = std::jthread([this] { work(); });
  }
  if (shows_progress_) std::cerr << "\r\033[K";
  if (failure_) std::rethrow_exception(failure_);
  return score_;
}

void SeriesRun::work() {
  while (const std::optional<int> game = claim()) {
    try {
      play_game(*game);
    } catch (const IllegalOrders& illegal) {
      const int seat = illegal.problems().front().seat.number;
      const std::logic_error bug(fmt::format("in game {}, seat {} handed in an illegal list. {}",
                                             *game + 1, seat, describe_error(illegal)));
      fail(*game, std::make_exception_ptr(bug));
    } catch (...) {
      fail(*game, std::current_exception());
    }
  }
}

void SeriesRun::play_game(int game) {
  const World world = series_.world_of(game);
  const std::vector<Bot> bots = series_.bots_in(game);
  TowerTally towers(series_.rules);
  Record record{.map = world.map};
  Match match{.world = world,
              .rules = series_.rules,
              .odds = odds_,
              .bots = bots,
              .seed = series_.seed_of(game),
              .on_turn = [&](const Report& report) { towers.add_turn(report); },
              .record = records_ ? &record : nullptr,
              .sha256 = sha256_of_bytes};
  ProgramSeats programs(programs_, match);
  match.ask_program = std::bind_front(&ProgramSeats::ask, &programs);
  const MatchResult played = play_match(match);
  programs.end(played.result);

  std::vector<std::string> names;
  std::ranges::transform(bots, std::back_inserter(names), name_of_bot);
  if (records_) keep_files(game, record, names, programs);

  const std::scoped_lock lock(mutex_);
  towers_.add_game(towers, played.result.reason);
  score_.add(played, bots);
  if (!programs_.commands.empty()) table_.add_game(game, std::move(names), played.result, programs);
  if (shows_progress_) show_progress();
}

void SeriesRun::keep_files(int game, const Record& record, const std::vector<std::string>& names,
                           const ProgramSeats& programs) const {
  const std::string stem = fmt::format("game-{:0{}}", game + 1, fmt::to_string(games_).size());
  Json json = write_record(record);
  json["name"] = fmt::format("Arena game {}", game + 1);
  for (int seat = 1; const std::string& name : names)
    json["players"].push_back({{"seat", seat++}, {"name", name}});
  write_whole_file(*records_ / (stem + ".json"), json.dump() + '\n');
  for (const auto& [seat, log] : programs.logs())
    write_whole_file(*records_ / fmt::format("{}-seat-{}.log", stem, seat.number), log);
}

std::optional<int> SeriesRun::claim() {
  const std::scoped_lock lock(mutex_);
  return next_ < end_ ? std::optional(next_++) : std::nullopt;
}

void SeriesRun::show_progress() const {
  constexpr int width = 40;
  const std::string bar(static_cast<std::size_t>(width * score_.games() / games_), '#');
  std::cerr << fmt::format("\r[{:<{}}] {} of {} games", bar, width, score_.games(), games_);
}

void SeriesRun::fail(int game, const std::exception_ptr& failure) {
  const std::scoped_lock lock(mutex_);
  if (game >= end_) return;
  end_ = game;
  failure_ = failure;
}

}  // namespace hexmarch::server
