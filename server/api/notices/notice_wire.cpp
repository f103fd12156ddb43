#include "api/notices/notice_wire.hpp"

#include "api/http/call.hpp"
#include "base/crypto.hpp"
#include "hexmarch/json/map.hpp"
#include "notify/address.hpp"
#include "notify/payloads.hpp"

namespace hexmarch::server {
namespace {

void read_push_keys(const Reader& keys, Channel& channel) {
  keys.allow_only({"p256dh", "auth"});
  const std::string point = from_base64url(keys["p256dh"].text()).value_or("");
  if (!is_public_key(point)) keys["p256dh"].fail(Text("server.channels.badPushKey"));
  const std::string auth = from_base64url(keys["auth"].text()).value_or("");
  if (auth.size() != 16) keys["auth"].fail(Text("server.channels.badPushAuth"));
  channel.public_key = to_base64url(point);
  channel.secret = to_base64url(auth);
}

}  // namespace

Json write_channel(const Channel& channel, Language language) {
  Json error;
  if (channel.last_error) {
    error = {{"at", write_time(channel.last_error_at)}, {"text", *channel.last_error}};
  }
  return {{"id", channel.id},
          {"type", name_in(channel_type_names, channel.type)},
          {"state", name_in(channel_state_names, channel.state)},
          {"label", channel.type == ChannelType::page
                        ? format_text(Text("server.channels.page"), language)
                        : channel.label},
          {"kinds", channel.kinds.names()},
          {"last_sent_at", write_time(channel.last_sent_at)},
          {"last_error", std::move(error)}};
}

Json write_page_notices(const std::vector<PageNotice>& notices) {
  return write_each(notices, [](const PageNotice& shown) {
    return Json{
        {"number", shown.number}, {"read", shown.read}, {"notice", write_notice(shown.notice, "")}};
  });
}

Channel read_new_channel(const Reader& body, const Channels& channels) {
  const auto outside_types = std::span(channel_type_names).subspan(1);
  Channel channel{.type = static_cast<ChannelType>(1 + body["type"].choice(outside_types))};
  const auto kinds = body.find("kinds");
  channel.kinds = kinds ? read_notice_kinds(*kinds) : default_kinds(channel.type);
  if (channel.type == ChannelType::email) {
    body.allow_only({"type", "kinds", "email", "password"});
    channel.label = channel.address = read_mail_address(body["email"]);
    return channel;
  }

  if (channel.type == ChannelType::push) {
    body.allow_only({"type", "kinds", "url", "label", "keys"});
    read_push_keys(body["keys"], channel);
  } else {
    body.allow_only({"type", "kinds", "url", "label"});
  }
  channel.address = read_text(body["url"], 2000);
  channel.label =
      body["url"].blame([&] { return channels.check_url(channel.type, channel.address); });
  if (const auto label = body.find("label")) channel.label = read_line(*label, 60);
  return channel;
}

NoticeKinds read_notice_kinds(const Reader& from) {
  const std::vector<std::string_view> names = NoticeKinds::choosable().names();
  NoticeKinds kinds;
  for (const Reader& name : from.items(names.size())) {
    kinds.add(static_cast<NoticeKind>(name.choice(names)));
  }
  return kinds;
}

std::string read_mail_address(const Reader& from) {
  if (!is_mail_address(from.text())) from.fail(Text("server.channels.badMailAddress"));
  return from.text();
}

}  // namespace hexmarch::server
