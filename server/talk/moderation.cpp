#include "talk/moderation.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/admin.hpp"
#include "store/talk.hpp"
#include "store/talk_complaints.hpp"
#include "talk/talk.hpp"

namespace hexmarch::server {
namespace {

/// A message that the reporter may not read is refused as if there were none.
[[noreturn]] void refuse_unknown_message() {
  throw Refusal(Why::unusable, "no_such_message", "There is no such message.");
}

Complaint require_complaint(Db& db, const std::string& id) {
  const auto complaint = store::find_complaint(db, id);
  if (!complaint) throw Refusal(Why::not_found, "no_such_report", "There is no such report.");
  return *complaint;
}

void carry_out(Db& db, Complaint& complaint, const Game* game) {
  const Ruling& ruling = *complaint.ruling;
  if (ruling.removes) {
    if (!complaint.message) {
      throw Refusal(Why::unusable, "no_such_message", "This report is not about a message.");
    }
    store::remove_message(db, *complaint.message);
  }
  if (ruling.silence > Duration{} && complaint.accused.account) {
    complaint.silenced_until = complaint.handled_at + ruling.silence;
    store::add_silence(db, complaint.accused.account->id, scope_of_silence(game),
                       *complaint.silenced_until);
  }
}

/// It names nobody, since the game may be anonymous.
void record_ruling(Db& db, const Complaint& complaint, const Game* game) {
  const Ruling& ruling = *complaint.ruling;
  std::string deeds = ruling.removes ? "removed a message" : "";
  if (ruling.silence > Duration{}) {
    const auto hours = std::chrono::floor<std::chrono::hours>(ruling.silence).count();
    deeds += deeds.empty() ? "" : " and ";
    deeds += "silenced a player for " + counted(hours, "hour");
  }
  const char* const act = ruling.outcome == Judgement::upheld ? "uphold_report" : "dismiss_report";
  store::audit(db, {complaint.handled_at, *complaint.handled_by, act, complaint.game,
                    "Report " + complaint.id + (deeds.empty() ? "" : ": " + deeds)});
  if (game != nullptr && ruling.has_effect()) {
    store::announce(db, game->setup->number,
                    {complaint.handled_at, game->turn, "After a report, an admin " + deeds + "."});
  }
}

}  // namespace

void accuse_message(Db& db, Complaint& complaint, const MessageId& id) {
  const User& reporter = *complaint.reporter.account;
  const auto message = store::find_message(db, id);
  if (!message || message->removed) refuse_unknown_message();
  const GameRef game = load_game_if_any(db, message->game);
  if (!store::may_read(db, admit_hearer(game.get(), &reporter), message->number)) {
    refuse_unknown_message();
  }
  if (message->sender.id == reporter.id) {
    throw Refusal(Why::unusable, "oneself", "That message is your own.");
  }
  complaint.game = message->game;
  complaint.reporter.seat = game ? game->seat_of(reporter) : nobody;
  complaint.accused = {message->sender, message->seat};
  complaint.message = id;
  complaint.quote = message->spelled_out();
}

void accuse_seat(Complaint& complaint, const Game& game, Seat seat) {
  const User& reporter = *complaint.reporter.account;
  complaint.game = game.setup->id;
  complaint.reporter.seat = game.seat_of(reporter);
  complaint.accused = {require_other_player(game, reporter, seat).account, seat};
}

Complaint rule_on(Db& db, const std::string& id, const User& admin, const Ruling& ruling,
                  Instant now) {
  Complaint complaint = require_complaint(db, id);
  if (complaint.ruling == ruling) return complaint;
  if (complaint.ruling) {
    throw Refusal(Why::conflict, "already_handled", "This report has been handled already.");
  }
  complaint.ruling = ruling;
  complaint.handled_by = admin;
  complaint.handled_at = now;
  const GameRef game = load_game_if_any(db, complaint.game);
  carry_out(db, complaint, game.get());
  store::save_ruling(db, complaint);
  record_ruling(db, complaint, game.get());
  return complaint;
}

void lift_silence(Db& db, const std::string& id, const User& admin, Instant now) {
  const Complaint complaint = require_complaint(db, id);
  if (complaint.silenced_until <= now) return;
  store::remove_silence(db, complaint.accused.account->id, *complaint.silenced_until);
  store::audit(db, {now, admin, "lift_silence", complaint.game, "Report " + id});
}

}  // namespace hexmarch::server
