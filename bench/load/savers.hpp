#pragma once

#include <deque>

#include "plan.hpp"

namespace hexmarch::bench {

/// Connections that each send the next list as soon as the last is acknowledged.
class Savers {
 public:
  explicit Savers(Plan& plan) : plan_(plan), loop_(plan.port), savers_(plan.connections) {}

  Findings run() {
    for (std::size_t index = 0; Saver & saver : savers_) {
      saver.first_seat = saver.seat = index++;
      loop_.open(saver.link);
      if (plan_.mode == "peer") {
        join_match(saver);
      } else {
        saver.link.on_reply = [this, &saver](const Reply& reply) { take_reply(saver, reply); };
        put(saver);
      }
    }
    window_.run(loop_, plan_);
    loop_.run_until("the last replies", [this] { return finished_ == savers_.size(); });
    return findings_;
  }

 private:
  struct Saver {
    Link link;
    std::size_t first_seat = 0;
    std::size_t seat = 0;
    Save save;
    Milliseconds sent_at = 0;
  };

  const std::string& begin_save(Saver& saver) {
    Seat& seat = plan_.seats.at(saver.seat);
    saver.save = plan_.next_save(seat, 1);
    saver.sent_at = now();
    return plan_.body(seat, saver.save);
  }

  void count_success(const Saver& saver) {
    if (window_.holds(now())) findings_.replies.push_back(now() - saver.sent_at);
  }

  bool goes_on() {
    if (!window_.is_over()) return true;
    ++finished_;
    return false;
  }

  void put(Saver& saver) {
    const Seat& seat = plan_.seats.at(saver.seat);
    saver.link.request("PUT", seat.turn_path(1, "orders"), seat.token, begin_save(saver));
  }

  /// Each connection goes round seats of its own, so no two saves of a seat can cross.
  void take_reply(Saver& saver, const Reply& reply) {
    if (reply.status == 200) {
      plan_.seats[saver.seat].note_saved(saver.save, reply);
      count_success(saver);
    } else {
      findings_.fail(reply);
    }
    saver.seat += savers_.size();
    if (saver.seat >= plan_.seats.size()) saver.seat = saver.first_seat;
    if (goes_on()) put(saver);
  }

  // boardgame.io speaks Socket.IO, and has one socket for each seat.

  void join_match(Saver& saver) {
    saver.link.on_message = [this, &saver](std::string_view text) { take_packet(saver, text); };
    saver.link.upgrade("/socket.io/?EIO=4&transport=websocket", "none");
  }

  void take_packet(Saver& saver, std::string_view text) {
    const Seat& seat = plan_.seats.at(saver.seat);
    if (text == "2") {
      saver.link.say("3");
    } else if (text.starts_with("0{")) {
      saver.link.say("40/hex,");
    } else if (text.starts_with("40/hex,")) {
      saver.link.say(R"(42/hex,["sync",")" + seat.game + R"(","0",")" + seat.token + R"(",6])");
    } else if (text.starts_with(R"(42/hex,["sync")")) {
      make_move(saver);
    } else if (text.starts_with(R"(42/hex,["update")")) {
      // The acknowledgement is the new state, which holds the list.
      if (after(text, R"("orders":{"0":)").starts_with(plan_.body(seat, saver.save))) {
        count_success(saver);
      } else {
        ++findings_.failures["a state without the list"];
      }
      if (goes_on()) make_move(saver);
    }
  }

  void make_move(Saver& saver) {
    const Seat& seat = plan_.seats.at(saver.seat);
    saver.link.say(R"(42/hex,["update",{"type":"MAKE_MOVE","payload":{"type":"save","args":[)" +
                   begin_save(saver) + R"(],"playerID":"0","credentials":")" + seat.token +
                   R"("}},0,")" + seat.game + R"(","0"])");
  }

  Plan& plan_;
  Loop loop_;
  std::deque<Saver> savers_;
  std::size_t finished_ = 0;
  Window window_;
  Findings findings_;
};

}  // namespace hexmarch::bench
