#pragma once

#include <utility>
//
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <unordered_set>

#include "net/addresses.hpp"
#include "net/listener.hpp"
#include "net/quota.hpp"

namespace hexmarch::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;

class Connection;

/// What the connections of one listener share.
struct Connections {
  explicit Connections(const ListenerOptions& options);

  /// Nothing for a proxy or this machine, since each may speak for many.
  [[nodiscard]] std::string name_to_limit(const Address& address) const;

  ListenerOptions options;
  std::vector<AddressRange> proxies;
  std::string standing_headers;  ///< As they are sent.
  Quota places;
  Quota being_refused;  ///< For connections that are kept only to be told that there is no place.
  Quota body_bytes;
  std::unordered_set<Connection*> open;
  bool stopping = false;
};

/// Is listed among the open connections for as long as it lives.
class Connection {
 public:
  Connection(std::shared_ptr<Connections> all, std::string client)
      : all_(std::move(all)), place_(all_->places, std::move(client)) {
    all_->open.insert(this);
    place_.take(1);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { all_->open.erase(this); }

  /// The server is stopping.
  virtual void begin_stopping() = 0;

  [[nodiscard]] bool has_place() const { return place_.held() > 0; }

 protected:
  [[nodiscard]] const std::shared_ptr<Connections>& all() const { return all_; }
  void give_up_place() { place_.give_back(); }

 private:
  std::shared_ptr<Connections> all_;
  Quota::Share place_;
};

void start_http(Tcp::socket socket, Handler& handler, const std::shared_ptr<Connections>& all);
void start_websocket(Tcp::socket socket, http::request<http::string_body> upgrade,
                     std::shared_ptr<SocketListener> listener, std::shared_ptr<Connections> all,
                     std::string client);

}  // namespace hexmarch::server
