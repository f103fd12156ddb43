#pragma once

#include <optional>
#include <string>

#include "notify/notifier.hpp"

namespace hexmarch::server {

/// Whom push services may complain to: as set, or else the site, or else the sender of mail.
std::optional<std::string> contact_of(const NotifySettings& settings);

/// libcurl greets with the path of the URL, or else with this machine's short name, which strict
/// relays refuse. So unless the operator gave a path, it is the public host.
std::string smtp_url_with_greeting(const NotifySettings& settings);

/// `mail_from` taken apart. It is an address, or `Name <address>`.
struct MailSender {
  std::string name;
  std::string address;
};

MailSender mail_sender_of(const NotifySettings& settings);

}  // namespace hexmarch::server
