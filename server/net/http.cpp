#include <netinet/tcp.h>
#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/chunk_encode.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>

#include "net/connections.hpp"
#include "net/heads.hpp"

namespace hexmarch::server {
namespace {

using namespace std::chrono_literals;
using Parser = http::request_parser<http::string_body>;
using SteadyClock = std::chrono::steady_clock;

constexpr std::uint32_t max_header_bytes = 16 * 1024;
constexpr std::size_t usual_header_bytes = 2048;
constexpr std::size_t uncounted_body_bytes = std::size_t{8} << 10U;
constexpr auto closing_time = 2s;

bool is_forwarding_header(const Fields::value_type& header) {
  const std::string_view name = header.first;
  return name == "x-forwarded-for" || name == "forwarded" || name == "x-real-ip";
}

/// How long the last bytes from the peer have lain here. Only Linux says, to within a few ms.
std::chrono::milliseconds time_unread([[maybe_unused]] Tcp::socket& socket) {
#ifdef __linux__
  tcp_info facts{};
  socklen_t size = sizeof facts;
  if (getsockopt(socket.native_handle(), IPPROTO_TCP, TCP_INFO, &facts, &size) == 0) {
    return std::chrono::milliseconds(facts.tcpi_last_data_recv);
  }
#endif
  return 0ms;
}

class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Tcp::socket socket, const Address& peer, Handler& handler,
                 const std::shared_ptr<Connections>& all)
      : Connection(all, all->name_to_limit(peer)),
        refusal_place_(all->being_refused, all->name_to_limit(peer)),
        socket_(std::move(socket)),
        watchdog_(socket_.get_executor()),
        handler_(handler),
        peer_(peer),
        peer_name_(name_client(peer)),
        is_proxy_(is_among(peer, all->proxies)) {
    socket_.set_option(Tcp::no_delay(true), error_);
    buffer_.reserve(usual_header_bytes);
  }

  static asio::awaitable<void> run(std::shared_ptr<HttpConnection> self) {
    if (!self->has_place()) {
      if (!self->refusal_place_.take(1)) co_return;
      const Reply reply = self->refusal_of_connection(self->peer_);
      co_await self->refuse_connection(reply);
      co_return;
    }
    self->allow(self->header_time());
    self->watch();
    for (bool more = true; more && !self->all()->stopping;) more = co_await self->exchange();
  }

  void begin_stopping() override {
    if (handling_) return;
    allow(replying_ ? closing_time : 0s);
    watch();
  }

 private:
  auto awaiting() { return asio::redirect_error(asio::use_awaitable, error_); }

  /// Also how long an idle connection is kept.
  [[nodiscard]] SteadyClock::duration header_time() const { return all()->options.timeout; }
  [[nodiscard]] SteadyClock::duration body_time() const { return 4 * all()->options.timeout; }

  /// Only notes the time. The watchdog looks now and then, which is cheaper than setting a timer.
  void allow(SteadyClock::duration time) { give_up_at_ = SteadyClock::now() + time; }

  void watch() {
    watchdog_.expires_at(std::min(give_up_at_, SteadyClock::now() + header_time()));
    watchdog_.async_wait([weak = weak_from_this()](const beast::error_code& cancelled) {
      const auto self = weak.lock();
      if (cancelled || !self) return;
      if (self->handling_) self->allow(self->header_time());
      if (SteadyClock::now() < self->give_up_at_) return self->watch();
      beast::error_code ignored;
      self->socket_.close(ignored);
    });
  }

  Address identify_client(Request& request) const {
    if (!is_proxy_) {
      request.address = peer_name_;
      request.via_undeclared_proxy = std::ranges::any_of(request.headers, is_forwarding_header);
      return peer_;
    }
    Address client = find_client(peer_, request.headers, all()->proxies);
    request.address = name_client(client);
    return client;
  }

  std::optional<Request> check_head(const Parser& parser) {
    if (error_) return std::nullopt;
    // A proxy might disagree about where such a body ends.
    if (!parser.chunked() && parser.get().count(http::field::transfer_encoding) > 0) {
      error_ = http::error::bad_transfer_encoding;
      return std::nullopt;
    }
    std::optional<Request> request = read_head(parser.get());
    if (!request) error_ = http::error::bad_target;
    return request;
  }

