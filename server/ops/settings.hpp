#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notify/notifier.hpp"
#include "shop/payment_settings.hpp"

namespace hexmarch::server {

/// All that an operator may set. cli/settings.cpp says what each means.
struct Settings {
  std::string listen = "127.0.0.1:8080";
  std::string data = "./data";
  bool lan = false;
  std::optional<std::string> public_url;
  std::vector<std::string> trusted_proxy;
  bool admin_link = false;
  std::optional<std::string> admin_token;
  std::optional<std::string> metrics_token;

  std::string log_format = "text";
  std::string log_requests = "failed";

  int backup_hours = 24;
  int backups_kept = 7;
  std::optional<std::string> backup_dir;

  int max_connections = 20'000;
  int max_connections_per_address = 1000;
  int max_waiting = 256;
  int timeout_seconds = 30;

  NotifySettings notify;
  PaymentSettings payments;

  std::string rate_limits = "on";
  std::string clock = "system";
  std::optional<std::string> clock_start;

  /// What was ignored, for the command to tell.
  std::vector<std::string> warnings;
};

}  // namespace hexmarch::server
