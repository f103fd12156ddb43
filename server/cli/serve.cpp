#include <qrencode.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <iostream>

#include "api/router.hpp"
#include "cli/commands.hpp"
#include "net/listener.hpp"
#include "notify/notifier.hpp"
#include "ops/operations.hpp"
#include "store/games.hpp"

namespace hexmarch::server {
namespace {

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data = "./data";
  bool lan = false;
  std::optional<std::string> public_url;
  std::string rate_limits = "on";
  std::string clock = "system";
  std::optional<std::string> clock_start;
};

std::optional<std::string> admin_token() {
  const char* const token = std::getenv("HEXMARCH_ADMIN_TOKEN");
  return token == nullptr || *token == 0 ? std::nullopt : std::optional<std::string>(token);
}

/// A manual clock carries on from where it stood.
std::optional<Instant> manual_start(const ServeOptions& options, Store& store) {
  if (options.clock != "manual") {
    if (options.clock_start) throw InvalidInput("--clock-start needs --clock manual");
    return std::nullopt;
  }
  std::optional<Instant> start;
  if (options.clock_start) {
    start = parse_time(*options.clock_start);
    if (!start) throw InvalidInput("--clock-start must be a time such as 2030-01-31T12:00:00Z");
  } else {
    store.read_now([&](Db& db) { start = store::last_seen_up(db); });
  }
  return start.value_or(system_time());
}

/// Two rows of the code to a line of text, black on white whatever the terminal's colours.
void print_qr_code(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code) return;
  const int side = code->width;
  const auto dark = [&](int x, int y) -> std::size_t {
    return x >= 0 && x < side && y >= 0 && y < side ? code->data[(y * side) + x] & 1U : 0;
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

void print_welcome(const ServeOptions& options, const Listener& listener, const std::string& url) {
  std::cout << "Hexmarch is at " << url << '\n';
  if (options.lan && listener.local_network_url()) {
    std::cout << "Friends on the same network can open that address, or scan this:\n";
    print_qr_code(url);
  } else if (options.lan) {
    std::cout << "This machine is on no local network, so nobody else can reach it yet.\n";
  }
  std::cout.flush();
  spdlog::info("listening on {}", listener.url());
}

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("hexmarch"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l: %v", spdlog::pattern_time_type::utc);
  // Either would kill the server; ignored, they are errors that it can live through.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Each player holds a socket, and the usual soft limit is only 1024.
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

Task<> start_services(Services& services) {
  co_await services.accounts.start();
  co_await services.notifier.start();
  co_await services.games.start();
}

int serve(const ServeOptions& options, const ClientFiles& client) {
  prepare_process();
  const auto given_url = options.public_url ? tidy_origin(*options.public_url) : std::nullopt;
  if (options.public_url && !given_url) {
    throw InvalidInput("--public-url must be such as https://games.example.org, with no path");
  }

  boost::asio::io_context io(1);
  Listener listener(io.get_executor(), options.listen, options.lan);
  Store store(options.data);
  Workers workers(std::max(2U, std::thread::hardware_concurrency()));
  Clock clock(io.get_executor(), manual_start(options, store));
  Hub hub(io.get_executor(), client.build, [&] { return clock.now(); });
  Accounts accounts(store, clock, admin_token());
  accounts.on_signed_out = std::bind_front(&Hub::disconnect, &hub);
  Limits limits(clock, options.rate_limits == "on");
  ReplyCache cache;
  const std::string url = given_url.value_or(listener.local_network_url().value_or(listener.url()));
  Notifier notifier(
      io.get_executor(), store, clock, NotifySettings{.public_url = url},
      [&](const UserId& user, std::string event) { hub.tell_user(user, share(std::move(event))); });
  Games games(store, workers, clock, std::bind_front(&Hub::announce, &hub), notifier);
  Operations operations;
  Services services{clock,  store, workers,  accounts,   games,  hub,
                    limits, cache, notifier, operations, client, url};
  Router router(services);

  // Stopping only takes away new work; the loop ends when all that was under way is done.
  boost::asio::signal_set signals(io, SIGINT, SIGTERM);
  const auto stop = [&] {
    listener.stop();
    clock.stop();
    hub.stop();
    notifier.stop();
  };
  std::exception_ptr failure;
  boost::asio::co_spawn(io, start_services(services), [&](const std::exception_ptr& why) {
    failure = why;
    if (failure) return stop();
    signals.async_wait([&](const boost::system::error_code&, int) { stop(); });
    listener.start(router);
    print_welcome(options, listener, url);
  });
  io.run();
  if (failure) std::rethrow_exception(failure);
  spdlog::info("stopped");
  return 0;
}

}  // namespace

void add_serve(const Command& parent, ClientFiles client) {
  const auto options = std::make_shared<ServeOptions>();
  const Command command = parent.command("serve", "Run the server",
                                         [options, client] { return serve(*options, client); });
  command.option("--listen", options->listen, "HOST:PORT");
  command.option("--data", options->data, "The folder that holds the database");
  command.flag("--lan", options->lan, "Listen on every interface, and print a QR code for phones");
  command.option("--public-url", options->public_url, "What links are built from");
  command.choice("--rate-limits", options->rate_limits, {"on", "off"},
                 "For tests: lift the limits");
  command.choice("--clock", options->clock, {"system", "manual"},
                 "For tests: time moves only by POST /api/v1/clock");
  command.option("--clock-start", options->clock_start, "For tests: where a manual clock starts");
}

}  // namespace hexmarch::server