  /// One request and its reply. Returns whether another may follow.
  asio::awaitable<bool> exchange() {
    Parser parser;
    parser.header_limit(max_header_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    allow(header_time());
    co_await http::async_read_header(socket_, buffer_, parser, awaiting());
    std::optional<Request> request = check_head(parser);
    const Address client = request ? identify_client(*request) : peer_;

    std::optional<Quota::Share> memory;
    std::size_t limit = 0;
    if (request) note_arrival(*request);
    languages_ = parser.get()[http::field::accept_language];
    if (request && !parser.is_done()) {
      limit = handler_.body_limit(*request);
      co_await read_body(parser, *request, limit, client, memory);
    }
    if (error_) {
      request.reset();
      memory.reset();
      std::string().swap(parser.get().body());
      const std::optional<Reply> refusal = refusal_for_error(limit);
      if (refusal) co_await refuse_connection(*refusal);
      co_return false;
    }

    request->body = std::move(parser.get().body());
    handling_ = true;
    Reply reply = co_await handler_.handle(std::move(*request));
    handling_ = false;
    memory.reset();
    if (reply.listener && hand_over(parser, reply, client)) co_return false;
    const bool in_chunks = parser.get().version() > 10;
    const bool keep_alive = parser.keep_alive() && !all()->stopping && (in_chunks || !reply.stream);
    const bool head_only = parser.get().method() == http::verb::head;
    co_await send(reply, keep_alive, head_only, in_chunks);
    if (reply.stream && !head_only) co_await send_stream(*reply.stream, in_chunks);
    co_return keep_alive && !error_;
  }

  void note_arrival(Request& request) {
    request.unread_for = time_unread(socket_);
    request.arrived_at = std::chrono::system_clock::now() - request.unread_for;
    request.arrival = handler_.announce(request);
  }

  /// Makes this a WebSocket, or else makes the reply a refusal.
  bool hand_over(Parser& parser, Reply& reply, const Address& client) {
    std::string name = all()->name_to_limit(client);
    if (is_proxy_ && !all()->places.allows(name, 1)) {
      reply = refusal_of_connection(client);
      return false;
    }
    give_up_place();
    start_websocket(std::move(socket_), parser.release(), std::move(reply.listener), all(),
                    std::move(name));
    return true;
  }

  void parse_buffered(Parser& parser) {
    if (buffer_.size() == 0) return;
    buffer_.consume(parser.put(buffer_.data(), error_));
    if (error_ == http::error::need_more) error_ = {};
  }

  asio::awaitable<void> read_body(Parser& parser, Request& request, std::size_t limit,
                                  const Address& client, std::optional<Quota::Share>& memory) {
    const std::uint64_t length = parser.content_length().value_or(0);
    if (length > limit) {
      error_ = http::error::body_limit;
      co_return;
    }
    parser.body_limit(limit);
    allow(length > max_header_bytes || parser.chunked() ? body_time() : header_time());
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(socket_, asio::buffer(go_on), awaiting());
    }
    // Beast reads no more at a time than the buffer already has room for.
    buffer_.reserve(parser.chunked() ? max_header_bytes
                                     : std::min<std::size_t>(length + 1024, max_header_bytes));
    parser.eager(true);
    // While the rest of the body is already here, the request counts as having arrived. Once we
    // must wait for the peer it does not, or a slow sender could hold up a turn.
    bool has_waited = false;
    while (!error_ && !parser.is_done()) {
      parse_buffered(parser);
      if (!error_ && !parser.is_done()) {
        has_waited = has_waited || socket_.available(error_) == 0;
        if (has_waited) request.arrival.reset();
        co_await http::async_read_some(socket_, buffer_, parser, awaiting());
      }
      // Bytes count as they come, so that a length that is only declared takes no room.
      const std::size_t size = parser.get().body().size();
      if (error_ || size <= uncounted_body_bytes) continue;
      if (!memory) memory.emplace(all()->body_bytes, all()->name_to_limit(client));
      if (!memory->take(size - memory->held())) error_ = http::error::bad_alloc;
    }
    if (has_waited && !error_) note_arrival(request);
  }

