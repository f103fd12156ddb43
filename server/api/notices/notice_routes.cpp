#include "accounts/accounts.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/limits.hpp"
#include "api/notices/notice_wire.hpp"
#include "api/routes.hpp"
#include "base/text.hpp"
#include "notify/channels.hpp"
#include "notify/posting.hpp"

namespace hexmarch::server {
namespace {

/// Limits the mail to one address, however many accounts ask for it.
void spend_on_mail(Limits& limits, const std::string& address) {
  limits.spend(Rate::deliveries, "to " + fold_case(address));
}

Task<Reply> get_notifications(Call /*call*/, Channels& channels) {
  const Json abilities{{"kinds", NoticeKinds::choosable().names()},
                       {"push_key", channels.push_key()},
                       {"email", channels.settings().smtp_url.has_value()},
                       {"private_urls", channels.settings().allow_private_urls}};
  co_return json_reply(abilities);
}

Task<Reply> get_notices(Call call, Channels& channels) {
  const User& user = call.user();
  call.allow_query({});
  const Lease lease = co_await call.lease(0);
  const auto notices = co_await channels.notices_of(lease, user.id);
  co_return co_await json_reply_on(lease, [&] {
    return Json{{"notices", write_page_notices(notices)},
                {"unread", std::ranges::count(notices, false, &PageNotice::read)}};
  });
}

Task<Reply> post_notices_read(Call call, Channels& channels) {
  const User& user = call.user();
  const Body body(call, {"game", "through"});
  std::optional<GameId> game;
  std::optional<std::int64_t> through;
  if (const auto member = body.find("game")) game = member->text();
  if (const auto member = body.find("through")) through = member->integer();
  Task<> marking = channels.mark_read(user.id, game, through);
  co_await std::move(marking);
  co_return no_content();
}

Task<Reply> get_channels(Call call, Channels& channels) {
  const User& user = call.user();
  const auto own = co_await channels.list(user.id);
  const Json list{{"channels", write_each(own, in_language(call.language(), write_channel))}};
  co_return json_reply(list);
}

Task<Reply> post_channels(Call call, Limits& limits, Accounts& accounts, Channels& channels) {
  constexpr int most_channels = 10;
  const User& user = call.user();
  const Json json = call.body();
  const Reader body(json);
  const Channel asked = read_new_channel(body, channels);
  const bool is_mail = asked.type == ChannelType::email;
  if (is_mail) co_await confirm_password(limits, accounts, user, body);  // An address can reset it.
  limits.spend(Rate::deliveries, call.who());
  if (is_mail) spend_on_mail(limits, asked.address);

  Task<Channels::Added> adding = channels.add(user, asked, limits.quota(most_channels));
  const Channels::Added added = co_await std::move(adding);
  Json reply = write_channel(added.channel, call.language());
  if (added.channel.type == ChannelType::webhook) reply["secret"] = added.channel.secret;
  co_return json_reply(reply, added.is_new ? 201 : 200);
}

Task<Reply> patch_channel(Call call, Channels& channels) {
  const User& user = call.user();
  const Body body(call, {"kinds"});
  Task<Channel> choosing =
      channels.choose_kinds(user.id, call.path("id"), read_notice_kinds(body["kinds"]));
  const Channel channel = co_await std::move(choosing);
  co_return json_reply(write_channel(channel, call.language()));
}

Task<Reply> delete_channel(Call call, Channels& channels) {
  Task<> removing = channels.remove(call.user().id, call.path("id"));
  co_await std::move(removing);
  co_return no_content();
}

Task<Reply> post_channel_test(Call call, Limits& limits, Channels& channels) {
  const User& user = call.user();
  const std::string id = call.path("id");
  call.expect_no_body();
  limits.spend(Rate::deliveries, call.who());
  const auto known = co_await channels.find(user.id, id);
  if (known && known->state == ChannelState::unverified) spend_on_mail(limits, known->address);

  Task<Channel> testing = channels.send_test(user, id);
  const Channel channel = co_await std::move(testing);
  co_return json_reply(write_channel(channel, call.language()));
}

Task<Reply> post_verify_address(Call call, Channels& channels) {
  const Body body(call, {"token"});
  Task<Channel> verifying = channels.verify(body["token"].text());
  const Channel channel = co_await std::move(verifying);
  const Json verified{{"email", channel.address}};
  co_return json_reply(verified);
}

/// RFC 8058. Mail programs send a form, which says nothing more.
Task<Reply> post_unsubscribe(Call call, Channels& channels) {
  Task<> leaving = channels.unsubscribe(call.path("token"));
  co_await std::move(leaving);
  co_return no_content();
}

/// Virus scanners open every link in a mail, so this only leads to a page that asks.
Task<Reply> get_unsubscribe(Call call) {
  std::string token = call.path("token");
  std::erase_if(token, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  Reply reply{.status = 303};
  co_return std::move(reply).with("Location", "/unsubscribe#" + token);
}

Task<Reply> post_password_reset(Call call, Limits& limits, Channels& channels) {
  const Body body(call, {"email"});
  const std::string address = read_mail_address(body["email"]);
  limits.spend(Rate::deliveries, call.who());
  // Not the allowance that verifying spends, which would show that somebody had added the address.
  limits.spend(Rate::deliveries, "reset " + fold_case(address));
  channels.ask_for_reset(address);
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
