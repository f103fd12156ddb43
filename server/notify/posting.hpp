#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notify/contents.hpp"
#include "notify/next_step.hpp"
#include "notify/outgoing_message.hpp"

// What notices do to the store. All but `current_notices` runs in the writer's transaction.
namespace hexmarch::server {

/// What must follow once the transaction is on disk.
struct AfterCommit {
  std::vector<UserId> pages;      ///< Whose page has a new notice.
  std::optional<Instant> due_at;  ///< The first time that the outbox has new work.

  void note_due(Instant time) { due_at = std::min(time, due_at.value_or(time)); }
};

void post_notices(Db& db, const Game& game, const std::vector<NoticeContent>& contents, Instant now,
                  AfterCommit& after_commit);

void post_club_notice(Db& db, const User& user, const std::string& thread, Notice notice,
                      AfterCommit& after_commit);

/// One who has lost a seat must not go on being told to play it.
void clear_notices_of_leavers(Db& db, const Game& before, const Game& after,
                              AfterCommit& after_commit);

/// Follows the game's deadline.
void plan_reminder(Db& db, const Game& before, const Change& change, AfterCommit& after_commit);

/// Returns whether more may be due.
bool raise_due_reminders(Db& db, Instant now, AfterCommit& after_commit);

/// Whether a delivery that has fallen due may go now, in which case it gets its deadline. If not,
/// it is put off or deleted.
bool clear_for_sending(Db& db, Delivery& delivery, Instant now);

/// Notes on the channel how an attempt ended, unless the channel has been removed.
void note_attempt(Db& db, const Channel& used, const NextStep& step, Instant now);

/// Takes a delivery out of the outbox, or sets its next attempt.
void settle_delivery(Db& db, Delivery delivery, const NextStep& step, Instant now);

/// What the page shows: the newest first, and no prompt that has been answered or has lapsed.
std::vector<PageNotice> current_notices(Db& db, const UserId& user, Instant now);

}  // namespace hexmarch::server
