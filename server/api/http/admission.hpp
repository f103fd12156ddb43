#pragma once

#include "api/http/callers.hpp"
#include "api/http/limits.hpp"
#include "api/http/route_table.hpp"
#include "game/games.hpp"
#include "ops/operations.hpp"

namespace hexmarch::server {

/// Decides whether a request is served, and when: by the server's load, and by its caller's rates
/// and other requests.
class Admission {
 public:
  Admission(const Clock& clock, Limits& limits, const Games& games, Operations& operations);

  /// The refusal, if there is one. It throws nothing, since that would cost as much as serving.
  std::optional<Reply> shed_if_overloaded(const MountedRoute& route, const Request& request,
                                          RequestLogEntry& logged) const;
  /// Refuses a caller who asks too often, or with a token that is no good.
  void charge_request(const MountedRoute& route, const Call& call) const;
  void charge_reply(const std::string& who, std::size_t bytes) const {
    limits_.charge(Rate::requests, who, bytes);
  }
  /// A save never waits behind its sender's other requests, and is bounded for each game instead.
  Task<std::shared_ptr<Callers::Slot>> wait_for_slot(const MountedRoute& route, const Call& call);

 private:
  [[nodiscard]] GameRef game_of(const MountedRoute& route, const Request& request) const;
  [[nodiscard]] bool may_be_sent_again(const MountedRoute& route, const Request& save) const;

  const Clock& clock_;
  Limits& limits_;
  const Games& games_;
  Operations& operations_;
  Callers callers_;
  std::vector<Reply> overloaded_;  ///< By language. Made once, since it is sent when time is short.
};

}  // namespace hexmarch::server
