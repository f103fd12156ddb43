#pragma once

#include <random>

#include "plan.hpp"
#include "pool.hpp"

namespace hexmarch::bench {

/// Reads the start of "2030-01-31T12:00:00.000Z".
inline Milliseconds read_time(std::string_view text) {
  using namespace std::chrono;
  const auto part = [&](std::size_t at) { return leading_number(text.substr(at)); };
  const auto time = sys_days(year(part(0)) / part(5) / part(8)) + hours(part(11)) +
                    minutes(part(14)) + seconds(part(17)) + milliseconds(part(20));
  return static_cast<Milliseconds>(time.time_since_epoch().count());
}

/// Players who each watch a game. At each new turn they fetch the game, the report and the view,
/// and they save once in each third of it. They do not slow down when the server does.
class Crowd {
 public:
  explicit Crowd(Plan& plan)
      : plan_(plan), loop_(plan.port), pool_(loop_, plan.connections), bystanders_(loop_, 64) {}

  Findings run() {
    for (Seat& seat : plan_.seats) {
      loop_.run_until("room to connect", [this] { return arriving_ < most_arriving; });
      connect(players_.emplace_back(seat, deadlines_[seat.game]));
    }
    loop_.run_until("all to connect", [this] { return arriving_ == 0; });
    for (Player& player : players_) {
      loop_.at(now() + (luck() * joining_time), [this, &player] { join(player); });
    }
    probe();
    window_.run(loop_, plan_);
    pool_.drop_unsent();
    // Else the slowest news, which has not come yet, would be left out.
    loop_.run_until("overdue turns", [this] { return !is_any_turn_overdue(); });
    loop_.run_until("the last replies", [this] { return pool_.is_idle(); });
    return findings_;
  }

 private:
  static constexpr int most_arriving = 200;
  static constexpr int saves_in_turn = 3;
  static constexpr double share_of_turn_unused = 0.1;
  static constexpr Milliseconds probe_period = 50;
  static constexpr Milliseconds knock_period = 100;
  static constexpr Milliseconds joining_time = 1000;

  using Deadlines = std::map<int, Milliseconds>;  ///< By turn.

  struct Player {
    Player(Seat& seat, Deadlines& deadlines) : seat(seat), deadlines(deadlines) {}

    Seat& seat;
    Deadlines& deadlines;
    Link socket;
    int turn = 0;
    bool has_joined = false;
  };

  template <class OnSuccess>
  auto timed(std::vector<Milliseconds>& times, OnSuccess on_success) {
    return [this, &times, start = now(), on_success = std::move(on_success)](const Reply& reply) {
      if (reply.status == 200) on_success(reply);
      if (!window_.holds(start) && !window_.holds(now())) return;
      if (reply.status != 200) return findings_.fail(reply);
      times.push_back(now() - start);
    };
  }

  /// It has no `/latest`, and sends no event for a save.
  [[nodiscard]] bool is_first_release() const { return plan_.mode == "crowd-of-first-release"; }

  void connect(Player& player) {
    ++arriving_;
    const auto knock = [this, &player] {
      loop_.open(player.socket);
      player.socket.upgrade("/api/v1/events", player.seat.token);
    };
    player.socket.on_reply = [this, &player, knock](const Reply& reply) {
      if (reply.status == 503) return loop_.at(now() + knock_period, knock);
      if (reply.status != 101) throw std::runtime_error("no socket: " + std::string(reply.body));
      const std::string tab = is_first_release() ? "" : R"(","tab":"1)";
      player.socket.say(R"({"type":"watch","game":")" + player.seat.game + tab + "\"}");
    };
    player.socket.on_message = [this, &player](std::string_view event) { hear(player, event); };
    player.socket.on_lost = [this] { ++findings_.failures["socket lost"]; };
    knock();
  }

  void hear(Player& player, std::string_view event) {
    // Far past the ceiling a game may get no orders at all, and then waits for its players.
    if (!after(event, R"("type":"paused")").empty()) player.deadlines.erase(player.turn);
    if (after(event, R"("type":"turn")").empty()) return;
    const int turn = leading_number(after(event, R"("turn":)"));
    if (turn <= player.turn) return;
    const int last_turn = std::exchange(player.turn, turn);
    if (last_turn == 0) --arriving_;
    if (!player.has_joined) return;
    note_news(player, last_turn);
    if (window_.is_over()) return;

    if (is_first_release()) {
      fetch_game(player, "", [] {});
      get(player, player.seat.turn_path(last_turn, "report"), [](const Reply&) {});
      get(player, player.seat.turn_path(turn, "view"), [](const Reply&) {});
    } else {
      // The server leaves the game at the start of this reply uncompressed.
      fetch_game(player, "/latest", [] {});
    }
    plan_saves(player, now());
  }

