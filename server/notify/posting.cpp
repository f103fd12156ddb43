#include "notify/posting.hpp"

#include "base/crypto.hpp"
#include "game/calendar.hpp"
#include "notify/policy.hpp"
#include "store/games.hpp"
#include "store/notices.hpp"
#include "store/talk.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

/// A game whose deadline is past is about to resolve, or to get back the time of an outage.
constexpr std::chrono::seconds overdue_wait{5};

constexpr std::chrono::days stalest_notice{2};

/// When something with a deadline may go, if not now.
std::optional<Instant> wait_for_clock(const Game& game, Instant deadline, bool is_reminder,
                                      Instant now) {
  if (deadline <= now) return now + overdue_wait;
  return is_reminder ? quiet_until(game.setup->terms.quiet, now) : std::nullopt;
}

bool is_worth_sending(const Delivery& delivery, const std::optional<Game>& game, Instant now) {
  const Notice& notice = delivery.notice;
  const Channel& channel = delivery.channel;
  if (notice.kind == NoticeKind::club) {
    return channel.state == ChannelState::active && channel.kinds.has(notice.kind) &&
           now < notice.deadline.value_or(notice.at + stalest_notice);
  }
  if (!notice.game) return notice.deadline > now;
  return game && now - notice.at < stalest_notice &&
         !(notice.kinds & kinds_for(channel, *game)).empty() &&
         is_still_true(notice, *game, channel.user, now);
}

void post_to_channel(Db& db, Channel channel, std::string thread, Notice notice,
                     AfterCommit& after_commit) {
  if (channel.type == ChannelType::page) {
    store::add_page_notice(db, channel.user, thread, notice);
    after_commit.pages.push_back(channel.user);
    return;
  }
  const Instant now = notice.at;
  store::add_delivery(db, {random_id(), std::move(channel), std::move(thread), std::move(notice)},
                      now);
  after_commit.note_due(now);
}

double random_fraction() { return static_cast<double>(random_seed_number() % 1000) / 1000; }

}  // namespace

void post_notices(Db& db, const Game& game, const std::vector<NoticeContent>& contents, Instant now,
                  AfterCommit& after_commit) {
  for (const NoticeContent& content : contents) {
    const UserId& user = content.user->id;
    if (content.user->deactivated) continue;
    if (content.is_for_invitee && store::has_blocked(db, user, game.setup->creator.id)) continue;
    for (Channel& channel : store::load_channels(db, user)) {
      auto notice = compose_notice(game, content, kinds_for(channel, game), now);
      if (!notice) continue;
      std::string thread = thread_of(game.setup->id, notice->kind) + content.subject;
      post_to_channel(db, std::move(channel), std::move(thread), std::move(*notice), after_commit);
    }
  }
}

void post_club_notice(Db& db, const User& user, const std::string& thread, Notice notice,
                      AfterCommit& after_commit) {
  if (user.deactivated) return;
  notice.kind = NoticeKind::club;
  notice.kinds = {NoticeKind::club};
  notice.reader = user.name;
  for (Channel& channel : store::load_channels(db, user.id)) {
    if (channel.state == ChannelState::active && channel.kinds.has(notice.kind))
      post_to_channel(db, std::move(channel), thread, notice, after_commit);
  }
}

void clear_notices_of_leavers(Db& db, const Game& before, const Game& after,
                              AfterCommit& after_commit) {
  for (const Player& player : before.players) {
    if (!player.account) continue;
    const Player* const later = after.find(player.seat);
    if ((later != nullptr && later->is(*player.account)) ||
        after.seat_of(*player.account) != nobody)
      continue;
    store::delete_notices_of_game(db, player.account->id, before.setup->id);
    after_commit.pages.push_back(player.account->id);
  }
}

void plan_reminder(Db& db, const Game& before, const Change& change, AfterCommit& after_commit) {
  const Game& game = change.game;
  const bool same_turn = game.turn == before.turn && game.rollbacks == before.rollbacks;
  if (same_turn && game.deadline == before.deadline) return;

  const bool had_reminder = store::clear_reminder(db, game.setup->id);
  const std::optional<Instant> time = reminder_time(game);
  if (!time) return;
  // A deadline that was only put off, as after a pause or an outage, brings no second reminder.
  if (same_turn && !had_reminder && *time <= change.now) return;
  store::set_reminder(db, game.setup->id, *time);
  after_commit.note_due(*time);
}

