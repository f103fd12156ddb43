#pragma once

#include <chrono>
#include <random>
#include <string>
#include <string_view>

namespace hexmarch::server {

struct Settings;

/// While it lives, spdlog writes to standard error from a thread of its own, one line an entry. If
/// nobody reads them, old lines are dropped, and no turn waits.
class Log {
 public:
  explicit Log(const Settings& settings);
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
  ~Log();
};

/// All that is logged of a request. Its path, query, headers and body may hold secrets.
struct RequestLogEntry {
  std::string id;
  std::chrono::steady_clock::time_point start;
  std::string_view method;
  std::string_view route;  ///< Such as `/games/{id}`.
  std::string address;
  std::string user;
  std::string game;
  int status = 0;
  std::string code;   ///< Of a problem.
  std::string fault;  ///< Why the server failed.
};

class RequestLog {
 public:
  explicit RequestLog(const Settings& settings);

  RequestLogEntry begin();
  void end(const RequestLogEntry& logged, std::chrono::nanoseconds took);

 private:
  bool is_worth_a_line(const RequestLogEntry& logged);

  bool as_json_;
  bool logs_all_;
  std::mt19937_64 ids_;
  std::chrono::steady_clock::time_point second_ends_at_;
  int lines_this_second_ = 0;
};

}  // namespace hexmarch::server
