#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace hexmarch::server {

/// How long things took. Any thread may add to it.
class Histogram {
 public:
  void add(std::chrono::nanoseconds took);

 private:
  friend class MetricsPage;
  static constexpr std::array bounds{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1,
                                     0.25,  0.5,    1.0,   2.5,  5.0,   15.0};

  std::array<std::atomic<std::uint64_t>, bounds.size() + 1> counts_{};
  std::atomic<std::int64_t> microseconds_ = 0;
};

/// Prometheus's text format.
class MetricsPage {
 public:
  void gauge(std::string_view name, std::string_view help, double value);
  void counter(std::string_view name, std::string_view help, double value);
  void counters(std::string_view name, std::string_view help, std::string_view label,
                const std::map<int, std::uint64_t>& values);
  void histogram(std::string_view name, std::string_view help, const Histogram& histogram);

  /// The memory and processor time of this process.
  void add_process();

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void introduce(std::string_view name, std::string_view help, std::string_view type);

  std::string text_;
};

/// What is counted as it happens.
struct Metrics {
  Histogram deadline_lag;
  Histogram commit_time;
  Histogram request_time;
  Histogram unread_time;
  std::atomic<std::uint64_t> writes = 0;
  std::atomic<std::uint64_t> failed_commits = 0;
  std::map<int, std::uint64_t> replies;  ///< By status.
  std::uint64_t shed_requests = 0;

  void write_to(MetricsPage& page) const;
};

}  // namespace hexmarch::server
