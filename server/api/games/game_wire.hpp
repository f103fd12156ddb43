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

  /// Adds the game, as its caller may know it, to the object that is open. Safe on any thread.
  void write(JsonWriter& out, const Call& call, const Game& game, Instant now) const;
  [[nodiscard]] Reply reply(const Call& call, const Game& game, int status = 200) const;

  /// A page of games. Safe on any thread.
  template <class Range>
  [[nodiscard]] Reply list(const Call& call, Range&& games, const std::optional<std::string>& next,
                           Instant now, int status = 200) const {
    JsonWriter out = JsonWriter::plain();
    out.open_array("games");
    for (const Game& game : std::forward<Range>(games)) {
      out.open_object();
      write(out, call, game, now);
      out.close();
    }
    out.close();
    out.add_value("next", next);
    out.close();
    return json_reply(share(out.take_text()), status);
  }

 private:
  const Clock& clock_;
  const EventSockets& sockets_;
  std::string public_url_;
};

}  // namespace hexmarch::server
