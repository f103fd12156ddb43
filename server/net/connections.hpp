#pragma once

#include <utility>
//
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <unordered_set>

#include "net/message.hpp"

namespace hexmarch::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;

class Connection;

struct Connections {
  std::unordered_set<Connection*> open;
  bool stopping = false;
};

/// Is listed among the open connections for as long as it lives.
class Connection {
 public:
  explicit Connection(std::shared_ptr<Connections> all) : all_(std::move(all)) {
    all_->open.insert(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { all_->open.erase(this); }

  /// The server is stopping.
  virtual void wind_down() = 0;

 protected:
  [[nodiscard]] const std::shared_ptr<Connections>& all() const { return all_; }

 private:
  std::shared_ptr<Connections> all_;
};

void start_http(Tcp::socket socket, Handler& handler, std::shared_ptr<Connections> all);
void start_websocket(Tcp::socket socket, http::request<http::string_body> upgrade,
                     std::shared_ptr<SocketListener> listener, std::shared_ptr<Connections> all);

}  // namespace hexmarch::server
