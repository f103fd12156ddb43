#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/game.hpp"

namespace hexmarch::server {

/// When one notice is of several kinds, the last of them gives it its title.
enum class NoticeKind : std::uint8_t {
  challenge,
  roll_call,
  turn,
  started,
  deadline,
  massing,
  attacked,
  calamity,
  message,
  stand_in,
  announcement,
  game_over,
  club,  ///< About a tournament or a clan.
  // These answer a request, and nobody chooses them.
  test,
  verify,
  reset,
  trade,  ///< Only the page shows it.
};
inline constexpr auto notice_kind_names = std::to_array<std::string_view>(
    {"challenge", "roll_call", "turn", "started", "deadline", "massing", "attacked", "calamity",
     "message", "stand_in", "announcement", "game_over", "club", "test", "verify", "reset",
     "trade"});

class NoticeKinds {
 public:
  NoticeKinds() = default;
  NoticeKinds(std::initializer_list<NoticeKind> kinds) {
    for (const NoticeKind kind : kinds) add(kind);
  }

  static NoticeKinds choosable() { return with_bits(bit(NoticeKind::test) - 1); }

  void add(NoticeKind kind) { bits_ |= bit(kind); }
  [[nodiscard]] bool has(NoticeKind kind) const { return (bits_ & bit(kind)) != 0; }
  [[nodiscard]] bool empty() const { return bits_ == 0; }
  NoticeKinds operator&(NoticeKinds other) const { return with_bits(bits_ & other.bits_); }

  [[nodiscard]] std::vector<std::string_view> names() const {
    std::vector<std::string_view> names;
    for (std::size_t at = 0; at < notice_kind_names.size(); ++at) {
      if (has(static_cast<NoticeKind>(at))) names.push_back(notice_kind_names.at(at));
    }
    return names;
  }

 private:
  static unsigned bit(NoticeKind kind) { return 1U << static_cast<unsigned>(kind); }
  static NoticeKinds with_bits(unsigned bits) {
    NoticeKinds kinds;
    kinds.bits_ = bits;
    return kinds;
  }

  unsigned bits_ = 0;
};

/// What one user is told. Its words are plain text and name no time, which each channel shows in
/// its own way.
struct Notice {
  NoticeKind kind = NoticeKind::test;
  NoticeKinds kinds;
  std::string title;
  std::string text;
  std::string path;    ///< Of the page that it leads to.
  std::string reader;  ///< The user's name, for channels that others read. Empty if it is secret.
  Instant at;
  std::optional<Instant> deadline;
  std::optional<GameId> game;
  Turn turn;
  int rollbacks = 0;
  bool is_outcome = false;  ///< It tells what became of a seat or a challenge, and so stays true.
  Language language;        ///< Of its words, and so of whatever a channel adds.
};

enum class ChannelType : std::uint8_t { page, push, email, webhook, discord, slack };
inline constexpr auto channel_type_names =
    std::to_array<std::string_view>({"page", "push", "email", "webhook", "discord", "slack"});

enum class ChannelState : std::uint8_t { unverified, active, gone };
inline constexpr auto channel_state_names =
    std::to_array<std::string_view>({"unverified", "active", "gone"});

inline constexpr std::string_view page_channel_id = "page";

/// A place where a user is told things.
struct Channel {
  UserId user;
  std::string id;
  ChannelType type = ChannelType::page;
  ChannelState state = ChannelState::active;
  NoticeKinds kinds;
  std::string label;
  std::string address;     ///< A URL, which is a secret, or an e-mail address.
  std::string secret;      ///< A push's `auth`, a webhook's key, or the token that unsubscribes.
  std::string public_key;  ///< A push's `p256dh`.
  std::optional<std::string> proof_hash;  ///< Of the token that verifies an address.
  std::optional<Instant> proof_expires_at;
  std::optional<Instant> wait_until;  ///< As the receiver asked.
  std::optional<Instant> last_sent_at;
  std::optional<std::string> last_error;  ///< Cleared by a success.
  std::optional<Instant> last_error_at;

  [[nodiscard]] bool is_shared() const {
    return type == ChannelType::discord || type == ChannelType::slack;
  }
};

/// What a channel carries until its user chooses.
inline NoticeKinds default_kinds(ChannelType type) {
  using enum NoticeKind;
  switch (type) {
    case ChannelType::email:
      return {challenge, roll_call, started, deadline, stand_in, game_over, club};
    case ChannelType::discord:
    case ChannelType::slack:
      return {challenge, roll_call, started, turn, deadline, game_over, club};
    default: return NoticeKinds::choosable();
  }
}

/// A notice on its way to a channel.
struct Delivery {
  std::string id;  ///< The same in every attempt.
  Channel channel;
  std::string thread;
  Notice notice;
  int attempts = 0;  ///< That have failed.
};

struct PageNotice {
  std::int64_t number = 0;
  bool read = false;
  Notice notice;
};

/// P-256, as raw bytes: 32, and 65 uncompressed.
struct KeyPair {
  std::string private_key;
  std::string public_key;
};

}  // namespace hexmarch::server
