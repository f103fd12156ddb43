#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "notify/notifier.hpp"

namespace hexmarch::server {

/// All that an operator may set. settings.cpp says what each means.
struct Settings {
  std::string listen = "127.0.0.1:8080";
  std::string data = "./data";
  bool lan = false;
  std::optional<std::string> public_url;
  std::optional<std::string> admin_token;
  NotifySettings notify;
  std::string rate_limits = "on";
  std::string clock = "system";
  std::optional<std::string> clock_start;

  /// What was ignored, for the command to tell.
  std::vector<std::string> warnings;
};

/// A flag overrides the environment, which overrides the file, which overrides the default.
class SettingSources {
 public:
  /// Gives the command `--config`, and a flag for each setting named; with no names, for all.
  void add_flags(const Command& command, const std::vector<std::string_view>& only = {});

  /// Throws InvalidInput, which names the setting and where it was given.
  [[nodiscard]] Settings read() const;

 private:
  std::optional<std::string> file_;
  std::map<std::string_view, std::vector<std::string>> flags_;
};

}  // namespace hexmarch::server
