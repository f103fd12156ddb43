#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/clock.hpp"
#include "game/change.hpp"

namespace hexmarch::server {

struct NotifySettings {
  std::string public_url;
  std::optional<std::string> smtp_url;  ///< `smtps://host`, or `smtp://host` with STARTTLS.
  std::optional<std::string> smtp_user;
  std::optional<std::string> smtp_password;
  bool smtp_allow_cleartext = false;
  std::optional<std::string> mail_from;
  std::optional<std::string> contact;  ///< A `mailto:` or `https:` address, for push services.
  std::optional<std::string> ca_file;  ///< Trusted instead of the system's certificates.
  bool allow_private_urls = false;
};

class Notifier final : public Chronicler {
 public:
  using TellUser = std::function<void(const UserId&, std::string event)>;

  /// Throws InvalidInput if a setting is wrong.
  Notifier(const Executor& /*executor*/, Store& /*store*/, Clock& /*clock*/,
           const NotifySettings& /*settings*/, const TellUser& /*tell*/) {}

  Task<> start() { co_return; }
  void stop() {}

  /// How many deliveries wait.
  Task<int> outbox_depth() { co_return 0; }

  std::function<void()> record(Db& /*db*/, const Game& /*before*/,
                               const Change& /*change*/) override {
    return nullptr;
  }
};

}  // namespace hexmarch::server
