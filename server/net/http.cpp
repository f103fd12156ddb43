#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "net/connections.hpp"

namespace hexmarch::server {
namespace {

using namespace std::chrono_literals;
using Parser = http::request_parser<http::string_body>;
using SteadyClock = std::chrono::steady_clock;

constexpr std::uint32_t max_header_bytes = 16 * 1024;
constexpr auto header_time = 30s;  // Also how long an idle connection is kept.
constexpr auto body_time = 120s;   // 8 MiB at the speed of a poor phone link.
constexpr auto farewell_time = 2s;

std::optional<Request> read_head(const http::request<http::string_body>& message) {
  const auto target = boost::urls::parse_origin_form(message.target());
  if (!target) return std::nullopt;

  Request request;
  request.method = message.method() == http::verb::head ? "GET" : message.method_string();
  for (std::string segment : target->segments()) request.path.push_back(std::move(segment));
  for (auto parameter : target->params()) {
    request.query.emplace_back(std::move(parameter.key), std::move(parameter.value));
  }
  for (const auto& field : message) {
    std::string name = field.name_string();
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    request.headers.emplace_back(std::move(name), field.value());
  }
  request.wants_socket = beast::websocket::is_upgrade(message);
  return request;
}

std::string write_head(const Reply& reply, bool keep_alive) {
  std::string head =
      fmt::format("HTTP/1.1 {} {}\r\n", reply.status, phrase_of_status(reply.status));
  for (const auto& [name, value] : reply.headers) {
    if (value.find_first_of("\r\n") != std::string::npos) throw std::logic_error("a split header");
    fmt::format_to(std::back_inserter(head), "{}: {}\r\n", name, value);
  }
  if (reply.status != 204) {
    fmt::format_to(std::back_inserter(head), "Content-Length: {}\r\n",
                   reply.body ? reply.body->size() : 0);
  }
  return head += keep_alive ? "Connection: keep-alive\r\n\r\n" : "Connection: close\r\n\r\n";
}

class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Tcp::socket socket, Handler& handler, std::shared_ptr<Connections> all)
      : Connection(std::move(all)),
        socket_(std::move(socket)),
        watchdog_(socket_.get_executor()),
        handler_(handler) {
    socket_.set_option(Tcp::no_delay(true), error_);
    address_ = socket_.remote_endpoint(error_).address().to_string();
  }

  static asio::awaitable<void> run(std::shared_ptr<HttpConnection> self) {
    self->allow(header_time);
    self->watch();
    for (bool more = true; more && !self->all()->stopping;) more = co_await self->exchange();
  }

  void wind_down() override {
    if (handling_) return;
    allow(replying_ ? farewell_time : 0s);
    watch();
  }

 private:
  auto awaiting() { return asio::redirect_error(asio::use_awaitable, error_); }

  /// Only notes the time. The watchdog looks now and then, which is cheaper than setting a timer.
  void allow(SteadyClock::duration time) { give_up_at_ = SteadyClock::now() + time; }

  void watch() {
    watchdog_.expires_at(std::min(give_up_at_, SteadyClock::now() + header_time));
    watchdog_.async_wait([weak = weak_from_this()](const beast::error_code& cancelled) {
      const auto self = weak.lock();
      if (cancelled || !self) return;
      if (self->handling_) self->allow(header_time);
      if (SteadyClock::now() < self->give_up_at_) return self->watch();
      beast::error_code ignored;
      self->socket_.close(ignored);
    });
  }

