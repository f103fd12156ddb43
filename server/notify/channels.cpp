#include "notify/channels.hpp"

#include "accounts/links.hpp"
#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "notify/address.hpp"
#include "notify/outbox.hpp"
#include "notify/payloads.hpp"
#include "notify/policy.hpp"
#include "store/leased_read.hpp"
#include "store/notices.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::days proof_life{2};

Channel require_channel(Db& db, const UserId& user, const std::string& id) {
  if (auto channel = store::find_channel(db, user, id)) return std::move(*channel);
  throw Refusal(HttpStatus::not_found, "no_such_channel", Text("server.channels.noSuchChannel"));
}

Delivery reply_to(Channel channel, Notice notice) {
  notice.kinds = {notice.kind};
  std::string thread(name_in(notice_kind_names, notice.kind));
  return {random_id(), std::move(channel), std::move(thread), std::move(notice)};
}

/// Gives the channel a new proof, which replaces any other, and returns the mail that holds it.
Delivery ask_for_proof(Db& db, Channel& channel, const User& user, Instant now) {
  const std::string token = random_token();
  channel.proof_hash = sha256(token);
  channel.proof_expires_at = now + proof_life;
  store::save_channel(db, channel);
  return reply_to(channel,
                  {.kind = NoticeKind::verify,
                   .title = format_text(Text("server.notices.verify.title"), user.language()),
                   .text = format_text(Text("server.notices.verify.text", {{"name", user.name}}),
                                       user.language()),
                   .path = "/verify#" + token,
                   .at = now,
                   .deadline = channel.proof_expires_at,
                   .language = user.language()});
}

Delivery test_for(Channel channel, const User& user, Instant now) {
  return reply_to(std::move(channel),
                  {.kind = NoticeKind::test,
                   .title = format_text(Text("server.notices.test.title"), user.language()),
                   .text = format_text(Text("server.notices.test.text"), user.language()),
                   .path = "/account/notifications",
                   .reader = user.name,
                   .at = now,
                   .language = user.language()});
}

void require_testable(const Channel& channel, Instant now) {
  if (channel.state == ChannelState::gone) {
    throw Refusal(HttpStatus::conflict, "channel_gone", Text("server.channels.channelGone"));
  }
  if (!channel.wait_until || *channel.wait_until <= now) return;
  const auto wait = std::chrono::ceil<std::chrono::seconds>(*channel.wait_until - now).count();
  throw Refusal(HttpStatus::too_often, "receiver_busy",
                Text("server.channels.receiverBusy", {{"wait", wait}}), static_cast<int>(wait));
}

bool is_same_place(const Channel& one, const Channel& other) {
  if (one.type != other.type) return false;
  if (one.type == ChannelType::email) return fold_case(one.address) == fold_case(other.address);
  return one.address == other.address &&
         (one.type != ChannelType::push ||
          (one.secret == other.secret && one.public_key == other.public_key));
}

/// A browser has one subscription, so whoever had it before must not go on being told through it.
/// The keys show that it is the same browser.
void take_over_subscription(Db& db, const Channel& channel) {
  for (const Channel& other : store::find_channels_at(db, ChannelType::push, channel.address)) {
    if (is_same_place(channel, other)) store::delete_channel(db, other);
  }
}

Channels::Added add_channel(Db& db, const User& user, Channel channel, std::optional<int> quota,
                            Instant now) {
  int count = 0;
  for (Channel& other : store::load_channels(db, user.id)) {
    if (other.state == ChannelState::gone && other.type == channel.type) {
      store::delete_channel(db, other);
    } else if (is_same_place(channel, other)) {
      // To add an address that was unsubscribed is to ask for its notices again.
      if (other.kinds.empty()) {
        other.kinds = channel.kinds;
        store::save_channel(db, other);
      }
      return {std::move(other), false};
    } else if (other.type != ChannelType::page) {
      ++count;
    }
  }
  if (quota && count >= *quota) {
    throw Refusal(HttpStatus::conflict, "too_many_channels",
                  Text("server.channels.tooManyChannels", {{"quota", *quota}}));
  }

  channel.user = user.id;
  channel.id = random_id();
  if (channel.type == ChannelType::email) {
    channel.state = ChannelState::unverified;
    channel.secret = random_token();
    store::add_delivery(db, ask_for_proof(db, channel, user, now), now);
    return {std::move(channel)};
  }
  if (channel.type == ChannelType::webhook) channel.secret = make_webhook_secret();
  if (channel.type == ChannelType::push) take_over_subscription(db, channel);
  store::save_channel(db, channel);
  return {std::move(channel)};
}

void post_resets(Db& db, const std::string& address, Instant now) {
  for (Channel& channel : store::find_channels_at(db, ChannelType::email, address)) {
    const std::optional<User> user = store::find_user(db, channel.user);
    if (channel.state != ChannelState::active || user->kind == UserKind::bot || user->deactivated) {
      continue;
    }
    const std::string token = grant_link(db, user->id, LinkPurpose::reset, now);
    Notice notice{.kind = NoticeKind::reset,
                  .title = format_text(Text("server.notices.reset.title"), user->language()),
                  .text = format_text(Text("server.notices.reset.text", {{"name", user->name}}),
                                      user->language()),
                  .path = url_of_link("", token),
                  .at = now,
                  .deadline = require_link(db, token, now).expires_at,
                  .language = user->language()};
    store::add_delivery(db, reply_to(std::move(channel), std::move(notice)), now);
  }
}

}  // namespace

