#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.hpp"
#include "game/change.hpp"

namespace hexmarch::server {

class Channels;
struct Notice;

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

/// Throws std::invalid_argument, naming the setting, if one is wrong.
void check_settings(const NotifySettings& settings);

/// Tells users what happens in their games, in the page and through their channels.
class Notifier final : public ChangeRecorder {
 public:
  using TellUser = std::function<void(const UserId&, std::string event)>;

  /// Throws std::invalid_argument if a setting is wrong.
  Notifier(const Executor& executor, Store& store, Clock& clock, const NotifySettings& settings,
           const TellUser& tell);
  ~Notifier() override;

  Task<> start();
  void stop();

  /// How many deliveries wait.
  Task<int> outbox_depth();

  /// What the operator must mend before mail or pushes get out, by a code for programs.
  [[nodiscard]] const std::map<std::string, Text>& sending_faults() const;

  std::function<void()> record(Db& db, const Game& before, const Change& change) override;

  /// As `record`, for a message. `to` leaves out those who would not see it.
  std::function<void()> record_message(Db& db, const Game& game, Seat from,
                                       const std::vector<Seat>& to, std::string_view text,
                                       Instant now);

  /// As `record`, for a message that is removed: takes back the notices that quote it.
  std::function<void()> retract_message(Db& db, const GameId& game, Instant sent_at);

  /// As `record`, for a notice of no game, which only the page shows.
  std::function<void()> record_on_page(Db& db, const UserId& user, const std::string& thread,
                                       const Notice& notice);

  /// As `record`, for a notice about a tournament or a clan. It replaces the last of its thread.
  std::function<void()> record_club_notice(Db& db, const User& user, const std::string& thread,
                                           const Notice& notice);

  /// As `record`, for a notice about a tournament that its reader has acted on.
  std::function<void()> retract_club_notice(Db& db, const UserId& user, const std::string& thread);

  Channels& channels();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hexmarch::server
