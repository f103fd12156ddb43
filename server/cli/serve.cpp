#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <iostream>

#include "accounts/links.hpp"
#include "base/qr_code.hpp"
#include "cli/commands.hpp"
#include "cli/server_parts.hpp"
#include "cli/settings.hpp"
#include "net/listener.hpp"

namespace hexmarch::server {
namespace {

/// Two rows of the code to a line of text, black on white whatever the terminal's colours.
void print_qr_code(const std::string& text) {
  const std::vector<std::string> rows = make_qr_code(text);
  const auto side = static_cast<int>(rows.size());
  const auto dark = [&](int x, int y) -> std::size_t {
    const bool is_inside = x >= 0 && x < side && y >= 0 && y < side;
    return is_inside && rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] == '1' ? 1
                                                                                              : 0;
  };
  constexpr int margin = 4;
  constexpr std::array shapes{" ", "▀", "▄", "█"};
  for (int y = -margin; y < side + margin; y += 2) {
    std::cout << "\x1b[30;107m";
    for (int x = -margin; x < side + margin; ++x)
      std::cout << shapes.at(dark(x, y) + (2 * dark(x, y + 1)));
    std::cout << "\x1b[0m\n";
  }
}

void print_welcome(const Settings& settings, const Listener& listener, const std::string& url,
                   const std::optional<std::string>& admin_link) {
  std::cout << "Hexmarch is at " << url << '\n';
  if (settings.lan && listener.local_network_url()) {
    std::cout << "Friends on the same network can open that address, or scan this:\n";
    print_qr_code(url);
  } else if (settings.lan) {
    std::cout << "This machine is on no local network, so nobody else can reach it yet.\n";
  }
  if (admin_link) {
    std::cout << "To become an admin, open this within 15 minutes: "
              << url_of_link(url, *admin_link) << '\n';
  }
  std::cout.flush();
  spdlog::info("listening on {}", listener.url());
}

/// Each player holds a socket, and the usual soft limit on open files is only 1024.
std::size_t make_room_for_connections(std::size_t wanted) {
  constexpr std::size_t other_files = 256;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  const std::size_t room = files.rlim_cur - std::min<std::size_t>(other_files, files.rlim_cur / 2);
  if (room < wanted) spdlog::warn("the limit on open files leaves room for {} connections", room);
  return std::min(room, wanted);
}

ListenerOptions listener_options_of(const Settings& settings, const ClientFiles& client) {
  return {
      .trusted_proxies = settings.trusted_proxy,
      .max_connections =
          make_room_for_connections(static_cast<std::size_t>(settings.max_connections)),
      .max_connections_per_address = static_cast<std::size_t>(settings.max_connections_per_address),
      .limits_clients = settings.rate_limits == "on",
      .timeout = std::chrono::seconds(settings.timeout_seconds),
      .standing_headers =
          standing_headers(client, settings.public_url.value_or("").starts_with("https:")),
  };
}

int serve(const Settings& settings, const ClientFiles& client) {
  const Log log(settings);
  // Either would kill the server; ignored, they are only failed calls.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const std::string& warning : settings.warnings) spdlog::warn("{}", warning);

  boost::asio::io_context io(1);
  Listener listener(io.get_executor(), settings.listen, settings.lan,
                    listener_options_of(settings, client));
  const std::string url =
      settings.public_url.value_or(listener.local_network_url().value_or(listener.url()));
  ServerParts parts(io.get_executor(), settings, listener, client, url);

  // Stopping only takes away new work; the loop ends when all that was under way is done.
  boost::asio::signal_set signals(io, SIGINT, SIGTERM);
  const auto stop = [&] {
    listener.stop();
    parts.stop();
  };
  std::exception_ptr failure;
  boost::asio::co_spawn(
      io, parts.start(),
      [&](const std::exception_ptr& why, const std::optional<std::string>& admin_link) {
        failure = why;
        if (failure) return stop();
        signals.async_wait([&](const boost::system::error_code&, int) { stop(); });
        listener.start(parts.handler());
        print_welcome(settings, listener, url, admin_link);
      });
  io.run();
  if (failure) std::rethrow_exception(failure);
  spdlog::info("stopped");
  return 0;
}

}  // namespace

void add_serve(const Command& parent, ClientFiles client) {
  const auto sources = std::make_shared<SettingSources>();
  const Command command = parent.command(
      "serve", "Run the server", [sources, client] { return serve(sources->read(), client); });
  sources->add_flags(command);
}

}  // namespace hexmarch::server
