#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/game.hpp"

namespace hexmarch::server {

using MessageId = std::string;
using MessageNumber = std::int64_t;  ///< The store's key. Later messages have higher numbers.

enum class Audience : std::uint8_t { all, team, chosen };
inline constexpr std::array<std::string_view, 3> audience_names{"all", "team", "private"};

enum class SignalCode : std::uint8_t { mayday, assist, selling, buying, medical, bounty };
inline constexpr std::array<std::string_view, 6> signal_code_names{"MAYDAY", "ASSIST",  "SELLING",
                                                                   "BUYING", "MEDICAL", "BOUNTY"};

struct Signal {
  SignalCode code = SignalCode::mayday;
  Coord hex;
};

/// The part of a message that its sender chooses.
struct MessageContent {
  std::string text;
  std::optional<Signal> signal;
  Audience audience = Audience::all;
  std::vector<Seat> to;               ///< In order, without the sender. Empty if it is for all.
  std::optional<MessageId> reply_to;  ///< Stands for the people of that private message.

  /// For where there is no map, such as "MAYDAY 3,4 SURROUNDED".
  [[nodiscard]] std::string spelled_out() const {
    if (!signal) return text;
    return std::string(name_in(signal_code_names, signal->code)) + " " +
           std::to_string(signal->hex.column) + "," + std::to_string(signal->hex.row) +
           (text.empty() ? "" : " " + text);
  }
};

struct Participant {
  std::optional<User> account;  ///< Nothing for the computer.
  Seat seat;
};

struct Message : MessageContent {
  MessageNumber number = 0;
  MessageId id;
  std::optional<GameId> game;  ///< In the lobby, neither this nor the next is set.
  std::optional<std::string> clan;
  User sender;
  Seat seat;
  std::vector<Participant> addressees;  ///< Who held the seats of `to` when it was sent.
  Turn turn;
  Instant sent_at;
  bool removed = false;  ///< By an admin.
};

/// A message, and who must be told that it has come or gone.
struct MessageWithRecipients {
  Message message;
  GameRef game;  ///< Null for the lobby or a clan.
  std::vector<UserId> recipients;
};

/// Where talk is: in a game, in a clan, or with neither in the lobby.
struct Room {
  std::optional<GameId> game;
  std::optional<std::string> clan;
};

/// Someone looking at the talk of one room.
struct Viewer {
  std::optional<GameNumber> game;
  std::optional<UserId> user;
  bool seated = false;
  std::optional<std::string> clan;
};

/// An entry in a list of those whom a user does not want to hear: an account, or else a seat.
struct Ignored {
  std::string id;
  std::optional<User> account;
  bool blocks = false;
  std::optional<GameId> game;
  std::string game_name;
  Seat seat;
};

struct MessageFilter {
  std::optional<MessageNumber> before;
  std::optional<Audience> audience;
  std::optional<Seat> with;  ///< From or to whoever holds this seat now.
  int limit = 0;
};

struct Unread {
  GameId game;
  int count = 0;
  int direct = 0;  ///< Those of them that are not for all.
};

struct Silence {
  std::optional<GameId> game;
  Instant until;
};

}  // namespace hexmarch::server
