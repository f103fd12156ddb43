#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace hexmarch::server {

/// Exit codes, beside 0 for success.
inline constexpr int exit_refused = 1;    ///< The input was read, and the answer is no.
inline constexpr int exit_bad_input = 2;  ///< The arguments or a file could not be used.

/// One command of the program. It wraps CLI11, which is too slow to compile for each command.
class Command {
 public:
  Command(CLI::App& app, int& exit_code) : app_(&app), exit_code_(&exit_code) {}

  /// A command that only holds others.
  [[nodiscard]] Command group(const std::string& name, const std::string& help) const;

  /// `run` returns the exit code. Whatever it throws is printed, and exits with `exit_bad_input`.
  /// One with no help is not listed.
  [[nodiscard]] Command command(const std::string& name, const std::string& help,
                                std::function<int()> run) const;

  /// A name without dashes is a required positional argument. T is int, std::uint64_t or
  /// std::string, a std::optional of one, or a std::vector of strings.
  template <class T>
  void option(const std::string& name, T& value, const std::string& help) const;

  void choice(const std::string& name, std::string& value, const std::vector<std::string>& allowed,
              const std::string& help) const;
  void flag(const std::string& name, bool& value, const std::string& help) const;

  /// Calls `take` each time that the option is given. With no `form`, such as `FILE`, it takes no
  /// value, and means `true` unless it is written `--name=false`.
  void each(const std::string& name, const std::string& form, const std::string& help,
            const std::function<void(const std::string&)>& take) const;

 private:
  CLI::App* app_;
  int* exit_code_;
};

int run_command_line(int argc, char** argv, const std::function<void(const Command&)>& define);

}  // namespace hexmarch::server
