#include "ops/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/crypto.hpp"
#include "ops/settings.hpp"

namespace hexmarch::server {
namespace {

using Members = nlohmann::ordered_json;

constexpr std::size_t max_unwritten_lines = 4096;
constexpr int max_refusals_a_second = 50;

/// The logger whose messages, in a JSON log, are objects already.
constexpr const char* request_logger = "requests";

std::string write_members(const Members& json) {
  return json.dump(-1, ' ', true, Members::error_handler_t::replace);
}

/// Users' text must not start a line of its own, nor steer a terminal.
void append_printable(std::string_view text, spdlog::memory_buf_t& line) {
  const auto byte = [&](std::size_t at) -> unsigned {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (byte(at) == 0xC2 && byte(at + 1) >= 0x80 && byte(at + 1) < 0xA0) {
      fmt::format_to(std::back_inserter(line), "\\x{:02x}", byte(++at));
    } else if (byte(at) < 0x20 || byte(at) == 0x7F) {
      fmt::format_to(std::back_inserter(line), "\\x{:02x}", byte(at));
    } else {
      line.push_back(text[at]);
    }
  }
}

class LineFormatter final : public spdlog::formatter {
 public:
  explicit LineFormatter(bool as_json) : as_json_(as_json) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& line) override {
    const std::string time = format_time(std::chrono::floor<Duration>(entry.time));
    const auto level = spdlog::level::to_string_view(entry.level);
    const std::string_view message(entry.payload.data(), entry.payload.size());
    const auto end = std::back_inserter(line);
    if (as_json_) {
      const std::string rest = entry.logger_name == request_logger
                                   ? std::string(message)
                                   : write_members({{"message", message}});
      fmt::format_to(end, R"({{"time":"{}","level":"{}",{})", time, level, rest.substr(1));
    } else {
      fmt::format_to(end, "{} {}: ", time, level);
      append_printable(message, line);
    }
    line.push_back('\n');
  }

  [[nodiscard]] std::unique_ptr<spdlog::formatter> clone() const override {
    return std::make_unique<LineFormatter>(as_json_);
  }

 private:
  bool as_json_;
};

Members describe_request(const RequestLogEntry& logged, std::chrono::nanoseconds took) {
  Members members{
      {"id", logged.id},
      {"method", logged.method},
      {"route", logged.route},
      {"status", logged.status},
      {"ms", std::round(std::chrono::duration<double, std::micro>(took).count() / 100) / 10}};
  for (const auto& [name, value] :
       {std::pair{"code", &logged.code}, std::pair{"address", &logged.address},
        std::pair{"user", &logged.user}, std::pair{"game", &logged.game},
        std::pair{"fault", &logged.fault}}) {
    if (!value->empty()) members[name] = *value;
  }
  return members;
}

std::string write_pairs(const Members& members) {
  std::string text = "request";
  for (const auto& [name, value] : members.items()) {
    const bool is_bare = value.is_string() && name != "fault";
    text += fmt::format(" {}={}", name, is_bare ? value.get<std::string>() : write_members(value));
  }
  return text;
}

}  // namespace

Log::Log(const Settings& settings) {
  spdlog::init_thread_pool(max_unwritten_lines, 1);
  const auto sink = std::make_shared<spdlog::sinks::stderr_sink_mt>();
  sink->set_formatter(std::make_unique<LineFormatter>(settings.log_format == "json"));
  const auto logger = std::make_shared<spdlog::async_logger>(
      "hexmarch", sink, spdlog::thread_pool(), spdlog::async_overflow_policy::overrun_oldest);
  spdlog::register_logger(logger->clone(request_logger));
  spdlog::set_default_logger(logger);
}

Log::~Log() { spdlog::shutdown(); }

RequestLog::RequestLog(const Settings& settings)
    : as_json_(settings.log_format == "json"),
      logs_all_(settings.log_requests == "all"),
      ids_(random_seed_number()) {}

RequestLogEntry RequestLog::begin() {
  return {.id = fmt::format("{:012x}", ids_() >> 16U), .start = std::chrono::steady_clock::now()};
}

/// Refusals that a watchful operator would ask about; but a flood of them must not fill the disk.
bool RequestLog::is_worth_a_line(const RequestLogEntry& logged) {
  if (logs_all_ || logged.status == 500) return true;
  const bool is_notable =
      logged.status == 401 ? logged.code != "not_signed_in"
                           : logged.status == 403 || logged.status == 413 || logged.status >= 429;
  if (!is_notable) return false;
  const auto now = std::chrono::steady_clock::now();
  if (now > second_ends_at_) {
    second_ends_at_ = now + std::chrono::seconds(1);
    lines_this_second_ = 0;
  }
  return ++lines_this_second_ <= max_refusals_a_second;
}

void RequestLog::end(const RequestLogEntry& logged, std::chrono::nanoseconds took) {
  if (!is_worth_a_line(logged)) return;
  const Members members = describe_request(logged, took);
  std::string message;
  if (as_json_) {
    Members object{{"message", "request"}};
    object.update(members);
    message = write_members(object);
  } else {
    message = write_pairs(members);
  }
  const auto level = logged.status >= 500 ? spdlog::level::err : spdlog::level::info;
  spdlog::get(request_logger)->log(level, "{}", message);
}

}  // namespace hexmarch::server
