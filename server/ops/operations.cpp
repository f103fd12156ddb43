#include "ops/operations.hpp"

#include "base/crypto.hpp"

namespace hexmarch::server {

Operations::Operations(const Settings& settings, const Listener& listener, Store& store,
                       Clock& clock, const std::string& public_url)
    : settings(settings),
      listener(listener),
      public_url(public_url),
      started_at(clock.now()),
      requests(settings),
      load(settings.max_waiting),
      health(store, clock),
      proxy_warnings(public_url),
      backups(settings, clock) {
  store.on_commit = [this](std::chrono::nanoseconds took, std::size_t writes, bool failed) {
    health.note_commit(failed);
    metrics.commit_time.add(took);
    if (failed) {
      ++metrics.failed_commits;
    } else {
      metrics.writes += writes;
    }
  };
}

void Operations::end(const RequestLogEntry& logged) {
  const auto took = std::chrono::steady_clock::now() - logged.start;
  metrics.request_time.add(took);
  ++metrics.replies[logged.status];
  requests.end(logged, took);
}

bool Operations::is_metrics_token(std::string_view token) const {
  return settings.metrics_token && are_same_secret(token, *settings.metrics_token);
}

}  // namespace hexmarch::server
