#pragma once

#include <chrono>
#include <map>
#include <memory>

#include "arena/program_process.hpp"
#include "hexmarch/match.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

/// The programs that `--bots` may name.
struct Programs {
  std::map<std::string, std::string> commands;  ///< By name.
  std::chrono::milliseconds time_limit{};       ///< For one turn.
};

struct LostSeat {
  Seat seat;
  std::string program;
  Turn turn;
  Forfeit cause = Forfeit::crash;
  std::string detail;
};

/// The programs of one game, and the lines that they are sent, as docs/programmers/arena.md has
/// them.
class ProgramSeats {
 public:
  ProgramSeats(const Programs& programs, const Match& match);

  /// For `Match::ask_program`.
  std::optional<OrderList> ask(const Situation& at);

  /// Tells those that are still running, and stops them.
  void end(const Result& result);

  [[nodiscard]] const std::vector<LostSeat>& lost() const { return lost_; }

  /// The end of what each wrote to standard error, if anything.
  [[nodiscard]] const std::map<Seat, std::string>& logs() const { return logs_; }

 private:
  [[nodiscard]] std::string start_line(Seat seat) const;
  [[nodiscard]] std::string turn_line(const Situation& at) const;
  void stop(Seat seat);

  const Programs& programs_;
  const Match& match_;
  GameRef game_;  ///< Only its rules, for writing views.
  std::map<Seat, std::unique_ptr<ProgramProcess>> running_;
  std::vector<LostSeat> lost_;
  std::map<Seat, std::string> logs_;
};

}  // namespace hexmarch::server
