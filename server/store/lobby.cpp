#include "store/lobby.hpp"

#include <limits>

#include "base/text.hpp"
#include "store/games.hpp"
#include "store/rows.hpp"

// What every way of listing asks of a game. Until an anonymous game is over, a search by who plays
// or created it finds it only for that very user. Nobody's own list has a challenge from someone
// whom they block.
#define WANTED                                                                              \
  " status = ?1 AND (?4 IS NULL OR creator = ?4)"                                           \
  " AND (NOT private OR ?6 OR creator = ?5"                                                 \
  "      OR EXISTS (SELECT 1 FROM players WHERE game = number AND user = ?5))"              \
  " AND (NOT anonymous OR status IN ('finished', 'cancelled')"                              \
  "      OR (coalesce(?3, ?5) IS ?5 AND coalesce(?4, ?5) IS ?5))"                           \
  " AND (?7 IS NULL OR instr(folded_name, ?7)) AND (?8 IS NULL OR turn_length >= ?8)"       \
  " AND (?9 IS NULL OR turn_length <= ?9) AND (?10 IS NULL OR rated = ?10)"                 \
  " AND (?11 IS NULL OR json_extract(rules, '$.fog') = ?11)"                                \
  " AND (?13 IS NULL OR private = ?13)"                                                     \
  " AND (?3 IS NULL OR ?3 IS NOT ?5 OR status NOT IN ('open', 'cancelled')"                 \
  "      OR NOT EXISTS (SELECT 1 FROM players c JOIN users u ON u.id = creator"             \
  "      JOIN ignored i ON i.user = c.user AND blocks AND whom IN (u.id, u.owner)"          \
  "      WHERE c.game = number AND c.user = ?5 AND c.invited))"                             \
  " AND (NOT ?12 OR (coalesce(json_extract(arrangement, '$.occasion'), '') != 'clan_match'" \
  "      AND EXISTS (SELECT 1 FROM players WHERE game = number AND stand_in))) "

namespace hexmarch::server::store {
namespace {

bool is_only_of_ended_games(const GameFilter& filter) {
  const auto is_ended = [](Status one) {
    return one == Status::finished || one == Status::cancelled;
  };
  return !filter.statuses.empty() && std::ranges::all_of(filter.statuses, is_ended);
}

/// Each walks one index backward, so a page costs the same however many games there are. Only one
/// player's ended games need sorting.
std::string_view query_for(const GameFilter& filter) {
  if (is_only_of_ended_games(filter)) {
    if (filter.player) {
      return "SELECT end_order, number FROM players p CROSS JOIN games ON number = p.game "
             "WHERE p.user = ?3 AND end_order < ?2 AND" WANTED "ORDER BY end_order DESC LIMIT ?14";
    }
    if (filter.creator) {
      return "SELECT end_order, number FROM games WHERE creator = ?4 AND end_order < ?2 "
             "AND" WANTED "ORDER BY end_order DESC LIMIT ?14";
    }
    return "SELECT end_order, number FROM games WHERE end_order < ?2 AND" WANTED
           "ORDER BY end_order DESC LIMIT ?14";
  }
  if (filter.player) {
    return "SELECT number, number FROM players p CROSS JOIN games ON number = p.game "
           "WHERE p.user = ?3 AND number < ?2 AND" WANTED "ORDER BY p.game DESC LIMIT ?14";
  }
  if (filter.creator) {
    return "SELECT number, number FROM games WHERE creator = ?4 AND number < ?2 AND" WANTED
           "ORDER BY number DESC LIMIT ?14";
  }
  return "SELECT number, number FROM games WHERE number < ?2 AND" WANTED
         "ORDER BY number DESC LIMIT ?14";
}

/// A cursor, and its game.
using Found = std::pair<std::int64_t, GameNumber>;

/// The games whose names may hold this text, as a JSON array. Nothing if they are so many that
/// walking the newest soon fills a page.
std::optional<std::string> find_candidates(Db& db, const std::string& folded) {
  constexpr int part_length = 8;  // As in name_parts.
  constexpr int most = 1000;
  const int last = std::max(0, static_cast<int>(count_characters(folded)) - part_length);
  for (int skipped = 0; skipped < last + (part_length / 2); skipped += part_length / 2) {
    auto games = db.value<std::string>(
        "SELECT json_group_array(game) FROM (SELECT game FROM name_parts WHERE part >= substr(?1, "
        "?2, ?3) "
        "AND part < substr(?1, ?2, ?3) || char(0x10FFFF) LIMIT ?4)",
        folded, 1 + std::min(skipped, last), part_length, most + 1);
    if (std::ranges::count(games.value(), ',') < most) return games;
  }
  return std::nullopt;
}

std::vector<Found> find_page(Db& db, const GameFilter& filter, Status status,
                             const std::optional<std::string>& candidates) {
  const auto& viewer = filter.viewer;
  const auto ask = [&](std::string_view sql, const auto&... more) {
    return db.all([](Row& row) { return Found{row.next<std::int64_t>(), row.next<GameNumber>()}; },
                  sql, name_in(status_names, status),
                  filter.before.value_or(std::numeric_limits<GameNumber>::max()), filter.player,
                  filter.creator, viewer ? std::optional(viewer->id) : std::nullopt,
                  viewer && viewer->admin,
                  filter.name ? std::optional(fold_case(*filter.name)) : std::nullopt,
                  filter.shortest_turn, filter.longest_turn, filter.rated, filter.fog,
                  filter.vacant, filter.is_private, filter.limit + 1, more...);
  };
  if (!candidates) return ask(query_for(filter));
  return ask(
      "SELECT iif(?16, end_order, number) AS place, number FROM games NOT INDEXED "
      "WHERE number IN (SELECT value FROM json_each(?15)) AND place < ?2 AND (?3 IS NULL "
      "OR EXISTS (SELECT 1 FROM players WHERE game = number AND user = ?3)) AND" WANTED
      "ORDER BY place DESC LIMIT ?14",
      *candidates, is_only_of_ended_games(filter));
}

}  // namespace

GamePage list_games(Db& db, const GameFilter& filter) {
  const auto candidates = filter.name ? find_candidates(db, fold_case(*filter.name)) : std::nullopt;
  std::vector<Found> found;
  for (std::size_t each = 0; each < status_names.size(); ++each) {
    const auto status = static_cast<Status>(each);
    if (!filter.statuses.empty() && std::ranges::count(filter.statuses, status) == 0) continue;
    if (filter.vacant && status != Status::running && status != Status::paused) continue;
    std::ranges::copy(find_page(db, filter, status, candidates), std::back_inserter(found));
  }
  std::ranges::sort(found, std::greater{});

  GamePage page;
  if (std::ssize(found) > filter.limit) {
    found.resize(static_cast<std::size_t>(filter.limit));
    page.next = found.back().first;
  }
  std::vector<GameNumber> numbers;
  std::ranges::transform(found, std::back_inserter(numbers), &Found::second);
  page.games = load_games(db, numbers);
  return page;
}

}  // namespace hexmarch::server::store
