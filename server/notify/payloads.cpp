#include "notify/payloads.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "notify/address.hpp"

namespace hexmarch::server {
namespace {

constexpr std::string_view webhook_secret_prefix = "whsec_";

std::int64_t unix_seconds(Instant instant) {
  return std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count();
}

std::string dump_json(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

OutgoingMessage json_message(std::string url, const nlohmann::json& body) {
  return {std::move(url), {"Content-Type: application/json"}, dump_json(body)};
}

/// How a game stands is one topic, so each push about that replaces the last. Talk is another.
std::string push_topic(const Notice& notice) {
  if (notice.kind == NoticeKind::club) return sha256(notice.path).substr(0, 32);
  const bool is_apart =
      notice.kind == NoticeKind::message || notice.kind == NoticeKind::announcement;
  const std::string_view subject = is_apart ? name_in(notice_kind_names, notice.kind) : "";
  return sha256(notice.game.value_or("") + std::string(subject)).substr(0, 32);
}

/// Markdown, links and mentions show as they were typed.
std::string escape_for_discord(std::string_view text) {
  constexpr std::string_view marks = "\\*_~`|<>[]()#-:@";
  std::string safe;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) safe += '\\';
    safe += letter;
  }
  return safe;
}

std::string escape_for_slack(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      default: safe += letter;
    }
  }
  return safe;
}

/// Others read these channels too, so the text says whom it means by "you".
std::string addressed_text(const Notice& notice) {
  if (notice.reader.empty()) return notice.text;
  return format_text(
      Text("server.notices.forReader", {{"reader", notice.reader}, {"text", notice.text}}),
      notice.language);
}

}  // namespace

nlohmann::json write_notice(const Notice& notice, const std::string& site) {
  using Json = nlohmann::json;
  return {{"kind", name_in(notice_kind_names, notice.kind)},
          {"kinds", notice.kinds.names()},
          {"title", notice.title},
          {"text", notice.text},
          {"link", site + notice.path},
          {"at", format_time(notice.at)},
          {"deadline", notice.deadline ? Json(format_time(*notice.deadline)) : Json()},
          {"game", notice.game ? Json(*notice.game) : Json()},
          {"turn", notice.game ? Json(notice.turn.number) : Json()}};
}

OutgoingMessage pack_push(const Delivery& delivery, Vapid& vapid, Instant now) {
  using namespace std::chrono_literals;
  const Channel& channel = delivery.channel;
  const Notice& notice = delivery.notice;
  const std::string topic = push_topic(notice);
  nlohmann::json content = write_notice(notice, "");
  content["tag"] = topic;

  // A life of 0 would mean now or never, and some services refuse it.
  const Duration life = std::max<Duration>(1s, notice.deadline.value_or(now + 24h) - now);
  const bool is_urgent = notice.kind == NoticeKind::deadline || notice.kind == NoticeKind::test ||
                         notice.kind == NoticeKind::roll_call || notice.kind == NoticeKind::started;
  const PushReceiver receiver{from_base64url(channel.public_key).value(),
                              from_base64url(channel.secret).value()};
  return {channel.address,
          {"Content-Type: application/octet-stream", "Content-Encoding: aes128gcm",
           fmt::format("TTL: {}", life / 1s), "Topic: " + topic,
           is_urgent ? "Urgency: high" : "Urgency: normal",
           "Authorization: " + vapid.authorization(split_url(channel.address).value().origin, now)},
          encrypt_push(dump_json(content), receiver, make_key_pair(), random_bytes(16))};
}

OutgoingMessage pack_webhook(const Delivery& delivery, const std::string& site, Instant now) {
  const Notice& notice = delivery.notice;
  const nlohmann::json body{
      {"type", fmt::format("notice.{}", name_in(notice_kind_names, notice.kind))},
      {"timestamp", format_time(notice.at)},
      {"data", write_notice(notice, site)}};
  OutgoingMessage message = json_message(delivery.channel.address, body);
  const std::string id = "msg_" + delivery.id;
  message.headers.push_back("webhook-id: " + id);
  message.headers.push_back(fmt::format("webhook-timestamp: {}", unix_seconds(now)));
  message.headers.push_back("webhook-signature: " + sign_webhook(delivery.channel.secret, id,
                                                                 unix_seconds(now), message.body));
  return message;
}

OutgoingMessage pack_discord(const Delivery& delivery, const std::string& site) {
  const Notice& notice = delivery.notice;
  // Escaping may double the text, and the whole must stay within 2000 characters.
  std::string content =
      fmt::format("**{}**\n{}", escape_for_discord(first_bytes(notice.title, 250)),
                  escape_for_discord(first_bytes(addressed_text(notice), 550)));
  if (notice.deadline) {
    content +=
        " " + format_text(Text("server.notices.timeRunsOut",
                               {{"when", fmt::format("<t:{}:R>", unix_seconds(*notice.deadline))}}),
                          notice.language);
  }
  content += fmt::format("\n<{}{}>", site, notice.path);
  const nlohmann::json no_mentions{{"parse", nlohmann::json::array()}};
  // Without `wait`, Discord answers before it knows whether it took the message.
  return json_message(with_query(delivery.channel.address, "wait=true"),
                      {{"content", content}, {"allowed_mentions", no_mentions}});
}

OutgoingMessage pack_slack(const Delivery& delivery, const std::string& site) {
  const Notice& notice = delivery.notice;
  std::string text = fmt::format("*{}*\n{}", escape_for_slack(notice.title),
                                 escape_for_slack(addressed_text(notice)));
  if (notice.deadline) {
    const Text form =
        Text("server.notices.slackDate", {{"date", "{date_short_pretty}"}, {"time", "{time}"}});
    const std::string when =
        fmt::format("<!date^{}^{}|{}>", unix_seconds(*notice.deadline),
                    format_text(form, notice.language), format_time(*notice.deadline));
    text +=
        " " + format_text(Text("server.notices.timeRunsOut", {{"when", when}}), notice.language);
  }
  text += fmt::format("\n<{}{}>", site, notice.path);
  return json_message(delivery.channel.address, {{"text", text}, {"unfurl_links", false}});
}

std::string make_webhook_secret() {
  return std::string(webhook_secret_prefix) + to_base64(random_bytes(32));
}

std::string sign_webhook(std::string_view secret, std::string_view id, std::int64_t seconds,
                         std::string_view body) {
  const std::string key = from_base64(secret.substr(webhook_secret_prefix.size())).value();
  return "v1," + to_base64(hmac_sha256(key, fmt::format("{}.{}.{}", id, seconds, body)));
}

}  // namespace hexmarch::server
