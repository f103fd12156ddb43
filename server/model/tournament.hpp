#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/clan.hpp"

namespace hexmarch::server {

using TournamentId = std::string;
using TournamentNumber = std::int64_t;  ///< The store's key.

enum class Format : std::uint8_t { swiss, knockout, round_robin };
inline constexpr auto format_names =
    std::to_array<std::string_view>({"swiss", "knockout", "round_robin"});

enum class TournamentStatus : std::uint8_t { open, running, finished, cancelled };
inline constexpr auto tournament_status_names =
    std::to_array<std::string_view>({"open", "running", "finished", "cancelled"});

/// Leaves room in a game's title for the round.
inline constexpr std::size_t max_tournament_name_length = 48;

struct Tournament {
  TournamentNumber number = 0;
  TournamentId id;
  std::string name;
  std::string about;
  User organiser;
  bool is_private = false;
  Format format = Format::swiss;
  int table_size = 2;
  int most_players = 0;
  std::optional<int> clan_best;  ///< Set if clans enter: how many of each one's players count.
  Instant check_in_at;
  Duration break_length{};  ///< Between rounds.
  GameSettings settings;

  TournamentStatus status = TournamentStatus::open;
  Instant starts_at;
  bool check_in_called = false;
  std::optional<int> rounds;  ///< As asked until the start. After it, nothing if it is not known.
  int round = 0;              ///< The last that was paired.
  std::optional<Instant> next_round_at;
  std::optional<User> winner;
  Revision revision = 0;
  int players = 0;  ///< Those who have signed up; from the start, those who started.

  [[nodiscard]] bool is_over() const {
    return status == TournamentStatus::finished || status == TournamentStatus::cancelled;
  }
};

/// Of its notices, each of which replaces the last.
inline std::string thread_of_tournament(const TournamentId& id) { return "tournament/" + id; }

enum class EntryState : std::uint8_t { signed_up, checked_in, absent, withdrawn, no_show };
inline constexpr auto entry_state_names =
    std::to_array<std::string_view>({"signed_up", "checked_in", "absent", "withdrawn", "no_show"});

/// What an entrant is still to be told.
enum class EntryNews : std::uint8_t { check_in, absent, bye, no_show, finished, cancelled };
inline constexpr auto entry_news_names = std::to_array<std::string_view>(
    {"check_in", "absent", "bye", "no_show", "finished", "cancelled"});

struct Entry {
  User user;
  EntryState state = EntryState::signed_up;
  std::optional<int> seed;  ///< From 1, by rating. Nothing unless it started.
  std::optional<ClanId> clan;
  ByExpansion setup;  ///< Secret.
  double skill = 0;   ///< The mean of its rating.
  std::optional<EntryNews> untold;
};

struct TableSeat {
  int seed = 0;
  int place = 0;     ///< All who won share the first.
  int standing = 0;  ///< In the game's final standings, which tell apart those who drew.
  bool no_show = false;
};

/// One game of a round; or with a single seat, a bye.
struct Table {
  std::vector<TableSeat> seats;
  bool done = false;
  std::optional<GameId> game;
};

using Round = std::vector<Table>;

struct TournamentFilter {
  std::optional<User> viewer;  ///< A private one is listed only for its own, and for admins.
  std::optional<TournamentStatus> status;
  std::optional<UserId> user;  ///< Who organises it or has entered.
  std::optional<ClanId> clan;
  std::optional<std::int64_t> before;
  int limit = 0;
};

}  // namespace hexmarch::server