  /// One request and its reply. Returns whether another may follow.
  asio::awaitable<bool> exchange() {
    Parser parser;
    parser.header_limit(max_header_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    allow(header_time);
    co_await http::async_read_header(socket_, buffer_, parser, awaiting());
    std::optional<Request> request = error_ ? std::nullopt : read_head(parser.get());
    if (!request && !error_) error_ = http::error::bad_target;

    const std::size_t limit = request ? handler_.body_limit(*request) : 0;
    if (request && !parser.is_done()) co_await read_body(parser, limit);
    if (error_) {
      co_await turn_away(limit);
      co_return false;
    }

    request->address = address_;
    request->body = std::move(parser.get().body());
    handling_ = true;
    Reply reply = co_await handler_.handle(std::move(*request));
    handling_ = false;
    if (reply.listener) {
      start_websocket(std::move(socket_), parser.release(), std::move(reply.listener), all());
      co_return false;
    }
    const bool keep_alive = parser.keep_alive() && !all()->stopping;
    co_await send(reply, keep_alive, parser.get().method() == http::verb::head);
    co_return keep_alive && !error_;
  }

  asio::awaitable<void> read_body(Parser& parser, std::size_t limit) {
    const std::uint64_t length = parser.content_length().value_or(0);
    if (length > limit) {
      error_ = http::error::body_limit;
      co_return;
    }
    parser.body_limit(limit);
    allow(length > max_header_bytes || parser.chunked() ? body_time : header_time);
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(socket_, asio::buffer(go_on), awaiting());
    }
    // Beast reads no more at a time than the buffer already has room for.
    buffer_.reserve(std::min<std::size_t>(length + 1024, buffer_.max_size()));
    co_await http::async_read(socket_, buffer_, parser, awaiting());
  }

  asio::awaitable<void> send(const Reply& reply, bool keep_alive, bool head_only) {
    const std::string head = write_head(reply, keep_alive);
    const std::string_view body = reply.body && !head_only ? *reply.body : std::string_view();
    const std::array buffers{asio::buffer(head), asio::buffer(body)};
    allow(all()->stopping ? farewell_time : body_time);
    if (all()->stopping) watch();
    replying_ = true;
    co_await asio::async_write(socket_, buffers, awaiting());
    replying_ = false;
  }

  [[nodiscard]] Reply refusal_for_error(std::size_t limit) const {
    if (error_ == http::error::body_limit) {
      return handler_.refuse(
          413, "too_large",
          fmt::format("This request's body may be {} KiB at most.", limit / 1024));
    }
    if (error_ == http::error::header_limit) {
      return handler_.refuse(431, "too_large", "A request's headers may be 16 KiB at most.");
    }
    return handler_.refuse(400, "bad_http", "This is not HTTP: " + error_.message() + ".");
  }

  asio::awaitable<void> turn_away(std::size_t limit) {
    const bool is_peer_gone =
        error_ == http::error::end_of_stream || error_ == http::error::partial_message ||
        error_.category() != http::make_error_code(http::error::bad_target).category();
    if (is_peer_gone) co_return;
    const Reply reply = refusal_for_error(limit);
    co_await send(reply, false, false);

    // Closing with bytes unread would reset the connection, and the peer might lose the reply.
    socket_.shutdown(Tcp::socket::shutdown_send, error_);
    allow(farewell_time);
    watch();
    buffer_.clear();
    while (!error_) {
      co_await socket_.async_read_some(buffer_.prepare(buffer_.max_size()), awaiting());
    }
  }

  Tcp::socket socket_;
  asio::steady_timer watchdog_;
  SteadyClock::time_point give_up_at_;
  Handler& handler_;
  beast::flat_buffer buffer_{std::size_t{64} * 1024};
  beast::error_code error_;
  std::string address_;
  bool handling_ = false;
  bool replying_ = false;
};

}  // namespace

void start_http(Tcp::socket socket, Handler& handler, std::shared_ptr<Connections> all) {
  const auto executor = socket.get_executor();
  auto connection = std::make_shared<HttpConnection>(std::move(socket), handler, std::move(all));
  asio::co_spawn(executor, HttpConnection::run(std::move(connection)),
                 [](const std::exception_ptr& failure) {
                   if (failure) spdlog::error("a connection ended with an exception");
                 });
}

}  // namespace hexmarch::server
