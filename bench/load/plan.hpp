#pragma once

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

#include "loop.hpp"

namespace hexmarch::bench {

struct Save {
  int turn = 0;
  std::size_t list = 0;
  int revision = 0;
};

struct Seat {
  std::string game;
  std::string token;
  std::size_t number = 0;
  std::size_t last_list = 0;
  Save acknowledged;

  [[nodiscard]] std::string game_path() const { return "/api/v1/games/" + game; }

  [[nodiscard]] std::string turn_path(int turn, const char* what) const {
    return game_path() + "/turns/" + std::to_string(turn) + "/" + what;
  }

  void note_saved(Save save, const Reply& reply) {
    save.revision = leading_number(after(reply.body, "\"revision\":"));
    if (save.revision > acknowledged.revision) acknowledged = save;
  }
};

/// The work, as generator.ts writes it: words with white space between them.
struct Plan {
  std::string mode;
  int port = 0;
  std::size_t connections = 0;
  Milliseconds warm_up = 0;
  Milliseconds duration = 0;
  Milliseconds turn = 0;
  std::vector<std::vector<std::string>> lists;  ///< Request bodies, by seat.
  std::vector<Seat> seats;

  explicit Plan(std::istream& from) {
    std::size_t seats_in_game = 0;
    std::size_t lists_each = 0;
    from >> mode >> port >> connections >> warm_up >> duration >> turn;
    from >> seats_in_game >> lists_each;
    lists.assign(seats_in_game, std::vector<std::string>(lists_each));
    for (auto& of_seat : lists) {
      for (std::string& list : of_seat) from >> list;
    }
    for (Seat seat; from >> seat.game >> seat.token >> seat.number >> seat.last_list;) {
      seats.push_back(seat);
    }
    if (seats.empty()) throw std::runtime_error("standard input holds no plan; use scripts/bench");
  }

  /// Never the list that the seat sent last, since SQLite skips a page that does not change.
  Save next_save(Seat& seat, int turn_number) const {
    seat.last_list = (seat.last_list + 1) % lists.front().size();
    return {turn_number, seat.last_list};
  }

  [[nodiscard]] const std::string& body(const Seat& seat, const Save& save) const {
    return lists.at(seat.number - 1).at(save.list);
  }
};

/// The time that counts. A line marks each end, so that the caller can read the server's meters.
class Window {
 public:
  void run(Loop& loop, const Plan& plan) {
    start_ = now() + plan.warm_up;
    end_ = start_ + plan.duration;
    loop.run_until(start_);
    std::cout << "start\n" << std::flush;
    loop.run_until(end_);
    std::cout << "end\n" << std::flush;
  }

  [[nodiscard]] bool holds(Milliseconds time) const { return time >= start_ && time < end_; }
  [[nodiscard]] bool is_over() const { return end_ > 0 && now() >= end_; }

 private:
  Milliseconds start_ = 0;
  Milliseconds end_ = 0;
};

/// What a run found, which is printed as one line of JSON.
struct Findings {
  std::vector<Milliseconds> replies;  ///< From wanting to send a request until its success.
  std::vector<Milliseconds> news;     ///< From a deadline until a player hears of the next turn.
  std::vector<Milliseconds> probes;   ///< As replies, for bystanders with links of their own.
  std::map<std::string, int> failures;

  void fail(const Reply& reply) {
    const std::string_view code = after(reply.body, R"("code":")");
    const bool advises = !after(reply.head, "Retry-After: ").empty();
    ++failures[std::to_string(reply.status) + " " + std::string(code.substr(0, code.find('"'))) +
               (advises ? " with Retry-After" : "")];
  }

  void print(const Plan& plan) {
    std::cout << '{';
    print_times("replies", replies);
    print_times("news", news);
    print_times("probes", probes);
    std::cout << R"("failures":{)";
    for (const char* comma = ""; const auto& [what, count] : failures) {
      std::cout << std::exchange(comma, ",") << '"' << what << "\":" << count;
    }
    std::cout << R"(},"saves":[)";
    for (const char* comma = ""; const Seat& seat : plan.seats) {
      const auto [turn, list, revision] = seat.acknowledged;
      std::cout << std::exchange(comma, ",") << '[' << turn << ',' << list << ',' << revision
                << ']';
    }
    std::cout << "]}\n";
  }

 private:
  static void print_times(const char* name, std::vector<Milliseconds>& times) {
    std::ranges::sort(times);
    const auto at = [&](std::size_t percent) {
      return times.empty() ? 0 : times[((times.size() * percent) + 99) / 100 - 1];
    };
    std::cout << '"' << name << R"(":{"count":)" << times.size() << R"(,"median":)" << at(50)
              << R"(,"p99":)" << at(99) << R"(,"most":)" << at(100) << "},";
  }
};

}  // namespace hexmarch::bench
