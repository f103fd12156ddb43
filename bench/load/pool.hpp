#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "loop.hpp"

namespace hexmarch::bench {

/// Carries requests as a reverse proxy does: over connections that it opens as needed and keeps.
class Pool {
 public:
  struct Request {
    const char* method;
    std::string path;
    std::string_view token;
    std::string_view body;
    std::function<void(const Reply&)> on_reply;
  };

  Pool(Loop& loop, std::size_t most) : loop_(loop), most_(most) {}

  void send(Request request) {
    waiting_.push_back(std::move(request));
    if (idle_.empty() && lines_.size() < most_) add_line();
    if (idle_.empty()) return;
    Line& line = *idle_.back();
    idle_.pop_back();
    carry_next(line);
  }

  void drop_unsent() { waiting_.clear(); }

  [[nodiscard]] bool is_idle() const { return idle_.size() == lines_.size(); }

 private:
  /// The server closes a connection after 30 idle seconds, perhaps just as a request sets out.
  static constexpr Milliseconds longest_rest = 20'000;

  struct Line {
    Link link;
    std::optional<Request> request;
    Milliseconds used_at = 0;
  };

  void add_line() {
    Line& line = lines_.emplace_back();
    line.link.on_reply = [this, &line](const Reply& reply) { finish(line, reply); };
    line.link.on_lost = [this, &line] { finish(line, {0, {}, R"("code":"connection_lost")"}); };
    idle_.push_back(&line);
  }

  void carry_next(Line& line) {
    if (!line.link.is_open() || now() - line.used_at > longest_rest) loop_.open(line.link);
    line.used_at = now();
    const Request& request = line.request.emplace(std::move(waiting_.front()));
    waiting_.pop_front();
    line.link.request(request.method, request.path, request.token, request.body);
  }

  void finish(Line& line, const Reply& reply) {
    if (!line.request) return;
    line.request->on_reply(reply);
    line.request.reset();
    line.used_at = now();
    if (waiting_.empty()) return idle_.push_back(&line);
    carry_next(line);
  }

  Loop& loop_;
  std::size_t most_;
  std::deque<Line> lines_;
  std::vector<Line*> idle_;
  std::deque<Request> waiting_;
};

}  // namespace hexmarch::bench
