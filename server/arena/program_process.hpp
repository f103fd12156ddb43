#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>

namespace hexmarch::server {

enum class Forfeit : std::uint8_t { crash, timeout, flood, bad_reply, illegal_orders };
inline constexpr auto forfeit_names =
    std::to_array<std::string_view>({"crash", "timeout", "flood", "bad_reply", "illegal_orders"});

/// Why a program loses a game.
struct ProgramFault : std::runtime_error {
  ProgramFault(Forfeit cause, const std::string& detail)
      : std::runtime_error(detail), cause(cause) {}

  Forfeit cause;
};

/// A user's program under a supervisor, spoken to in lines. Nothing of it outlives this object.
class ProgramProcess {
 public:
  explicit ProgramProcess(const std::string& command);
  ProgramProcess(const ProgramProcess&) = delete;
  ProgramProcess& operator=(const ProgramProcess&) = delete;
  ~ProgramProcess();

  /// Sends whole lines, and gives the one line that answers them. Throws ProgramFault.
  std::string ask(std::string lines, std::chrono::milliseconds limit);

  /// Sends the last lines, closes its input, and gives it a moment to end by itself.
  void say_last(std::string lines);

  /// The end of what it has written to standard error.
  [[nodiscard]] const std::string& log() const { return log_; }

 private:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Moves whatever bytes can move. False at the deadline.
  bool exchange(Deadline deadline);
  [[noreturn]] void report_end(Deadline deadline);

  pid_t supervisor_ = -1;
  std::array<int, 4> streams_{-1, -1, -1, -1};  ///< Our ends, by its numbers for them.
  std::string unsent_;
  std::string received_;
  std::string log_;
  std::size_t logged_in_turn_ = 0;
  std::string exit_code_;  ///< The bytes of an int.
};

}  // namespace hexmarch::server
