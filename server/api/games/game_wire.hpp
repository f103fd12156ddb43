#pragma once

#include "api/http/call.hpp"
#include "api/http/event_sockets.hpp"

// Games, as schema/games.yaml describes them.
namespace hexmarch::server {

class GameWriter {
 public:
  GameWriter(const Clock& clock, const EventSockets& sockets, std::string public_url)
      : clock_(clock), sockets_(sockets), public_url_(std::move(public_url)) {}

  [[nodiscard]] Instant now() const { return clock_.now(); }

  /// A game as its caller may know it.
  [[nodiscard]] Json write(const Call& call, const Game& game) const {
    return write(call, game, now());
  }
  /// The same, but safe on any thread.
  [[nodiscard]] Json write(const Call& call, const Game& game, Instant now) const;

 private:
  const Clock& clock_;
  const EventSockets& sockets_;
  std::string public_url_;
};

}  // namespace hexmarch::server