  /// A player who comes in mid-turn makes only the saves that are still to come.
  void join(Player& player) {
    player.has_joined = true;
    fetch_game(player, "", [this, &player, turn = player.turn] {
      if (player.turn != turn || !player.deadlines.contains(turn)) return;
      plan_saves(player, player.deadlines[turn] - plan_.turn);
    });
  }

  template <class Then>
  void fetch_game(Player& player, const char* suffix, Then then) {
    get(player, player.seat.game_path() + suffix, [this, &player, then](const Reply& reply) {
      const std::string_view deadline = after(reply.body, R"("deadline":")");
      if (deadline.empty()) return void(++findings_.failures["a game that does not run"]);
      const int open_turn = leading_number(after(reply.body, R"("turn":)"));
      player.deadlines[open_turn] = read_time(deadline);
      then();
    });
  }

  void note_news(const Player& player, int turn) {
    const auto deadline = player.deadlines.find(turn);
    if (deadline == player.deadlines.end()) {
      if (window_.holds(now())) ++findings_.failures["a deadline that nobody learnt"];
      return;
    }
    const Milliseconds late = now() - deadline->second;
    if (window_.holds(deadline->second)) findings_.news.push_back(late);
    // In case the server refuses to tell the next. It counts from this one unless that is long
    // past.
    player.deadlines.try_emplace(
        turn + 1, deadline->second + plan_.turn + (late > plan_.turn / 20 ? late : 0));
  }

  [[nodiscard]] bool is_any_turn_overdue() const {
    return std::ranges::any_of(players_, [this](const Player& player) {
      const auto deadline = player.deadlines.find(player.turn);
      return deadline != player.deadlines.end() && window_.holds(deadline->second);
    });
  }

  double luck() { return static_cast<double>(dice_()) / std::minstd_rand::max(); }

  void plan_saves(Player& player, Milliseconds turn_began) {
    // One who hears of the turn late has less of it.
    const auto known = player.deadlines.find(player.turn);
    const Milliseconds end =
        known == player.deadlines.end() ? turn_began + plan_.turn : known->second;
    const Milliseconds slot =
        (end - (plan_.turn * share_of_turn_unused) - turn_began) / saves_in_turn;
    for (int index = 0; index < saves_in_turn; ++index) {
      const Milliseconds time = turn_began + (slot * (index + luck()));
      if (time < now()) continue;
      loop_.at(time, [this, &player, turn = player.turn] { save(player, turn); });
    }
  }

  void save(Player& player, int turn) {
    if (window_.is_over()) return;
    Seat& seat = player.seat;
    const Save next = plan_.next_save(seat, turn);
    const auto note = [&seat, next](const Reply& reply) { seat.note_saved(next, reply); };
    pool_.send({"PUT", seat.turn_path(turn, "orders"), seat.token, plan_.body(seat, next),
                timed(findings_.replies, note)});
  }

  template <class OnSuccess>
  void get(const Player& player, std::string path, OnSuccess on_success) {
    pool_.send({"GET", std::move(path), player.seat.token, "",
                timed(findings_.replies, std::move(on_success))});
  }

  /// A request that needs the database, as a visitor's would. It waits for no other visitor's.
  void probe() {
    if (window_.is_over()) return;
    bystanders_.send({"GET", "/api/v1/games?limit=1", plan_.seats.front().token, "",
                      timed(findings_.probes, [](const Reply&) {})});
    loop_.at(now() + probe_period, [this] { probe(); });
  }

  Plan& plan_;
  Loop loop_;
  Pool pool_;
  Pool bystanders_;
  std::map<std::string, Deadlines> deadlines_;
  std::deque<Player> players_;
  int arriving_ = 0;
  std::minstd_rand dice_;
  Window window_;
  Findings findings_;
};

}  // namespace hexmarch::bench
