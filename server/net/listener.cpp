#include "net/listener.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/url/authority_view.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "net/connections.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_accepted_at_once = 128;
constexpr std::size_t max_being_refused = 64;
constexpr std::size_t max_body_bytes = std::size_t{256} << 20U;
constexpr std::size_t max_body_bytes_per_address = std::size_t{64} << 20U;

Tcp::endpoint find_endpoint(const asio::any_io_executor& executor, const std::string& address) {
  if (!is_listen_address(address)) throw std::runtime_error("it must be HOST:PORT");
  const auto parts = boost::urls::parse_authority(address);
  if (parts->host().empty()) return {Tcp::v4(), parts->port_number()};
  return *Tcp::resolver(executor).resolve(parts->host_address(), parts->port()).begin();
}

std::string url_of(const Tcp::endpoint& endpoint) {
  const std::string host = endpoint.address().to_string();
  return "http://" + (endpoint.address().is_v6() ? "[" + host + "]" : host) + ":" +
         std::to_string(endpoint.port());
}

/// Phones cannot reach the bridges of containers and virtual machines, nor VPN tunnels.
bool is_virtual_interface(const ifaddrs& interface) {
  const std::string_view name = interface.ifa_name;
  return (interface.ifa_flags & IFF_POINTOPOINT) != 0 || name.starts_with("docker") ||
         name.starts_with("br-") || name.starts_with("virbr") || name.starts_with("lxd");
}

std::optional<asio::ip::address_v4> find_local_network_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  std::optional<asio::ip::address_v4> fallback;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    if ((one->ifa_flags & IFF_RUNNING) == 0 || (one->ifa_flags & IFF_LOOPBACK) != 0) continue;
    asio::ip::address_v4 address(
        ntohl(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr.s_addr));
    if (!is_virtual_interface(*one)) return address;
    fallback = address;
  }
  return fallback;
}

}  // namespace

std::optional<std::string> tidy_origin(const std::string& url) {
  const auto parts = boost::urls::parse_absolute_uri(url);
  if (!parts || parts->host().empty() || parts->has_userinfo() || parts->has_query()) return {};
  const bool secure = parts->scheme_id() == boost::urls::scheme::https;
  if (!secure && parts->scheme_id() != boost::urls::scheme::http) return {};
  if (!parts->encoded_path().empty() && parts->encoded_path() != "/") return {};

  std::string origin = (secure ? "https://" : "http://") + std::string(parts->encoded_host());
  for (char& letter : origin) letter = static_cast<char>(std::tolower(letter));
  const bool usual_port = parts->port().empty() || parts->port_number() == (secure ? 443 : 80);
  return usual_port ? origin : origin + ":" + std::string(parts->port());
}

bool is_listen_address(const std::string& text) {
  const auto parts = boost::urls::parse_authority(text);
  return parts && !parts->has_userinfo() && (parts->port_number() != 0 || parts->port() == "0");
}

bool is_address_range(const std::string& text) { return AddressRange::parse(text).has_value(); }

Connections::Connections(const ListenerOptions& options)
    : options(options),
      places(options.max_connections,
             options.limits_clients ? options.max_connections_per_address : Quota::unlimited),
      being_refused(max_being_refused, max_being_refused / 4),
      body_bytes(max_body_bytes,
                 options.limits_clients ? max_body_bytes_per_address : Quota::unlimited) {
  for (const std::string& range : options.trusted_proxies) {
    proxies.push_back(AddressRange::parse(range).value());
  }
  for (const auto& [name, value] : options.standing_headers) {
    standing_headers += fmt::format("{}: {}\r\n", name, value);
  }
}

std::string Connections::name_to_limit(const Address& address) const {
  const bool is_local = address.is_loopback() || address == widen(asio::ip::address_v4::loopback());
  return is_local || is_among(address, proxies) ? "" : name_client(address);
}

struct Listener::Acceptor {
  Tcp::acceptor socket;
  asio::steady_timer pause;
  Handler* started_with = nullptr;
  std::vector<std::function<void()>> waiting_for_reads;

