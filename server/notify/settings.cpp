#include "notify/settings.hpp"

#include <fstream>

#include "notify/address.hpp"

namespace hexmarch::server {
namespace {

void check_mail_settings(const NotifySettings& settings) {
  if (!settings.smtp_url) {
    if (settings.smtp_user) throw std::invalid_argument("--smtp-user needs --smtp-url");
    return;
  }
  const auto url = split_url(*settings.smtp_url);
  if (!url || (url->scheme != "smtp" && url->scheme != "smtps")) {
    throw std::invalid_argument(
        "--smtp-url must be such as smtps://HOST, or smtp://HOST:587 for STARTTLS");
  }
  if (url->has_credentials) {
    throw std::invalid_argument(
        "--smtp-url may hold no name or password: use --smtp-user and HEXMARCH_SMTP_PASSWORD");
  }
  if (!settings.mail_from) throw std::invalid_argument("--smtp-url needs --mail-from");
  if (!is_mail_address(mail_sender_of(settings).address)) {
    throw std::invalid_argument(
        "--mail-from must be such as games@example.org, or Name <games@example.org>");
  }
  if (settings.smtp_user && !settings.smtp_password) {
    throw std::invalid_argument("--smtp-user needs a password in HEXMARCH_SMTP_PASSWORD");
  }
}

bool is_contact(const std::string& text) {
  if (text.starts_with("mailto:")) return is_mail_address(text.substr(text.find(':') + 1));
  return text.starts_with("https://") && split_url(text);
}

}  // namespace

void check_settings(const NotifySettings& settings) {
  check_mail_settings(settings);
  if (settings.ca_file && std::ifstream(*settings.ca_file).peek() == EOF) {
    throw std::invalid_argument("--ca-file " + *settings.ca_file + " is empty or cannot be read");
  }
  if (settings.contact && !is_contact(*settings.contact)) {
    throw std::invalid_argument(
        "--contact must be such as mailto:you@example.org, or an https: URL");
  }
}

std::optional<std::string> contact_of(const NotifySettings& settings) {
  if (settings.contact) return settings.contact;
  if (is_contact(settings.public_url)) return settings.public_url;
  if (settings.smtp_url) return "mailto:" + mail_sender_of(settings).address;
  return std::nullopt;
}

std::string smtp_url_with_greeting(const NotifySettings& settings) {
  const UrlParts relay = split_url(*settings.smtp_url).value();
  const auto site = split_url(settings.public_url);
  if (relay.has_path || !site) return *settings.smtp_url;
  const std::string& host = site->host;
  const bool is_name = !is_public_host(host).has_value();
  if (is_name) return relay.origin + "/" + host;
  // RFC 5321 writes an address in brackets.
  const bool is_ipv6 = host.starts_with('[');
  return relay.origin + "/%5B" + (is_ipv6 ? "IPv6:" + host.substr(1, host.size() - 2) : host) +
         "%5D";
}

MailSender mail_sender_of(const NotifySettings& settings) {
  const std::string from = settings.mail_from.value_or("");
  const std::size_t open = from.rfind('<');
  if (open == std::string::npos || !from.ends_with('>')) return {"Hexmarch", from};

  std::string name = from.substr(0, open);
  name.erase(name.find_last_not_of("\" ") + 1);
  name.erase(0, name.find_first_not_of("\" "));
  return {name.empty() ? "Hexmarch" : name, from.substr(open + 1, from.size() - open - 2)};
}

}  // namespace hexmarch::server
