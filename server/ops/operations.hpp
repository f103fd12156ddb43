#pragma once

#include "net/listener.hpp"
#include "ops/backups.hpp"
#include "ops/health.hpp"
#include "ops/load.hpp"
#include "ops/log.hpp"
#include "ops/metrics.hpp"
#include "ops/proxy_warnings.hpp"
#include "ops/settings.hpp"
#include "store/backup.hpp"

namespace hexmarch::server {

/// What the server knows of its own state.
class Operations {
 public:
  Operations(const Settings& settings, const Listener& listener, Store& store, Clock& clock,
             const std::string& public_url);

  /// Logs and counts a request that has its reply.
  void end(const RequestLogEntry& logged);

  [[nodiscard]] bool is_metrics_token(std::string_view token) const;

  [[nodiscard]] std::optional<LastBackup> last_backup() const {
    return find_last_backup(settings.data);
  }

  const Settings& settings;
  const Listener& listener;
  const std::string public_url;
  Instant started_at;
  RequestLog requests;
  Metrics metrics;
  Load load;
  Health health;
  ProxyWarnings proxy_warnings;
  ScheduledBackups backups;
};

}  // namespace hexmarch::server
