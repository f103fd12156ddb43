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
constexpr std::size_t max_unsent_messages = 1024;

/// Callbacks, not a coroutine, whose frames would double what an idle socket costs.
class SocketConnection final : public Connection,
                               public Socket,
                               public std::enable_shared_from_this<SocketConnection> {
 public:
  SocketConnection(Tcp::socket socket, std::shared_ptr<SocketListener> listener,
                   std::shared_ptr<Connections> all)
      : Connection(std::move(all)), stream_(std::move(socket)), listener_(std::move(listener)) {
    stream_.read_message_max(max_message_bytes);
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = std::chrono::seconds(2),
                                                       .idle_timeout = std::chrono::seconds(120),
                                                       .keep_alive_pings = true});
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
    if (unsent_.size() == max_unsent_messages) return drop();
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
  }

  void close() override {
    if (!std::exchange(open_, false)) return;
    if (!unsent_.empty()) return drop();
    stream_.async_close(websocket::close_code::going_away,
                        [self = shared_from_this()](const beast::error_code&) { self->drop(); });
  }

  void wind_down() override { close(); }

 private:
  void drop() {
    open_ = false;
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
  }

  // NOLINTNEXTLINE(misc-no-recursion): each call returns before the next is made.
  void read() {
    stream_.async_read(inbox_, [self = shared_from_this()](const beast::error_code& error, size_t) {
      if (error) return self->drop();
      std::string text = beast::buffers_to_string(self->inbox_.data());
      self->inbox_.clear();
      asio::co_spawn(self->stream_.get_executor(), self->listener_->received(std::move(text)),
                     [self](const std::exception_ptr& failure) {
                       if (failure) return self->drop();
                       self->read();
                     });
    });
  }

  // NOLINTNEXTLINE(misc-no-recursion): as above.
  void write() {
    stream_.async_write(asio::buffer(*unsent_.front()),
                        [self = shared_from_this()](const beast::error_code& error, size_t) {
                          if (error) return self->drop();
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty()) self->write();
                        });
  }

  websocket::stream<Tcp::socket, false> stream_;
  beast::flat_buffer inbox_;
  std::list<SharedText> unsent_;
  bool open_ = false;
  std::shared_ptr<SocketListener> listener_;
};

}  // namespace

void start_websocket(Tcp::socket socket, http::request<http::string_body> upgrade,
                     std::shared_ptr<SocketListener> listener, std::shared_ptr<Connections> all) {
  std::make_shared<SocketConnection>(std::move(socket), std::move(listener), std::move(all))
      ->accept(upgrade);
}

}  // namespace hexmarch::server
