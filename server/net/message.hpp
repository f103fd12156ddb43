#pragma once

#include <utility>
//
#include <boost/asio/awaitable.hpp>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/text.hpp"

// HTTP and WebSocket as the rest of the server knows them.
namespace hexmarch::server {

using Fields = std::vector<std::pair<std::string, std::string>>;

/// Shared, so that one reply or event can go to many.
using SharedText = std::shared_ptr<const std::string>;

inline SharedText share(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

inline std::optional<std::string_view> find_field(const Fields& fields, std::string_view name) {
  for (const auto& [key, value] : fields) {
    if (key == name) return value;
  }
  return std::nullopt;
}

struct Request {
  std::string method;             ///< HEAD arrives as GET.
  std::vector<std::string> path;  ///< Decoded segments.
  Fields query;                   ///< Decoded.
  Fields headers;                 ///< Names in lower case.
  std::string body;
  std::string address;  ///< The client's, even behind a trusted proxy. For IPv6, its /64.
  std::chrono::system_clock::time_point arrived_at;  ///< When it had all reached this machine.
  std::chrono::milliseconds unread_for{};            ///< From then until we took it up.
  std::shared_ptr<void> arrival;                     ///< What the handler's `announce` gave.
  bool via_undeclared_proxy = false;
  bool wants_socket = false;

  [[nodiscard]] std::optional<std::string_view> header(std::string_view name) const {
    return find_field(headers, name);
  }
  [[nodiscard]] std::optional<std::string_view> cookie(std::string_view name) const;
  [[nodiscard]] bool accepts_gzip() const;
};

/// Our end of a WebSocket.
class Socket {
 public:
  virtual ~Socket() = default;

  /// Never waits. A peer that falls too far behind is dropped.
  virtual void send(SharedText text) = 0;
  virtual void close() = 0;
};

/// Lives as long as its socket is open.
class SocketListener {
 public:
  virtual ~SocketListener() = default;
  virtual void opened(Socket& socket) = 0;
  virtual boost::asio::awaitable<void> received(std::string text) = 0;
};

/// A body that is made while it is sent, since it may be too large to hold.
class BodyStream {
 public:
  virtual ~BodyStream() = default;

  /// Empty at the end. If it throws, the connection is closed with the body unfinished.
  virtual boost::asio::awaitable<std::string> next_part() = 0;
};

struct Reply {
  int status = 200;
  Fields headers;
  SharedText body;
  std::shared_ptr<SocketListener> listener;  ///< If set, the connection becomes a WebSocket.
  std::shared_ptr<BodyStream> stream;        ///< In place of `body`.
  std::shared_ptr<void> held;                ///< Lives until the reply has been sent.

  Reply with(std::string name, std::string value) && {
    headers.emplace_back(std::move(name), std::move(value));
    return std::move(*this);
  }
};

class Handler {
 public:
  virtual ~Handler() = default;

  /// Asked before the body is read.
  [[nodiscard]] virtual std::size_t body_limit(const Request& head) const = 0;

  /// Told of a request that has arrived, perhaps before its body is read.
  [[nodiscard]] virtual std::shared_ptr<void> announce(const Request& head) const = 0;

  virtual boost::asio::awaitable<Reply> handle(Request request) = 0;

  /// The reply to something that never became a request. `languages` is its Accept-Language.
  [[nodiscard]] virtual Reply refuse(int status, const std::string& code, const Text& detail,
                                     std::string_view languages) const = 0;
};

std::string_view phrase_of_status(int status);

}  // namespace hexmarch::server
