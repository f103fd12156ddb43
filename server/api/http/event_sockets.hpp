#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "base/task.hpp"
#include "game/change.hpp"
#include "net/message.hpp"

namespace hexmarch::server {

class Games;

/// Sends events to the sockets that should get them.
class EventSockets {
 public:
  EventSockets(const Executor& executor, std::string_view build, std::function<Instant()> now);
  ~EventSockets();

  std::shared_ptr<SocketListener> subscribe(Games& games, std::optional<SignIn> sign_in,
                                            Language language, std::optional<int> quota);

  void announce(const Game& game, const GameEvent& event);

  /// Each sends an event of schema/events.yaml: to all of a user's sockets, or to all that watch.
  void tell_user(const UserId& user, const SharedText& event) const;
  void tell_watchers(const GameId& game, const SharedText& event) const;
  void tell_tournament_watchers(const std::string& tournament, const SharedText& event) const;
  void tell_lobby(const SharedText& event) const;
  void tell_all(const SharedText& event) const;

  /// Those with a socket open.
  [[nodiscard]] std::vector<User> users_online(std::size_t most) const;
  [[nodiscard]] std::size_t online_count() const { return by_user_.size(); }

  /// Safe on any thread.
  [[nodiscard]] bool is_online(const UserId& user) const;

  [[nodiscard]] std::size_t socket_count() const { return all_.size(); }

  /// So that the list of those online shows it as it now is.
  void refresh_user(const User& user);

  /// Closes the sockets of one of a user's sign-ins; with no hash, of all.
  void disconnect(const UserId& user, const std::optional<std::string>& token_hash);

  void stop();

 private:
  class Subscriber;
  struct HeartbeatTimer;
  using Subscribers = std::unordered_set<Subscriber*>;

  [[nodiscard]] SharedText heartbeat(const std::optional<std::string>& id) const;
  void send_heartbeats();

  std::string_view build_;
  std::function<Instant()> now_;
  std::unique_ptr<HeartbeatTimer> timer_;
  Subscribers all_;
  Subscribers in_lobby_;
  std::unordered_map<GameId, Subscribers> by_game_;
  std::unordered_map<UserId, Subscribers> by_user_;
  mutable std::mutex by_user_mutex_;  ///< For changing it, and for reading it on other threads.
};

}  // namespace hexmarch::server