  asio::awaitable<void> send(const Reply& reply, bool keep_alive, bool head_only, bool in_chunks) {
    const std::string head = write_head(reply, all()->standing_headers, keep_alive, in_chunks);
    const std::string_view body = reply.body && !head_only ? *reply.body : std::string_view();
    const std::array buffers{asio::buffer(head), asio::buffer(body)};
    const bool hurry = all()->stopping || !has_place();
    allow(hurry ? closing_time : body_time());
    if (hurry) watch();
    replying_ = true;
    co_await asio::async_write(socket_, buffers, awaiting());
    replying_ = false;
  }

  asio::awaitable<void> send_stream(BodyStream& stream, bool in_chunks) {
    for (bool more = true; more && !error_;) {
      std::string part;
      handling_ = true;
      try {
        if (all()->stopping) throw std::runtime_error("the server is stopping");
        part = co_await stream.next_part();
      } catch (const std::exception& error) {
        spdlog::warn("a long reply was cut off: {}", error.what());
        error_ = asio::error::operation_aborted;
      }
      handling_ = false;
      if (error_) break;
      more = !part.empty();
      allow(all()->stopping ? closing_time : body_time());
      if (all()->stopping) watch();
      replying_ = true;
      if (in_chunks) {
        // An empty chunk is the last.
        const auto chunk = http::make_chunk(asio::buffer(part));
        co_await asio::async_write(socket_, chunk, awaiting());
      } else {
        co_await asio::async_write(socket_, asio::buffer(part), awaiting());
      }
      replying_ = false;
    }
  }

  [[nodiscard]] Reply refuse(int status, const std::string& code, const Text& detail) const {
    return handler_.refuse(status, code, detail, languages_);
  }

  [[nodiscard]] Reply refusal_of_connection(const Address& client) const {
    if (all()->places.allows(all()->name_to_limit(client), 1)) {
      return refuse(503, "overloaded", Text("server.http.noRoomForConnection"))
          .with("Retry-After", "5");
    }
    return refuse(429, "too_many_connections", Text("server.http.tooManyConnections"))
        .with("Retry-After", "5");
  }

  /// Nothing if the peer is gone.
  [[nodiscard]] std::optional<Reply> refusal_for_error(std::size_t limit) const {
    if (error_ == http::error::end_of_stream || error_ == http::error::partial_message ||
        error_.category() != http::make_error_code(http::error::bad_target).category()) {
      return std::nullopt;
    }
    if (error_ == http::error::bad_alloc) {
      return refuse(503, "overloaded", Text("server.http.tooManyLargeRequests"))
          .with("Retry-After", "5");
    }
    if (error_ == http::error::body_limit) {
      const auto kibibytes = limit / 1024;
      return refuse(413, "too_large", Text("server.http.bodyTooLarge", {{"kibibytes", kibibytes}}));
    }
    if (error_ == http::error::header_limit) {
      return refuse(431, "too_large", Text("server.http.headersTooLarge"));
    }
    return refuse(400, "bad_http", Text("server.http.badHttp", {{"error", error_.message()}}));
  }

  asio::awaitable<void> refuse_connection(const Reply& reply) {
    co_await send(reply, false, false, false);

    // Closing with bytes unread would reset the connection, and the peer might lose the reply.
    socket_.shutdown(Tcp::socket::shutdown_send, error_);
    allow(closing_time);
    watch();
    buffer_.clear();
    while (!error_) {
      co_await socket_.async_read_some(buffer_.prepare(max_header_bytes), awaiting());
    }
  }

  Quota::Share refusal_place_;
  Tcp::socket socket_;
  asio::steady_timer watchdog_;
  SteadyClock::time_point give_up_at_;
  Handler& handler_;
  beast::flat_buffer buffer_{std::size_t{64} * 1024};
  beast::error_code error_;
  Address peer_;
  std::string peer_name_;
  std::string languages_;  ///< That the latest request accepts.
  bool is_proxy_;
  bool handling_ = false;
  bool replying_ = false;
};

}  // namespace

void start_http(Tcp::socket socket, Handler& handler, const std::shared_ptr<Connections>& all) {
  const auto executor = socket.get_executor();
  beast::error_code gone;
  const Address peer = widen(socket.remote_endpoint(gone).address());
  if (gone) return;
  auto connection = std::make_shared<HttpConnection>(std::move(socket), peer, handler, all);
  asio::co_spawn(executor, HttpConnection::run(std::move(connection)),
                 [](const std::exception_ptr& failure) {
                   if (failure) spdlog::error("a connection ended with an exception");
                 });
}

}  // namespace hexmarch::server