const NotifySettings& Channels::settings() const { return outbox_.settings(); }

const std::string& Channels::push_key() const { return outbox_.push_key(); }

void Channels::require_mail() const {
  if (settings().smtp_url) return;
  throw Refusal(HttpStatus::conflict, "no_mail", Text("server.channels.noMail"));
}

std::string Channels::check_url(ChannelType type, const std::string& url) const {
  const bool may_be_private = settings().allow_private_urls;
  const bool may_be_plain = type == ChannelType::webhook || may_be_private;
  const auto parts = split_url(url);
  if (!parts || (parts->scheme != "https" && (parts->scheme != "http" || !may_be_plain))) {
    throw InvalidInput(Text("server.channels.urlNotHttps"));
  }
  if (parts->has_credentials) throw InvalidInput(Text("server.channels.urlWithCredentials"));
  // Only for an early message: what counts is the address that is connected to.
  if (!may_be_private && !is_public_host(parts->host).value_or(true)) {
    throw InvalidInput(Text("server.channels.privateAddress"));
  }
  return parts->host;
}

Task<Channels::Added> Channels::add(User user, Channel channel, std::optional<int> quota) {
  if (channel.type == ChannelType::email) require_mail();
  const Instant now = clock_.now();
  Added added = co_await store_.write(
      [&](Db& db) { return add_channel(db, user, std::move(channel), quota, now); });
  outbox_.follow_up({.due_at = now});
  co_return added;
}

Task<Channel> Channels::choose_kinds(UserId user, std::string id, NoticeKinds kinds) {
  co_return co_await store_.write([&](Db& db) {
    Channel channel = require_channel(db, user, id);
    channel.kinds = kinds;
    store::save_channel(db, channel);
    return channel;
  });
}

Task<> Channels::remove(UserId user, std::string id) {
  if (id == page_channel_id) {
    throw Refusal(HttpStatus::conflict, "page_stays", Text("server.channels.pageStays"));
  }
  co_await store_.write([&](Db& db) {
    if (const auto channel = store::find_channel(db, user, id)) store::delete_channel(db, *channel);
  });
}

Task<Channel> Channels::send_test(User user, std::string id) {
  const Instant now = clock_.now();
  const Delivery test = co_await store_.write([&](Db& db) {
    Channel channel = require_channel(db, user.id, id);
    require_testable(channel, now);
    if (channel.state == ChannelState::unverified) {
      store::delete_deliveries_of_thread(db, channel, "verify");
      return ask_for_proof(db, channel, user, now);
    }
    Delivery delivery = test_for(channel, user, now);
    if (channel.type == ChannelType::page) {
      store::add_page_notice(db, user.id, delivery.thread, delivery.notice);
    }
    return delivery;
  });
  if (test.channel.type == ChannelType::page) {
    outbox_.follow_up({.pages = {user.id}});
    co_return test.channel;
  }

  Task<std::optional<NextStep>> trying = outbox_.attempt(test);
  const std::optional<NextStep> step = co_await std::move(trying);
  if (!step) throw Refusal(HttpStatus::unavailable, "stopping", Text("server.http.stopping"));
  const Instant answered_at = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    note_attempt(db, test.channel, *step, answered_at);
    return require_channel(db, user.id, id);
  });
}

Task<Channel> Channels::verify(std::string token) {
  const Instant now = clock_.now();
  co_return co_await store_.write([&](Db& db) {
    std::optional<Channel> channel = store::find_channel_by_proof(db, sha256(token));
    if (!channel || channel->proof_expires_at <= now) {
      throw Refusal(HttpStatus::not_found, "bad_link", Text("server.channels.badLink"));
    }
    channel->state = ChannelState::active;
    store::save_channel(db, *channel);
    return *channel;
  });
}

Task<> Channels::unsubscribe(std::string token) {
  co_await store_.write([&](Db& db) {
    std::optional<Channel> channel = store::find_mail_channel_by_secret(db, token);
    if (!channel) {
      throw Refusal(HttpStatus::not_found, "bad_link",
                    Text("server.channels.unknownUnsubscribeLink"));
    }
    // A verified address stays, so that it can still reset a password.
    if (channel->state == ChannelState::unverified) return store::delete_channel(db, *channel);
    channel->kinds = {};
    store::save_channel(db, *channel);
  });
}

void Channels::ask_for_reset(std::string address) {
  require_mail();
  outbox_.defer_write([address = std::move(address), now = clock_.now()](Db& db) {
    post_resets(db, address, now);
  });
}

Task<> Channels::mark_read(UserId user, std::optional<GameId> game,
                           std::optional<std::int64_t> through) {
  const int marked = co_await store_.write([&](Db& db) {
    if (game) {
      for (const Channel& channel : store::load_channels(db, user)) {
        store::delete_deliveries_of_thread(db, channel, thread_of(*game, NoticeKind::message));
      }
    }
    return store::mark_notices_read(db, user, game, through);
  });
  if (marked > 0) outbox_.follow_up({.pages = {user}});
}

Task<std::vector<Channel>> Channels::list(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return store::load_channels(db, user); });
}

Task<std::optional<Channel>> Channels::find(const UserId& user, const std::string& id) {
  co_return co_await store_.read([&](Db& db) { return store::find_channel(db, user, id); });
}

Task<std::vector<PageNotice>> Channels::notices_of(const Lease& lease, const UserId& user) {
  const Instant now = clock_.now();
  co_return co_await read_under(store_, lease,
                                [&](Db& db) { return current_notices(db, user, now); });
}

}  // namespace hexmarch::server