bool raise_due_reminders(Db& db, Instant now, AfterCommit& after_commit) {
  constexpr int most_at_once = 50;  // Saves of orders wait behind this.
  const std::vector<GameId> due = store::load_due_reminders(db, now, most_at_once);
  for (const GameId& id : due) {
    store::clear_reminder(db, id);
    const std::optional<Game> game = store::find_sound_game(db, id);
    if (!game || !game->deadline) continue;
    if (const auto later = wait_for_clock(*game, *game->deadline, true, now)) {
      store::set_reminder(db, id, *later);
    } else {
      post_notices(db, *game, contents_of_reminders(*game, now), now, after_commit);
    }
  }
  return due.size() == most_at_once;
}

bool clear_for_sending(Db& db, Delivery& delivery, Instant now) {
  Notice& notice = delivery.notice;
  const auto game = notice.game ? store::find_sound_game(db, *notice.game) : std::nullopt;
  if (!is_worth_sending(delivery, game, now)) {
    store::delete_delivery(db, delivery.id);
    return false;
  }
  if (game) notice.deadline = deadline_for(notice, *game);

  const bool keeps_pace = is_paced(notice.kind) && delivery.attempts == 0;
  Instant earliest = delivery.channel.wait_until.value_or(now);
  if (keeps_pace) earliest = std::max(earliest, store::find_pace(db, delivery).value_or(now));
  if (game && notice.deadline) {
    const bool is_reminder = notice.kind == NoticeKind::deadline;
    const auto later = wait_for_clock(*game, *notice.deadline, is_reminder, now);
    earliest = std::max(earliest, later.value_or(now));
  }
  if (earliest > now) {
    store::postpone_delivery(db, delivery, earliest);
    return false;
  }
  if (keeps_pace) store::set_pace(db, delivery, now + pace);
  return true;
}

void note_attempt(Db& db, const Channel& used, const NextStep& step, Instant now) {
  std::optional<Channel> channel = store::find_channel(db, used.user, used.id);
  if (!channel) return;
  if (step.next == NextStep::Next::done) {
    channel->last_sent_at = now;
    channel->last_error.reset();
    channel->last_error_at.reset();
  } else {
    channel->last_error =
        format_text(step.error.value(), store::find_user(db, used.user).value().language());
    channel->last_error_at = now;
  }
  if (step.wait > Duration{}) channel->wait_until = now + step.wait;
  if (step.next == NextStep::Next::drop_channel) channel->state = ChannelState::gone;
  store::save_channel(db, *channel);
}

void settle_delivery(Db& db, Delivery delivery, const NextStep& step, Instant now) {
  note_attempt(db, delivery.channel, step, now);
  const auto wait = back_off(++delivery.attempts, random_fraction());
  if (step.next == NextStep::Next::retry && step.operator_fault) {
    // It waits for the operator, or for tomorrow's quota, until it is stale.
    constexpr Duration hourly = std::chrono::hours(1);
    store::postpone_delivery(db, delivery, now + std::min(wait.value_or(hourly), hourly));
  } else if (step.next == NextStep::Next::retry && wait) {
    store::postpone_delivery(db, delivery, now + std::max(*wait, step.wait));
  } else {
    store::delete_delivery(db, delivery.id);
  }
}

std::vector<PageNotice> current_notices(Db& db, const UserId& user, Instant now) {
  std::vector<PageNotice> current;
  for (PageNotice& shown : store::load_page_notices(db, user)) {
    if (shown.notice.kind == NoticeKind::club &&
        shown.notice.deadline.value_or(Instant::max()) <= now)
      continue;
    if (is_prompt(shown.notice.kind)) {
      const std::optional<Game> game = store::find_sound_game(db, *shown.notice.game);
      if (!game || !is_still_true(shown.notice, *game, user, now)) continue;
      shown.notice.deadline = deadline_for(shown.notice, *game);
    }
    current.push_back(std::move(shown));
  }
  return current;
}

}  // namespace hexmarch::server
