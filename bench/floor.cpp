// The floor: the plainest server of Beast, nlohmann and SQLite that saves a list durably. It has no
// accounts, rules or log. One thread serves the network, and one commits whatever is waiting.
//
// Usage: bench_floor DATABASE. It prints its port. Any PUT is a save, kept under the number that is
// its bearer token; any upgrade is a WebSocket that echoes.

#include <sqlite3.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <condition_variable>
#include <functional>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>
#include <vector>

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::use_awaitable;
using Json = nlohmann::json;
using Request = http::request<http::string_body>;
using Tcp = asio::ip::tcp;

class Writer {
 public:
  Writer(asio::io_context& io, const char* path) : io_(io) {
    expect(SQLITE_OK, sqlite3_open(path, &db_));
    run("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE orders (key INTEGER PRIMARY KEY, revision INTEGER, list TEXT)");
    const char* const upsert =
        "INSERT INTO orders VALUES (?1, 1, ?2) ON CONFLICT (key) DO UPDATE "
        "SET revision = revision + 1, list = excluded.list RETURNING revision";
    expect(SQLITE_OK, sqlite3_prepare_v2(db_, upsert, -1, &upsert_, nullptr));
    std::thread([this] { commit_batches(); }).detach();
  }

  /// Completes with the new revision, once the list is on disk.
  awaitable<int> save(int key, std::string list) {
    const auto enqueue = [this, key](auto handler, std::string text) {
      auto shared = std::make_shared<decltype(handler)>(std::move(handler));
      {
        const std::lock_guard lock(mutex_);
        queue_.push_back({key, std::move(text), [shared](int got) { std::move (*shared)(got); }});
      }
      wake_.notify_one();
    };
    return asio::async_initiate<decltype(use_awaitable), void(int)>(enqueue, use_awaitable,
                                                                    std::move(list));
  }

 private:
  struct Job {
    int key;
    std::string list;
    std::function<void(int)> done;
    int revision = 0;
  };

  void expect(int wanted, int got) {
    if (got != wanted) throw std::runtime_error(sqlite3_errmsg(db_));
  }

  void run(const char* sql) {
    expect(SQLITE_OK, sqlite3_exec(db_, sql, nullptr, nullptr, nullptr));
  }

  std::vector<Job> take() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return !queue_.empty(); });
    return std::exchange(queue_, {});
  }

  void commit_batches() {
    for (;;) {
      std::vector<Job> batch = take();
      run("BEGIN IMMEDIATE");
      for (Job& job : batch) {
        sqlite3_bind_int(upsert_, 1, job.key);
        sqlite3_bind_text(upsert_, 2, job.list.data(), static_cast<int>(job.list.size()), nullptr);
        expect(SQLITE_ROW, sqlite3_step(upsert_));
        job.revision = sqlite3_column_int(upsert_, 0);
        expect(SQLITE_DONE, sqlite3_step(upsert_));
        sqlite3_reset(upsert_);
      }
      run("COMMIT");
      asio::post(io_, [batch = std::move(batch)] {
        for (const Job& job : batch) job.done(job.revision);
      });
    }
  }

  asio::io_context& io_;
  sqlite3* db_ = nullptr;
  sqlite3_stmt* upsert_ = nullptr;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> queue_;
};

bool is_well_formed(const std::string& text) {
  const Json body = Json::parse(text);
  const auto sends_armies = [](const Json& order) { return order.at("armies").get<int>() > 0; };
  return std::ranges::all_of(body.at("orders").get_ref<const Json::array_t&>(), sends_armies);
}

awaitable<void> echo(Tcp::socket socket, Request upgrade) {
  websocket::stream<beast::tcp_stream> stream(std::move(socket));
  stream.set_option(websocket::stream_base::timeout::suggested(beast::role_type::server));
  co_await stream.async_accept(upgrade, use_awaitable);
  upgrade = {};
  for (beast::flat_buffer buffer;; buffer.clear()) {
    co_await stream.async_read(buffer, use_awaitable);
    co_await stream.async_write(buffer.data(), use_awaitable);
  }
}

awaitable<void> serve(Tcp::socket socket, Writer& writer) {
  socket.set_option(Tcp::no_delay(true));
  beast::flat_buffer buffer;
  buffer.reserve(4096);  // Beast reads only 512 bytes at a time into a buffer with no room.
  for (;;) {
    Request request;
    co_await http::async_read(socket, buffer, request, use_awaitable);
    if (websocket::is_upgrade(request)) {
      const auto executor = socket.get_executor();
      asio::co_spawn(executor, echo(std::move(socket), std::move(request)), asio::detached);
      co_return;
    }
    http::response<http::string_body> reply(http::status::ok, request.version());
    reply.set(http::field::content_type, "application/json");
    if (is_well_formed(request.body())) {
      const int key = std::stoi(std::string(request[http::field::authorization].substr(7)));
      const int revision = co_await writer.save(key, std::move(request.body()));
      reply.body() = Json{{"revision", revision}}.dump();
    } else {
      reply.result(http::status::unprocessable_entity);
    }
    reply.prepare_payload();
    co_await http::async_write(socket, reply, use_awaitable);
  }
}

awaitable<void> accept_all(Tcp::acceptor acceptor, Writer& writer) {
  for (;;) {
    Tcp::socket socket = co_await acceptor.async_accept(use_awaitable);
    asio::co_spawn(acceptor.get_executor(), serve(std::move(socket), writer), asio::detached);
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::runtime_error("usage: bench_floor DATABASE");
    asio::io_context io(1);
    Writer writer(io, argv[1]);
    Tcp::acceptor acceptor(io, Tcp::endpoint(asio::ip::address_v4::loopback(), 0));
    std::cout << acceptor.local_endpoint().port() << '\n' << std::flush;
    asio::co_spawn(io, accept_all(std::move(acceptor), writer), asio::detached);
    io.run();
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
  }
}
