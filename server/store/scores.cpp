#include "store/scores.hpp"

#include "store/rows.hpp"

namespace hexmarch::server::store {

std::vector<BestScore> load_best_scores(Db& db, const ScoreTable& table, int limit) {
  std::vector<GameNumber> numbers;
  const auto read = [&](Row& row) {
    BestScore best;
    row.read(numbers.emplace_back(), best.waves, best.played_at, best.game);
    return best;
  };
  std::vector<BestScore> scores =
      db.all(read,
             "SELECT number, siege_score, created_at, iif(private, NULL, id) FROM ("
             "  SELECT number, siege_score, created_at, private, id, end_order, row_number() OVER ("
             "    PARTITION BY (SELECT group_concat(user) FROM ("
             "      SELECT user FROM players WHERE game = number ORDER BY user))"
             "    ORDER BY siege_score DESC, end_order) AS place"
             "  FROM games WHERE siege_score IS NOT NULL AND seats = ?"
             "  AND json_extract(rules, '$.siege.difficulty') = ?"
             "  AND json_extract(rules, '$.siege.version') = ? AND NOT EXISTS ("
             "    SELECT 1 FROM players JOIN users u ON u.id = user"
             "    WHERE game = number AND barred IS NOT NULL)"
             ") WHERE place = 1 ORDER BY siege_score DESC, end_order LIMIT ?",
             table.seats, table.difficulty, table.version, limit);

  for (std::size_t index = 0; index < scores.size(); ++index) {
    scores[index].players =
        db.all(read_user,
               "SELECT " USER_COLUMNS
               " FROM players JOIN users u ON u.id = user WHERE game = ? ORDER BY seat",
               numbers[index]);
  }
  return scores;
}

}  // namespace hexmarch::server::store
