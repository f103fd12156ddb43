#include "api/http/credentials.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "ops/operations.hpp"
#include "store/health.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_health(Services& services, Call /*call*/) {
  const Findings failures = co_await services.operations.health.check();
  if (failures.empty()) {
    const Json well{{"status", "ok"}};
    co_return json_reply(well);
  }
  std::string detail;
  for (const Finding& failure : failures) (detail += detail.empty() ? "" : " ") += failure.detail;
  throw Refusal(HttpStatus::unavailable, failures.front().code,
                Text("server.status.unhealthy", {{"findings", detail}}), 5);
}

MetricsPage write_metrics(const Services& services, int outbox_depth) {
  const Operations& operations = services.operations;
  MetricsPage page;
  const auto gauge = [&](std::string_view name, std::string_view help, auto value) {
    page.gauge("hexmarch_" + std::string(name), help, static_cast<double>(value));
  };
  operations.metrics.write_to(page);
  gauge("connections", "Open connections, with WebSockets.",
        operations.listener.connection_count());
  gauge("websockets", "Open WebSockets.", services.sockets.socket_count());
  gauge("request_body_bytes", "Large bodies in memory.", operations.listener.body_bytes_held());
  gauge("requests_waiting", "Callers whose request has taken over a second so far.",
        operations.load.waiting(std::chrono::steady_clock::now()));
  gauge("outbox_depth", "Notices that wait to be delivered.", outbox_depth);
  gauge("live_games", "Games that are not over.", services.games.live_count());
  gauge("turns_waiting", "Turns that are due, and wait behind others.",
        services.workers.waiting(Purpose::turn) + services.games.commits.waiting());
  gauge("store_backlog", "Reads and writes that wait for a thread.", services.store.backlog());
  gauge("worker_backlog", "Jobs that wait for a worker.", services.workers.backlog());

  const DiskUse disk = measure_disk(operations.settings.data);
  gauge("database_bytes", "The database, with its log.", disk.database);
  gauge("wal_bytes", "The write-ahead log.", disk.log);
  gauge("disk_free_bytes", "Free space for the data folder.", disk.free);
  const auto backup = find_last_backup(operations.settings.data);
  gauge("last_backup_timestamp_seconds", "When the last backup was made, or 0.",
        backup ? in_seconds(backup->at.time_since_epoch()) : 0);
  page.add_process();
  return page;
}

Task<Reply> get_metrics(Services& services, Call call) {
  const auto token = bearer_token_of(call.request);
  if (!token || !services.operations.is_metrics_token(*token)) call.require_admin();
  const int outbox_depth = co_await services.notifier.outbox_depth();
  Reply reply{.body = share(write_metrics(services, outbox_depth).text())};
  co_return std::move(reply).with("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
}

void add_warnings(const Services& services, const Request& asker, Findings& findings) {
  const Operations& operations = services.operations;
  if (operations.load.is_past_ceiling(std::chrono::steady_clock::now())) {
    findings.push_back({"overloaded", format_text(Text("server.status.overloaded"))});
  }
  operations.proxy_warnings.report(asker, services.clock.now(), findings);
  check_disk(operations.settings.data, findings);
  if (const auto& failure = operations.backups.failure()) {
    findings.push_back({"backup_failed",
                        format_text(Text("server.status.backupFailed", {{"failure", *failure}}))});
  }
  for (const auto& [code, detail] : services.notifier.sending_faults()) {
    findings.push_back({code, detail});
  }
  check_backup(operations.settings, services.clock.now(), findings);
}

Json write_status(const Services& services, bool healthy, int outbox_depth,
                  const Findings& findings) {
  const Operations& operations = services.operations;
  const DiskUse disk = measure_disk(operations.settings.data);
  Json status{{"version", HEXMARCH_VERSION},
              {"public_url", services.public_url},
              {"started_at", format_time(operations.started_at)},
              {"healthy", healthy},
              {"connections", operations.listener.connection_count()},
              {"sockets", services.sockets.socket_count()},
              {"live_games", services.games.live_count()},
              {"outbox_depth", outbox_depth},
              {"database_bytes", disk.database},
              {"disk_free_bytes", disk.free},
              {"last_backup", nullptr},
              {"warnings", Json::array()}};
  if (const auto backup = find_last_backup(operations.settings.data)) {
    status["last_backup"] = {{"at", format_time(backup->at)}, {"file", backup->file}};
  }
  for (const Finding& finding : findings) {
    status["warnings"].push_back({{"code", finding.code}, {"detail", finding.detail}});
  }
  return status;
}

Task<Reply> get_status(Services& services, Call call) {
  call.require_admin();
  Findings findings = co_await services.operations.health.check();
  const bool healthy = findings.empty();
  const int outbox_depth = co_await services.notifier.outbox_depth();
  const int faulted =
      co_await services.store.read([&](Db& db) { return store::count_faulted_games(db); });
  check_faulted_games(faulted, findings);
  add_warnings(services, call.request, findings);
  co_return json_reply(write_status(services, healthy, outbox_depth, findings));
}

}  // namespace

Routes operating_routes() { return {{"GET", "/admin/status", get_status}}; }

Routes monitoring_routes() {
  return {
      {"GET", "/healthz", get_health},
      {"GET", "/metrics", get_metrics},
  };
}

}  // namespace hexmarch::server