  /// The system reports sockets in the order in which they became ready. So when one that is opened
  /// now is reported, every socket that has bytes now has been reported before it.
  asio::awaitable<void> read_all_that_arrived(std::shared_ptr<Connections> all) {
    co_await asio::post(socket.get_executor(), asio::use_awaitable);
    const auto waiting = std::exchange(waiting_for_reads, {});
    for (int taken = 0;
         started_with != nullptr && taken < asio::socket_base::max_listen_connections;
         taken += max_accepted_at_once) {
      if (!accept_those_in_line(*started_with, all)) break;
    }
    beast::error_code error;
    asio::ip::udp::socket marker(socket.get_executor());
    marker.open(asio::ip::udp::v4(), error);
    if (!error) {
      co_await marker.async_wait(asio::socket_base::wait_write,
                                 asio::redirect_error(asio::use_awaitable, error));
    }
    // A connection that has just been accepted takes so many more steps to its first head.
    for (int step = 0; step < 3; ++step) {
      co_await asio::post(socket.get_executor(), asio::use_awaitable);
    }
    for (const auto& then : waiting) then();
  }

  void accept(Handler& handler, const std::shared_ptr<Connections>& all) {
    socket.async_accept([this, &handler, all](const beast::error_code& error, Tcp::socket peer) {
      if (all->stopping) return;
      if (!error) {
        start_http(std::move(peer), handler, all);
        accept_those_in_line(handler, all);
        accept(handler, all);
        return;
      }
      // Most likely there are no file descriptors left, and trying at once would only spin.
      spdlog::warn("cannot accept a connection: {}", error.message());
      pause.expires_after(std::chrono::milliseconds(200));
      pause.async_wait([this, &handler, all](const beast::error_code&) { accept(handler, all); });
    });
  }

  /// A busy loop comes round so seldom that, taken one at a time, they would wait for seconds.
  /// Returns whether there may be more.
  bool accept_those_in_line(Handler& handler, const std::shared_ptr<Connections>& all) {
    beast::error_code none_left;
    for (int taken = 0; taken < max_accepted_at_once; ++taken) {
      Tcp::socket peer = socket.accept(none_left);
      if (none_left) return false;
      start_http(std::move(peer), handler, all);
    }
    return true;
  }
};

Listener::Listener(const asio::any_io_executor& executor, const std::string& address,
                   bool every_interface, const ListenerOptions& options)
    : connections_(std::make_shared<Connections>(options)) {
  try {
    Tcp::endpoint endpoint = find_endpoint(executor, address);
    if (every_interface) endpoint.address(asio::ip::address_v4::any());
    acceptor_ =
        std::make_unique<Acceptor>(Acceptor{{executor, endpoint}, asio::steady_timer(executor)});
    acceptor_->socket.non_blocking(true);
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot listen on " + address + ": " + error.code().message());
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot listen on " + address + ": " + error.what());
  }
}

Listener::~Listener() = default;

std::string Listener::url() const { return url_of(acceptor_->socket.local_endpoint()); }

std::optional<std::string> Listener::local_network_url() const {
  const Tcp::endpoint endpoint = acceptor_->socket.local_endpoint();
  if (!endpoint.address().is_unspecified()) return std::nullopt;
  const auto address = find_local_network_address();
  return address ? std::optional(url_of({*address, endpoint.port()})) : std::nullopt;
}

std::size_t Listener::connection_count() const { return connections_->open.size(); }

std::size_t Listener::body_bytes_held() const { return connections_->body_bytes.taken(); }

void Listener::start(Handler& handler) {
  acceptor_->started_with = &handler;
  acceptor_->accept(handler, connections_);
}

void Listener::after_reading(std::function<void()> then) {
  acceptor_->waiting_for_reads.push_back(std::move(then));
  if (acceptor_->waiting_for_reads.size() > 1) return;
  asio::co_spawn(acceptor_->socket.get_executor(), acceptor_->read_all_that_arrived(connections_),
                 asio::detached);
}

void Listener::stop() {
  connections_->stopping = true;
  acceptor_->socket.close();
  for (Connection* connection : connections_->open) connection->begin_stopping();
}

}  // namespace hexmarch::server
