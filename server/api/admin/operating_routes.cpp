#include "api/http/credentials.hpp"
#include "api/http/event_sockets.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "game/games.hpp"
#include "notify/notifier.hpp"
#include "ops/operations.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_health(Call call, Operations& operations) {
  const Findings failures = co_await operations.health.check();
  if (failures.empty()) {
    const Json well{{"status", "ok"}};
    co_return json_reply(well);
  }
  std::string detail;
  for (const Finding& failure : failures)
    (detail += detail.empty() ? "" : " ") += format_text(failure.detail, call.language());
  throw Refusal(HttpStatus::unavailable, failures.front().code,
                Text("server.status.unhealthy", {{"findings", detail}}), 5);
}

MetricsPage write_metrics(FairWorkers& workers, EventSockets& sockets, Games& games,
                          Operations& operations, int outbox_depth) {
  MetricsPage page;
  const auto gauge = [&](std::string_view name, std::string_view help, auto value) {
    page.gauge("hexmarch_" + std::string(name), help, static_cast<double>(value));
  };
  operations.metrics.write_to(page);
  gauge("connections", "Open connections, with WebSockets.",
        operations.listener.connection_count());
  gauge("websockets", "Open WebSockets.", sockets.socket_count());
  gauge("request_body_bytes", "Large bodies in memory.", operations.listener.body_bytes_held());
  gauge("requests_waiting", "Callers whose request has taken over a second so far.",
        operations.load.waiting(std::chrono::steady_clock::now()));
  gauge("outbox_depth", "Notices that wait to be delivered.", outbox_depth);
  gauge("live_games", "Games that are not over.", games.live_count());
  gauge("turns_waiting", "Turns that are due, and wait behind others.", games.turns_waiting());
  gauge("store_backlog", "Reads and writes that wait for a thread.",
        operations.health.store_backlog());
  gauge("worker_backlog", "Jobs that wait for a worker.", workers.backlog());

  const DiskUse disk = measure_disk(operations.settings.data);
  gauge("database_bytes", "The database, with its log.", disk.database);
  gauge("wal_bytes", "The write-ahead log.", disk.log);
  gauge("disk_free_bytes", "Free space for the data folder.", disk.free);
  const auto backup = operations.last_backup();
  gauge("last_backup_timestamp_seconds", "When the last backup was made, or 0.",
        backup ? in_seconds(backup->at.time_since_epoch()) : 0);
  page.add_process();
  return page;
}

Task<Reply> get_metrics(Call call, FairWorkers& workers, EventSockets& sockets, Games& games,
                        Notifier& notifier, Operations& operations) {
  const auto token = bearer_token_of(call.request);
  if (!token || !operations.is_metrics_token(*token)) call.require_admin();
  const int outbox_depth = co_await notifier.outbox_depth();
  Reply reply{.body =
                  share(write_metrics(workers, sockets, games, operations, outbox_depth).text())};
  co_return std::move(reply).with("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
}

void add_warnings(const Clock& clock, Notifier& notifier, Operations& operations,
                  const Request& asker, Findings& findings) {
  if (operations.load.is_past_ceiling(std::chrono::steady_clock::now())) {
    findings.push_back({"overloaded", Text("server.status.overloaded")});
  }
  operations.proxy_warnings.report(asker, clock.now(), findings);
  check_disk(operations.settings.data, findings);
  if (const auto& failure = operations.backups.failure()) {
    findings.push_back(
        {"backup_failed", Text("server.status.backupFailed", {{"failure", *failure}})});
  }
  for (const auto& [code, detail] : notifier.sending_faults()) {
    findings.push_back({code, detail});
  }
  check_backup(operations.settings, clock.now(), findings);
}

Json write_status(EventSockets& sockets, Games& games, Operations& operations, bool healthy,
                  int outbox_depth, const Findings& findings, Language language) {
  const DiskUse disk = measure_disk(operations.settings.data);
  Json status{{"version", HEXMARCH_VERSION},
              {"public_url", operations.public_url},
              {"started_at", format_time(operations.started_at)},
              {"healthy", healthy},
              {"connections", operations.listener.connection_count()},
              {"sockets", sockets.socket_count()},
              {"live_games", games.live_count()},
              {"outbox_depth", outbox_depth},
              {"database_bytes", disk.database},
              {"disk_free_bytes", disk.free},
              {"last_backup", nullptr},
              {"warnings", Json::array()}};
  if (const auto backup = operations.last_backup()) {
    status["last_backup"] = {{"at", format_time(backup->at)}, {"file", backup->file}};
  }
  for (const Finding& finding : findings) {
    status["warnings"].push_back(
        {{"code", finding.code}, {"detail", format_text(finding.detail, language)}});
  }
  return status;
}

Task<Reply> get_status(Call call, const Clock& clock, EventSockets& sockets, Games& games,
                       Notifier& notifier, Operations& operations) {
  call.require_admin();
  Findings findings = co_await operations.health.check();
  const bool healthy = findings.empty();
  const int outbox_depth = co_await notifier.outbox_depth();
  const int faulted = co_await operations.health.count_faulted_games();
  check_faulted_games(faulted, findings);
  add_warnings(clock, notifier, operations, call.request, findings);
  co_return json_reply(
      write_status(sockets, games, operations, healthy, outbox_depth, findings, call.language()));
}

}  // namespace

Routes operating_routes() {
  return {{"GET", "/admin/status", get_status, small_body, Priority::admin}};
}

Routes monitoring_routes() {
  return {
      {"GET", "/healthz", get_health, small_body, Priority::monitoring},
      {"GET", "/metrics", get_metrics, small_body, Priority::monitoring},
  };
}

}  // namespace hexmarch::server
