#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/message.hpp"

namespace hexmarch::server {

struct Connections;

/// As a browser writes it in Origin. Nothing unless it is HTTP or HTTPS, with no path or more.
std::optional<std::string> tidy_origin(const std::string& url);

class Listener {
 public:
  /// Binds `host:port` at once, and throws with the cause if it cannot. Port 0 is any free one.
  Listener(const boost::asio::any_io_executor& executor, const std::string& address,
           bool every_interface);
  ~Listener();

  /// Such as `http://127.0.0.1:8080`.
  [[nodiscard]] std::string url() const;

  /// Where the local network reaches it, if it listens on every interface and there is one.
  [[nodiscard]] std::optional<std::string> local_network_url() const;

  [[nodiscard]] std::size_t connection_count() const;

  void start(Handler& handler);

  /// Requests that are being handled still get their replies; all else is closed.
  void stop();

 private:
  struct Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
  std::shared_ptr<Connections> connections_;
};

}  // namespace hexmarch::server
