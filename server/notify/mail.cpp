#include "notify/mail.hpp"

#include <cctz/time_zone.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "notify/settings.hpp"

namespace hexmarch::server {
namespace {

std::string mail_text(const Delivery& delivery, const std::string& site, Instant now) {
  const Notice& notice = delivery.notice;
  std::string text = notice.text + "\r\n\r\n" + site + notice.path + "\r\n\r\n";
  if (notice.deadline) {
    text += format_text(
                Text("server.mail.deadline",
                     {{"about", notice.game || notice.kind == NoticeKind::club ? "game" : "link"},
                      {"length", duration_in_words(*notice.deadline - now)},
                      {"day", format_day(*notice.deadline, notice.language)},
                      {"time", cctz::format("%H:%M", *notice.deadline, cctz::utc_time_zone())}}),
                notice.language) +
            "\r\n\r\n";
  }
  const Text choose = Text("server.mail.choose", {{"link", site + "/account/notifications"}});
  const Text stop =
      Text("server.mail.unsubscribe", {{"link", site + "/unsubscribe#" + delivery.channel.secret}});
  return text + "-- \r\n" + format_text(choose, notice.language) + "\r\n" +
         format_text(stop, notice.language) + "\r\n";
}

/// Base64 leaves no long line, bare line feed or leading dot that SMTP would misread.
std::string mail_body(const std::string& text) {
  constexpr std::size_t line_bytes = 57;
  std::string body;
  for (std::size_t at = 0; at < text.size(); at += line_bytes) {
    (body += to_base64(text.substr(at, line_bytes))) += "\r\n";
  }
  return body;
}

std::string display_name(const std::string& name) {
  std::string encoded = encode_header(name);
  if (encoded != name) return encoded;
  std::string quoted = "\"";
  for (const char letter : name) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace

OutgoingMessage pack_mail(const Delivery& delivery, const NotifySettings& settings, Instant now) {
  const Channel& channel = delivery.channel;
  const MailSender sender = mail_sender_of(settings);
  std::string mail;
  const auto header = [&](std::string_view name, std::string_view value) {
    mail += fmt::format("{}: {}\r\n", name, value);
  };
  header("Date", cctz::format("%a, %d %b %Y %T +0000", now, cctz::utc_time_zone()));
  header("From", display_name(sender.name) + " <" + sender.address + ">");
  header("To", "<" + channel.address + ">");
  header("Subject", encode_header(delivery.notice.title));
  header("Message-ID", "<" + delivery.id + sender.address.substr(sender.address.find('@')) + ">");
  header("Auto-Submitted", "auto-generated");
  header("List-Unsubscribe",
         "<" + settings.public_url + "/api/v1/unsubscribe/" + channel.secret + ">");
  header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
  header("MIME-Version", "1.0");
  header("Content-Type", "text/plain; charset=utf-8");
  header("Content-Language", delivery.notice.language.tag());
  header("Content-Transfer-Encoding", "base64");
  return {channel.address,
          {},
          mail + "\r\n" + mail_body(mail_text(delivery, settings.public_url, now))};
}

std::string encode_header(std::string_view text) {
  const auto is_plain = [](unsigned char letter) { return letter >= ' ' && letter < 0x7F; };
  if (text.size() <= 200 && std::ranges::all_of(text, is_plain) &&
      text.find("=?") == std::string_view::npos) {
    return std::string(text);
  }
  constexpr std::size_t word_bytes = 39;  // Keeps each line within 76 characters.
  std::string encoded;
  while (!text.empty()) {
    std::string_view word = first_bytes(text, word_bytes);
    if (word.empty()) word = text.substr(0, word_bytes);  // Not UTF-8.
    encoded += fmt::format("{}=?UTF-8?B?{}?=", encoded.empty() ? "" : "\r\n ", to_base64(word));
    text.remove_prefix(word.size());
  }
  return encoded;
}

Text duration_in_words(Duration duration) {
  const std::int64_t seconds =
      std::max<std::int64_t>(0, std::chrono::round<std::chrono::seconds>(duration).count());
  const std::int64_t minutes = seconds / 60;
  const std::int64_t hours = minutes / 60;
  if (minutes == 0) return Text("server.time.seconds", {{"seconds", seconds}});
  if (hours == 0) return Text("server.time.minutes", {{"minutes", minutes}});
  if (hours < 24)
    return Text("server.time.hoursAndMinutes", {{"hours", hours}, {"minutes", minutes % 60}});
  return Text("server.time.daysAndHours", {{"days", hours / 24}, {"hours", hours % 24}});
}

}  // namespace hexmarch::server
