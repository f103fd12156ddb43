#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "net/message.hpp"

namespace hexmarch::server {

struct Connections;

/// As a browser writes it in Origin. Nothing unless it is HTTP or HTTPS, with no path or more.
std::optional<std::string> tidy_origin(const std::string& url);

/// Whether it has the form `host:port`.
bool is_listen_address(const std::string& text);

/// Whether it is an IP address, or a range such as `10.0.0.0/8`.
bool is_address_range(const std::string& text);

/// Which connections a listener takes, and for how long.
struct ListenerOptions {
  std::vector<std::string> trusted_proxies;  ///< Addresses and ranges.
  std::size_t max_connections = 0;
  std::size_t max_connections_per_address = 0;
  bool limits_clients = true;      ///< Otherwise one client may take all that there is.
  std::chrono::seconds timeout{};  ///< For headers. A body, a reply or a pong gets four times that.
  Fields standing_headers;         ///< Sent with every reply.
};

class Listener {
 public:
  /// Binds `host:port` at once, and throws with the cause if it cannot. Port 0 is any free one.
  Listener(const boost::asio::any_io_executor& executor, const std::string& address,
           bool every_interface, const ListenerOptions& options);
  ~Listener();

  /// Such as `http://127.0.0.1:8080`.
  [[nodiscard]] std::string url() const;

  /// Where the local network reaches it, if it listens on every interface and there is one.
  [[nodiscard]] std::optional<std::string> local_network_url() const;

  [[nodiscard]] std::size_t connection_count() const;
  [[nodiscard]] std::size_t body_bytes_held() const;

  void start(Handler& handler);

  /// Calls back once the handler has been told of every request that has reached this machine.
  void after_reading(std::function<void()> then);

  /// Requests that are being handled still get their replies; all else is closed.
  void stop();

 private:
  struct Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
  std::shared_ptr<Connections> connections_;
};

}  // namespace hexmarch::server
