#pragma once

#include <optional>
#include <string>

#include "net/message.hpp"
#include "ops/findings.hpp"

namespace hexmarch::server {

/// Notices when players reach the server in a way that its settings do not expect.
class ProxyWarnings {
 public:
  explicit ProxyWarnings(std::string public_url);

  /// Only for callers who are signed in: scanners try every address there is.
  void note(const Request& request, Instant now);

  /// What the last day showed, and the asker's own request shows.
  void report(const Request& asker, Instant now, Findings& findings) const;

 private:
  struct Observation {
    std::string what;
    Instant at;
  };

  [[nodiscard]] std::optional<std::string_view> other_address(const Request& request) const;

  std::string public_url_;
  std::string public_host_;
  std::optional<Observation> proxy_;
  std::optional<Observation> address_;
};

}  // namespace hexmarch::server
