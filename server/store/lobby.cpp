#include "store/lobby.hpp"

#include <limits>

#include "base/text.hpp"
#include "store/games.hpp"
#include "store/rows.hpp"

// What every way of listing asks of a game. Until an anonymous game is over, a search by who plays
// or created it finds it only for that very user.
#define WANTED                                                                        \
  " status = ?1 AND number < ?2 AND (?4 IS NULL OR creator = ?4)"                     \
  " AND (NOT private OR ?6 OR creator = ?5"                                           \
  "      OR EXISTS (SELECT 1 FROM players WHERE game = number AND user = ?5))"        \
  " AND (NOT anonymous OR status IN ('finished', 'cancelled')"                        \
  "      OR (coalesce(?3, ?5) IS ?5 AND coalesce(?4, ?5) IS ?5))"                     \
  " AND (?7 IS NULL OR instr(folded_name, ?7)) AND (?8 IS NULL OR turn_length >= ?8)" \
  " AND (?9 IS NULL OR turn_length <= ?9) AND (?10 IS NULL OR rated = ?10)"           \
  " AND (?11 IS NULL OR json_extract(rules, '$.fog') = ?11)"                          \
  " AND (NOT ?12 OR EXISTS (SELECT 1 FROM players WHERE game = number AND stand_in)) "

namespace hexmarch::server::store {
namespace {

/// Each walks one index backward, so a page costs the same however many games there are.
std::string_view query_for(const GameFilter& filter) {
  if (filter.player) {
    return "SELECT number FROM players p CROSS JOIN games ON number = p.game WHERE p.user = ?3 "
           "AND" WANTED "ORDER BY p.game DESC LIMIT ?13";
  }
  if (filter.creator) {
    return "SELECT number FROM games WHERE creator = ?4 AND" WANTED
           "ORDER BY number DESC LIMIT ?13";
  }
  return "SELECT number FROM games WHERE" WANTED "ORDER BY number DESC LIMIT ?13";
}

std::vector<GameNumber> find_page(Db& db, const GameFilter& filter, Status status) {
  const auto& viewer = filter.viewer;
  return db.all(
      [](Row& row) { return row.next<GameNumber>(); }, query_for(filter),
      name_in(status_names, status), filter.before.value_or(std::numeric_limits<GameNumber>::max()),
      filter.player, filter.creator, viewer ? std::optional(viewer->id) : std::nullopt,
      viewer && viewer->admin, filter.name ? std::optional(fold_case(*filter.name)) : std::nullopt,
      filter.shortest_turn, filter.longest_turn, filter.rated, filter.fog, filter.vacant,
      filter.limit);
}

}  // namespace

std::vector<Game> list_games(Db& db, const GameFilter& filter) {
  std::vector<GameNumber> numbers;
  for (std::size_t each = 0; each < status_names.size(); ++each) {
    const auto status = static_cast<Status>(each);
    if (!filter.statuses.empty() && std::ranges::count(filter.statuses, status) == 0) continue;
    if (filter.vacant && status != Status::running && status != Status::paused) continue;
    std::ranges::copy(find_page(db, filter, status), std::back_inserter(numbers));
  }
  std::ranges::sort(numbers, std::greater{});
  numbers.resize(std::min(numbers.size(), static_cast<std::size_t>(filter.limit)));
  return load_games(db, numbers);
}

}  // namespace hexmarch::server::store
