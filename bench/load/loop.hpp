#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace hexmarch::bench {

/// A length of time, or an instant of UTC, which is how the server tells deadlines.
using Milliseconds = double;

inline Milliseconds now() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration<Milliseconds, std::milli>(since_epoch).count();
}

/// What follows the first `mark`, or nothing.
inline std::string_view after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + mark.size());
}

inline int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

inline int checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

struct Reply {
  int status;
  std::string_view head;
  std::string_view body;
};

/// A connection that speaks HTTP, and WebSocket after a 101. It reads only as much of either as
/// the three servers under test write: no chunks, no fragments, and headers in their usual case.
class Link {
 public:
  std::function<void(const Reply&)> on_reply = [](const Reply&) {};
  std::function<void(std::string_view)> on_message;
  std::function<void()> on_lost = [] { throw std::runtime_error("the server hung up"); };

  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link() { close(); }

  [[nodiscard]] bool is_open() const { return socket_ >= 0; }

  void open(int epoll, int port) {
    close();
    socket_ = checked(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), "socket");
    const int yes = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(static_cast<std::uint16_t>(port)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int result = connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server);
    if (result < 0 && errno != EINPROGRESS) checked(result, "connect");
    epoll_event wanted{.events = EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, .data = {.ptr = this}};
    checked(epoll_ctl(epoll, EPOLL_CTL_ADD, socket_, &wanted), "epoll_ctl");
  }

  void close() {
    if (is_open()) ::close(socket_);
    socket_ = -1;
    upgraded_ = false;
    unread_.clear();
    unsent_.clear();
  }

  void request(std::string_view method, std::string_view path, std::string_view token,
               std::string_view body = {}) {
    begin_request(method, path, token);
    if (!body.empty()) {
      unsent_.append("Hexmarch-Tab: 1\r\nContent-Type: application/json\r\nContent-Length: ");
      unsent_.append(std::to_string(body.size())).append("\r\n");
    }
    unsent_.append("Accept-Encoding: gzip\r\n\r\n").append(body);
    flush();
  }

  void upgrade(std::string_view path, std::string_view token) {
    begin_request("GET", path, token);
    unsent_.append(
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    flush();
  }

  void say(std::string_view text) { send_frame(text_frame, text); }

  void handle(std::uint32_t events) {
    if (!is_open()) return;
    if ((events & EPOLLOUT) != 0) flush();
    if ((events & EPOLLIN) != 0) receive();
    if ((events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0 && has_ended()) {
      close();
      on_lost();
    }
  }

 private:
  static constexpr unsigned text_frame = 1;
  static constexpr unsigned ping_frame = 9;
  static constexpr unsigned pong_frame = 10;

  /// An event may be left over from a socket that this link has since replaced.
  [[nodiscard]] bool has_ended() const {
    char next = 0;
    return recv(socket_, &next, 1, MSG_PEEK) >= 0 || errno != EAGAIN;
  }

  void begin_request(std::string_view method, std::string_view path, std::string_view token) {
    unsent_.append(method).append(" ").append(path).append(" HTTP/1.1\r\nHost: 127.0.0.1\r\n");
    unsent_.append("Authorization: Bearer ").append(token).append("\r\n");
  }

  /// A mask of zeros leaves the text as it is.
  void send_frame(unsigned kind, std::string_view text) {
    const auto put = [&](std::size_t byte) { unsent_ += static_cast<char>(byte); };
    put(0x80U | kind);
    put(0x80U | std::min<std::size_t>(text.size(), 126));
    if (text.size() >= 126) {
      put(text.size() >> 8U);
      put(text.size());
    }
    unsent_.append(4, '\0').append(text);
    flush();
  }

  void flush() {
    if (unsent_.empty()) return;
    const ssize_t sent = send(socket_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
    if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
  }

  void receive() {
    static std::array<char, 65'536> buffer;
    for (ssize_t got = std::ssize(buffer); got == std::ssize(buffer);) {
      got = recv(socket_, buffer.data(), buffer.size(), 0);
      if (got > 0) unread_.append(buffer.data(), static_cast<std::size_t>(got));
    }
    while (const std::size_t used = upgraded_ ? take_frame() : take_reply()) unread_.erase(0, used);
  }

  // Each of these returns the bytes that it took, which are none until a whole one has come.

  std::size_t take_reply() {
    const std::string_view text = unread_;
    const std::size_t blank = text.find("\r\n\r\n");
    if (blank == std::string_view::npos) return 0;
    const std::string_view head = text.substr(0, blank + 4);
    const auto length = static_cast<std::size_t>(leading_number(after(head, "Content-Length: ")));
    if (text.size() < head.size() + length) return 0;
    const int status = leading_number(after(head, " "));
    upgraded_ = status == 101;
    on_reply({status, head, text.substr(head.size(), length)});
    return head.size() + length;
  }

  std::size_t take_frame() {
    const std::string_view text = unread_;
    const auto byte = [&](std::size_t at) -> std::size_t { return std::uint8_t(text[at]); };
    if (text.size() < 2) return 0;
    const std::size_t start = byte(1) < 126 ? 2 : byte(1) == 126 ? 4 : 10;
    if (text.size() < start) return 0;
    std::size_t length = start == 2 ? byte(1) : 0;
    for (std::size_t at = 2; at < start; ++at) length = (length << 8U) | byte(at);
    if (text.size() < start + length) return 0;
    const std::size_t kind = byte(0) & 15U;
    if (kind == text_frame) on_message(text.substr(start, length));
    if (kind == ping_frame) send_frame(pong_frame, text.substr(start, length));
    return start + length;
  }

  int socket_ = -1;
  bool upgraded_ = false;
  std::string unread_;
  std::string unsent_;
};

/// Links to one port of this machine, and timers.
class Loop {
 public:
  explicit Loop(int port) : port_(port) {}
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop() { close(epoll_); }

  void open(Link& link) const { link.open(epoll_, port_); }

  void at(Milliseconds time, std::function<void()> act) { timers_.emplace(time, std::move(act)); }

  void run_until(Milliseconds end) {
    while (now() < end) step();
  }

  void run_until(const char* what, const std::function<bool()>& is_done) {
    for (const Milliseconds limit = now() + 120'000; !is_done(); step()) {
      if (now() > limit) throw std::runtime_error(std::string("waited two minutes for ") + what);
    }
  }

 private:
  /// Timers may be 2 ms late, which costs far less than waking for each.
  void step() {
    const int count = epoll_wait(epoll_, events_.data(), static_cast<int>(events_.size()), 2);
    for (const auto& event : std::span(events_.data(), static_cast<unsigned>(std::max(count, 0)))) {
      static_cast<Link*>(event.data.ptr)->handle(event.events);
    }
    for (const Milliseconds time = now(); !timers_.empty() && timers_.begin()->first <= time;) {
      timers_.extract(timers_.begin()).mapped()();
    }
  }

  int port_;
  int epoll_ = checked(epoll_create1(0), "epoll_create1");
  std::array<epoll_event, 512> events_{};
  std::multimap<Milliseconds, std::function<void()>> timers_;
};

}  // namespace hexmarch::bench
