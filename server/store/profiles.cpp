#include "store/profiles.hpp"

#include "store/rows.hpp"

namespace hexmarch::server::store {
namespace {

Rating read_rating(Row& row) { return {row.next<double>(), row.next<double>()}; }

}  // namespace

int reliability_of(Db& db, const UserId& user) {
  return *db.value<int>(
      "SELECT 100 * (total(turns_due) - total(turns_missed) + 10) / (total(turns_due) + 10) FROM ("
      "  SELECT turns_due, turns_missed FROM ("
      "    SELECT game, turns_due, turns_missed, last_due_at FROM players WHERE user = ?1"
      "    UNION ALL"
      "    SELECT game, turns_due, turns_missed, last_due_at FROM former_players WHERE user = ?1"
      "  ) JOIN games ON number = game"
      "  WHERE turns_due > 0 AND (NOT anonymous OR status IN ('finished', 'cancelled'))"
      "  ORDER BY last_due_at DESC, game DESC LIMIT 20)",
      user);
}

Rating load_rating(Db& db, const UserId& user) {
  return db.first(read_rating, "SELECT mu, sigma FROM ratings WHERE user = ?", user)
      .value_or(Rating{});
}

std::vector<PastRating> load_past_ratings(Db& db, const UserId& user, int limit) {
  const auto read = [](Row& row) {
    PastRating past;
    row.read(past.game, past.game_name, past.at, past.score);
    return past;
  };
  std::vector<PastRating> latest =
      db.all(read,
             "SELECT iif(private, '', id), iif(private, '', name), at, score FROM past_ratings p "
             "JOIN games ON number = game WHERE user = ? ORDER BY p.rowid DESC LIMIT ?",
             user, limit);
  std::ranges::reverse(latest);
  return latest;
}

void save_rating(Db& db, const UserId& user, const Rating& rating, GameNumber game, Instant now) {
  db.run(
      "INSERT INTO past_ratings SELECT id, ?, ?, ? FROM users WHERE id = ? AND barred IS NOT "
      "'deleted'",
      game, now, rating.score(), user);
  db.run(
      "INSERT INTO ratings (user, mu, sigma, score, games) VALUES (?1, ?2, ?3, ?4, 1) "
      "ON CONFLICT DO UPDATE SET mu = ?2, sigma = ?3, score = ?4, games = games + 1",
      user, rating.mu, rating.sigma, rating.score());
}

Profile load_profile(Db& db, const User& user) {
  const auto read = [&](Row& row) {
    Profile profile{.user = user};
    row.read(profile.created_at, profile.games_rated, profile.games_played, profile.games_won,
             profile.games_drawn);
    return profile;
  };
  Profile profile =
      *db.first(read,
                "SELECT (SELECT created_at FROM users WHERE id = ?1), "
                "(SELECT games FROM ratings WHERE user = ?1), count(*), "
                "total(is_winner AND NOT is_draw), total(is_winner AND is_draw) FROM ("
                "SELECT seat IN (SELECT value FROM json_each(result, '$.winners')) AS is_winner, "
                "json_extract(result, '$.reason') = 'draw' AS is_draw "
                "FROM players JOIN games ON number = game WHERE user = ?1 AND status = 'finished' "
                "AND origin IS NULL)",
                user.id);
  profile.reliability = reliability_of(db, user.id);
  profile.rating = load_rating(db, user.id);
  return profile;
}

std::vector<Ranked> load_leaderboard(Db& db, int limit) {
  const auto read = [](Row& row) {
    return Ranked{read_user(row), row.next<int>(), read_rating(row)};
  };
  return db.all(read,
                "SELECT " USER_COLUMNS
                ", games, mu, sigma FROM ratings CROSS JOIN users u ON u.id = user "
                "WHERE (kind != 'guest' OR made_by_admin) AND barred IS NULL "
                "ORDER BY score DESC LIMIT ?",
                limit);
}

}  // namespace hexmarch::server::store
