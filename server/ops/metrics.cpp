#include "ops/metrics.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>

namespace hexmarch::server {

void Histogram::add(std::chrono::nanoseconds took) {
  const double seconds = std::chrono::duration<double>(took).count();
  const auto bucket = std::ranges::lower_bound(bounds, seconds) - bounds.begin();
  ++counts_.at(static_cast<std::size_t>(bucket));
  microseconds_ += std::chrono::round<std::chrono::microseconds>(took).count();
}

void MetricsPage::introduce(std::string_view name, std::string_view help, std::string_view type) {
  text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

void MetricsPage::gauge(std::string_view name, std::string_view help, double value) {
  introduce(name, help, "gauge");
  text_ += fmt::format("{} {}\n", name, value);
}

void MetricsPage::counter(std::string_view name, std::string_view help, double value) {
  introduce(name, help, "counter");
  text_ += fmt::format("{} {}\n", name, value);
}

void MetricsPage::counters(std::string_view name, std::string_view help, std::string_view label,
                           const std::map<int, std::uint64_t>& values) {
  introduce(name, help, "counter");
  for (const auto& [key, value] : values) {
    text_ += fmt::format("{}{{{}=\"{}\"}} {}\n", name, label, key, value);
  }
}

void MetricsPage::histogram(std::string_view name, std::string_view help,
                            const Histogram& histogram) {
  introduce(name, help, "histogram");
  std::uint64_t count = 0;
  for (std::size_t bucket = 0; bucket < Histogram::bounds.size(); ++bucket) {
    count += histogram.counts_.at(bucket);
    text_ += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, Histogram::bounds.at(bucket), count);
  }
  count += histogram.counts_.back();
  text_ += fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", name, count,
                       static_cast<double>(histogram.microseconds_) / 1e6);
}

void MetricsPage::add_process() {
  double virtual_pages = 0;
  double resident_pages = 0;
  if (std::ifstream("/proc/self/statm") >> virtual_pages >> resident_pages) {
    gauge("process_resident_memory_bytes", "Memory in use.",
          resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)));
  }
  counter("process_cpu_seconds_total", "Processor time used.",
          static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void Metrics::write_to(MetricsPage& page) const {
  page.histogram("hexmarch_deadline_lag_seconds", "From a deadline until its result is on disk.",
                 deadline_lag);
  page.histogram("hexmarch_commit_seconds", "One transaction, with all the writes in it.",
                 commit_time);
  page.histogram("hexmarch_request_seconds", "From a whole request to its reply.", request_time);
  page.histogram("hexmarch_unread_seconds", "From a request's arrival until it is read.",
                 unread_time);
  page.counter("hexmarch_writes_total", "Writes committed.", static_cast<double>(writes));
  page.counter("hexmarch_commit_failures_total", "Transactions that the disk failed.",
               static_cast<double>(failed_commits));
  page.counters("hexmarch_requests_total", "Replies, by status.", "status", replies);
  page.counter("hexmarch_requests_shed_total", "Requests refused past the load ceiling.",
               static_cast<double>(shed_requests));
}

}  // namespace hexmarch::server
