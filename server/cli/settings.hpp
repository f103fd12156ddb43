#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "ops/settings.hpp"

namespace hexmarch::server {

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
