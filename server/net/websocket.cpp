#include <boost/asio/co_spawn.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

#include "net/connections.hpp"

namespace hexmarch::server {
namespace {

namespace websocket = beast::websocket;

constexpr std::size_t max_message_bytes = 4096;
constexpr std::size_t bytes_read_at_once = 64;  // An idle socket holds a buffer of this size.
constexpr std::size_t max_unsent_messages = 1024;
constexpr std::size_t max_unsent_bytes = std::size_t{256} << 10U;
constexpr int kernel_buffer_bytes = 64 << 10;  // Left alone, it grows to megabytes.
constexpr int max_messages_per_window = 1000;
constexpr std::chrono::seconds message_window{10};

/// Callbacks, not a coroutine, whose frames would double what an idle socket costs.
class SocketConnection final : public Connection,
                               public Socket,
                               public std::enable_shared_from_this<SocketConnection> {
 public:
  SocketConnection(Tcp::socket socket, std::shared_ptr<SocketListener> listener,
                   std::shared_ptr<Connections> connections, std::string client)
      : Connection(std::move(connections), std::move(client)),
        stream_(std::move(socket)),
        listener_(std::move(listener)) {
    beast::error_code ignored;
    stream_.next_layer().set_option(Tcp::socket::send_buffer_size(kernel_buffer_bytes), ignored);
    stream_.read_message_max(max_message_bytes);
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = std::chrono::seconds(2),
                                                       .idle_timeout = 4 * all()->options.timeout,
                                                       .keep_alive_pings = true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& reply) { reply.set(http::field::server, "Hexmarch"); }));
  }

  void accept(const http::request<http::string_body>& upgrade) {
    stream_.async_accept(upgrade, [self = shared_from_this()](const beast::error_code& error) {
      if (error || self->all()->stopping) return;
      self->open_ = true;
      self->listener_->opened(*self);
      self->read();
    });
  }

  void send(SharedText text) override {
    if (!open_) return;
    if (unsent_.size() == max_unsent_messages || unsent_bytes_ > max_unsent_bytes) return drop();
    unsent_bytes_ += text->size();
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
  }

  void close() override {
    if (!std::exchange(open_, false)) return;
    if (!unsent_.empty()) return drop();
    stream_.async_close(websocket::close_code::going_away,
                        [self = shared_from_this()](const beast::error_code&) { self->drop(); });
  }

  void begin_stopping() override { close(); }

 private:
  void drop() {
    open_ = false;
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
  }

  bool sends_too_often() {
    const auto now = std::chrono::steady_clock::now();
    if (now > window_ends_at_) {
      window_ends_at_ = now + message_window;
      messages_in_window_ = 0;
    }
    return ++messages_in_window_ > max_messages_per_window && all()->options.limits_clients;
  }

  // NOLINTBEGIN(misc-no-recursion): each call returns before the next is made.
  void read() {
    stream_.async_read_some(inbox_, bytes_read_at_once,
                            [self = shared_from_this()](const beast::error_code& error, size_t) {
                              if (error) return self->drop();
                              self->stream_.is_message_done() ? self->deliver() : self->read();
                            });
  }

  void deliver() {
    if (sends_too_often()) return drop();
    std::string text = beast::buffers_to_string(std::exchange(inbox_, {}).data());
    asio::co_spawn(stream_.get_executor(), listener_->received(std::move(text)),
                   [self = shared_from_this()](const std::exception_ptr& failure) {
                     failure ? self->drop() : self->read();
                   });
  }

  void write() {
    stream_.async_write(asio::buffer(*unsent_.front()),
                        [self = shared_from_this()](const beast::error_code& error, size_t) {
                          if (error) return self->drop();
                          self->unsent_bytes_ -= self->unsent_.front()->size();
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty()) self->write();
                        });
  }
  // NOLINTEND(misc-no-recursion)

  websocket::stream<Tcp::socket, false> stream_;
  beast::flat_buffer inbox_;
  std::list<SharedText> unsent_;
  std::size_t unsent_bytes_ = 0;
  std::chrono::steady_clock::time_point window_ends_at_;
  int messages_in_window_ = 0;
  bool open_ = false;
  std::shared_ptr<SocketListener> listener_;
};

}  // namespace

void start_websocket(Tcp::socket socket, http::request<http::string_body> upgrade,
                     std::shared_ptr<SocketListener> listener, std::shared_ptr<Connections> all,
                     std::string client) {
  const auto connection = std::make_shared<SocketConnection>(std::move(socket), std::move(listener),
                                                             std::move(all), std::move(client));
  if (connection->has_place()) connection->accept(upgrade);
}

}  // namespace hexmarch::server
