#include "api/accounts/account_wire.hpp"
#include "api/notices/notice_wire.hpp"
#include "api/routes.hpp"
#include "base/text.hpp"
#include "notify/posting.hpp"
#include "store/notices.hpp"

namespace hexmarch::server {
namespace {

/// Many accounts together cannot bury one address in mail either.
void spend_on_mail(Services& services, const std::string& address) {
  services.limits.spend(Rate::deliveries, "to " + fold_case(address));
}

Task<Reply> get_notifications(Services& services, Call /*call*/) {
  const Channels& channels = services.notifier.channels();
  const Json abilities{{"kinds", NoticeKinds::choosable().names()},
                       {"push_key", channels.push_key()},
                       {"email", channels.settings().smtp_url.has_value()},
                       {"private_urls", channels.settings().allow_private_urls}};
  co_return json_reply(abilities);
}

Task<Reply> get_notices(Services& services, Call call) {
  const User& user = call.user();
  call.allow_query({});
  const Instant now = services.clock.now();
  co_return co_await read_reply(services, call, [&](Db& db) {
    const std::vector<PageNotice> notices = current_notices(db, user.id, now);
    return json_reply(Json{{"notices", write_page_notices(notices)},
                           {"unread", std::ranges::count(notices, false, &PageNotice::read)}});
  });
}

Task<Reply> post_notices_read(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"game", "through"});
  std::optional<GameId> game;
  std::optional<std::int64_t> through;
  if (const auto member = body.find("game")) game = member->text();
  if (const auto member = body.find("through")) through = member->integer();
  Task<> marking = services.notifier.channels().mark_read(user.id, game, through);
  co_await std::move(marking);
  co_return no_content();
}

Task<Reply> get_channels(Services& services, Call call) {
  const User& user = call.user();
  co_return co_await services.store.read(
      [&](Db& db) { return json_reply(Json{{"channels", write_channels(db, user.id)}}); });
}

Task<Reply> post_channels(Services& services, Call call) {
  constexpr int most_channels = 10;
  const User& user = call.user();
  Channels& channels = services.notifier.channels();
  const Json json = call.body();
  const Reader body(json);
  const Channel asked = read_new_channel(body, channels);
  const bool is_mail = asked.type == ChannelType::email;
  if (is_mail) co_await confirm_password(services, user, body);  // An address can reset it.
  services.limits.spend(Rate::deliveries, call.who());
  if (is_mail) spend_on_mail(services, asked.address);

  Task<Channels::Added> adding = channels.add(user, asked, services.limits.quota(most_channels));
  const Channels::Added added = co_await std::move(adding);
  Json reply = write_channel(added.channel);
  if (added.channel.type == ChannelType::webhook) reply["secret"] = added.channel.secret;
  co_return json_reply(reply, added.is_new ? 201 : 200);
}

Task<Reply> patch_channel(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"kinds"});
  Task<Channel> choosing = services.notifier.channels().choose_kinds(
      user.id, call.path("id"), read_notice_kinds(body["kinds"]));
  const Channel channel = co_await std::move(choosing);
  co_return json_reply(write_channel(channel));
}

Task<Reply> delete_channel(Services& services, Call call) {
  Task<> removing = services.notifier.channels().remove(call.user().id, call.path("id"));
  co_await std::move(removing);
  co_return no_content();
}

Task<Reply> post_channel_test(Services& services, Call call) {
  const User& user = call.user();
  const std::string id = call.path("id");
  call.expect_no_body();
  services.limits.spend(Rate::deliveries, call.who());
  const auto known =
      co_await services.store.read([&](Db& db) { return store::find_channel(db, user.id, id); });
  if (known && known->state == ChannelState::unverified) spend_on_mail(services, known->address);

  Task<Channel> testing = services.notifier.channels().send_test(user, id);
  const Channel channel = co_await std::move(testing);
  co_return json_reply(write_channel(channel));
}

Task<Reply> post_verify_address(Services& services, Call call) {
  const Body body(call, {"token"});
  Task<Channel> verifying = services.notifier.channels().verify(body["token"].text());
  const Channel channel = co_await std::move(verifying);
  const Json verified{{"email", channel.address}};
  co_return json_reply(verified);
}

/// RFC 8058. Mail programs send a form, which says nothing more.
Task<Reply> post_unsubscribe(Services& services, Call call) {
  Task<> leaving = services.notifier.channels().unsubscribe(call.path("token"));
  co_await std::move(leaving);
  co_return no_content();
}

/// Virus scanners open every link in a mail, so this only leads to a page that asks.
Task<Reply> get_unsubscribe(Services& /*services*/, Call call) {
  std::string token = call.path("token");
  std::erase_if(token, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  Reply reply{.status = 303};
  co_return std::move(reply).with("Location", "/unsubscribe#" + token);
}

Task<Reply> post_password_reset(Services& services, Call call) {
  const Body body(call, {"email"});
  const std::string address = read_mail_address(body["email"]);
  services.limits.spend(Rate::deliveries, call.who());
  // Not the allowance that verifying spends, which would show that somebody had added the address.
  services.limits.spend(Rate::deliveries, "reset " + fold_case(address));
  services.notifier.channels().ask_for_reset(address);
  co_return no_content();
}

}  // namespace

Routes notice_routes() {
  return {
      {"GET", "/notifications", get_notifications},
      {"GET", "/me/notices", get_notices},
      {"POST", "/me/notices/read", post_notices_read},
      {"GET", "/me/channels", get_channels},
      {"POST", "/me/channels", post_channels},
      {"PATCH", "/me/channels/{id}", patch_channel},
      {"DELETE", "/me/channels/{id}", delete_channel},
      {"POST", "/me/channels/{id}/test", post_channel_test},
      {"POST", "/verify-address", post_verify_address},
      {"GET", "/unsubscribe/{token}", get_unsubscribe},
      {"POST", "/unsubscribe/{token}", post_unsubscribe},
      {"POST", "/password-reset", post_password_reset},
  };
}

}  // namespace hexmarch::server
