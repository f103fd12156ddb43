#pragma once

#include <optional>
#include <string>

#include "base/clock.hpp"
#include "base/fair_workers.hpp"
#include "model/notice.hpp"
#include "notify/notifier.hpp"

namespace hexmarch::server {

class Outbox;

/// What users do with their channels and notices. Each step that cannot go on throws a Refusal.
class Channels {
 public:
  Channels(Store& store, Clock& clock, Outbox& outbox)
      : store_(store), clock_(clock), outbox_(outbox) {}

  [[nodiscard]] const NotifySettings& settings() const;
  [[nodiscard]] const std::string& push_key() const;

  /// Throws InvalidInput unless a channel of this type may have the URL. Returns its host.
  [[nodiscard]] std::string check_url(ChannelType type, const std::string& url) const;

  Task<std::vector<Channel>> list(const UserId& user);
  Task<std::optional<Channel>> find(const UserId& user, const std::string& id);
  /// What the page shows.
  Task<std::vector<PageNotice>> notices_of(const Lease& lease, const UserId& user);

  struct Added {
    Channel channel;
    bool is_new = true;
  };

  /// The user's channel at that address, if there is one, is kept. An e-mail address gets a link.
  Task<Added> add(User user, Channel channel, std::optional<int> quota);

  Task<Channel> choose_kinds(UserId user, std::string id, NoticeKinds kinds);
  Task<> remove(UserId user, std::string id);

  /// Tries once and at once, and returns the channel as that left it.
  Task<Channel> send_test(User user, std::string id);

  Task<Channel> verify(std::string token);
  Task<> unsubscribe(std::string token);

  /// Does its work later, so that not even the time that it takes shows if the address is known.
  void ask_for_reset(std::string address);

  /// A message that has been seen in the page need not be sent.
  Task<> mark_read(UserId user, std::optional<GameId> game, std::optional<std::int64_t> through);

 private:
  void require_mail() const;

  Store& store_;
  Clock& clock_;
  Outbox& outbox_;
};

}  // namespace hexmarch::server
