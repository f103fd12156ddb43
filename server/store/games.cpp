#include "store/games.hpp"

#include <spdlog/spdlog.h>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "model/score.hpp"
#include "model/terms_json.hpp"
#include "store/codec.hpp"
#include "store/json_columns.hpp"
#include "store/rows.hpp"

#define PLAYER_COLUMNS                                                                      \
  "invited, present, assigned, substitute, stand_in, is_out, resigned, draw, votes_pause, " \
  "votes_resume, "                                                                          \
  "votes_end, turns_due, turns_missed, misses_in_a_row, missing_since, last_due_at"

namespace hexmarch::server::store {
namespace {

/// What PLAYER_COLUMNS names.
auto columns_of(auto& player) {
  auto& attendance = player.attendance;
  return std::tie(player.invited, player.present, player.assigned, player.substitute,
                  player.stand_in, player.out, player.resigned, player.draw, player.votes.pause,
                  player.votes.resume, player.votes.end, attendance.turns_due,
                  attendance.turns_missed, attendance.misses_in_a_row, attendance.missing_since,
                  attendance.last_due_at);
}

std::optional<std::string_view> holder_of(const Player& player) {
  return player.account ? std::optional<std::string_view>(player.account->id) : std::nullopt;
}

Player read_player(Row& row) {
  Player player;
  User user = read_user(row);
  if (!user.id.empty()) player.account = std::move(user);
  row.read(player.seat, player.submission.revision, player.submission.saved,
           player.submission.ready);
  player.on_miss = read_named<OnMiss>(row, on_miss_names);
  if (const auto setup = row.next<std::optional<Blob>>())
    player.setup = unpack<ByExpansion>(*setup);
  read_json_column(row, player.commander);
  read_json_column(row, player.stake);
  std::apply([&](auto&... columns) { row.read(columns...); }, columns_of(player));
  return player;
}

Setup read_setup(Row& row) {
  Setup setup{.creator = read_user(row)};
  row.read(setup.number, setup.id, setup.name, setup.created_at, setup.seats, setup.turn_length,
           setup.width, setup.height, setup.map_seed, setup.hexes_to_win, setup.skill,
           setup.rematch_of, setup.start_supplied, setup.quest);
  setup.rules = read_stored_json(row.next<std::string>(), read_ruleset);
  row.read(setup.rules.version);
  if (setup.rules.version > rules_version)
    throw std::runtime_error("its rules are from a newer Hexmarch");
  setup.terms = read_stored_json(row.next<std::string>(), read_terms);
  const auto origin = row.next<std::optional<GameId>>();
  const auto origin_turn = row.next<Turn>();
  if (origin) setup.origin = {*origin, origin_turn};
  row.read(setup.library_map);
  read_json_column(row, setup.arrangement);
  read_json_column(row, setup.recorded_names);
  return setup;
}

Game read_game(Row& row) {
  Game game;
  game.setup = std::make_shared<const Setup>(read_setup(row));
  game.status = *read_named<Status>(row, status_names);
  game.cancel_cause = read_named<CancelCause>(row, cancel_cause_names);
  game.unrated_cause = read_named<UnratedCause>(row, unrated_cause_names);
  const auto pause_cause = read_named<PauseCause>(row, pause_cause_names);
  Pause pause;
  std::optional<std::string> result;
  row.read(pause.time_left, pause.until, pause.whole_turn, game.rated, game.roll_call_ends,
           game.turn, game.seed_hash, game.secret_seed_hash, game.deadline, game.deadline_set_at,
           game.quarter_at, game.rollbacks, game.helped, result);
  if (pause_cause) game.pause = {*pause_cause, pause.time_left, pause.until, pause.whole_turn};
  if (result) game.result = read_stored_json(*result, read_result);
  return game;
}

FormerPlayer read_former_player(Row& row) {
  FormerPlayer former;
  Attendance& attendance = former.attendance;
  row.read(former.seat, former.user, former.party, former.substitute, attendance.turns_due,
           attendance.turns_missed, attendance.last_due_at);
  return former;
}

void derive_computers_votes(Db& db, Game& game) {
  const auto standings = db.value<Blob>("SELECT standings FROM turns WHERE game = ? AND turn = ?",
                                        game.setup->number, game.turn);
  for (const Standing& standing : unpack<std::vector<Standing>>(standings.value())) {
    if (game.find(standing.seat) == nullptr) throw std::runtime_error("a seat has no player");
    game.at(standing.seat).computer_draws = computer_agrees_to_draw(standing);
  }
}

Game load_game(Db& db, GameNumber number) {
  Game game = *db.first(
      read_game,
      "SELECT " USER_COLUMNS
      ", number, g.id, g.name, g.created_at, seats, turn_length, width, height, map_seed, "
      "hexes_to_win, skill, rematch_of, start_supplied, quest, rules, rules_version, terms, "
      "origin, origin_turn, library_map, arrangement, recorded_names, status, cancel_cause, "
      "unrated_cause, pause_cause, time_left, paused_until, whole_turn_left, rated, "
      "roll_call_ends, turn, seed_hash, secret_seed_hash, deadline, deadline_set_at, "
      "quarter_at, rollbacks, helped, result "
      "FROM games g JOIN users u ON u.id = creator WHERE number = ?",
      number);
  game.players = db.all(read_player,
                        "SELECT " USER_COLUMNS
                        ", p.seat, revision, list IS NOT NULL, ready, p.on_miss, p.setup, "
                        "commander, stake, " PLAYER_COLUMNS
                        " FROM players p LEFT JOIN users u ON u.id = p.user "
                        "LEFT JOIN orders o ON o.game = p.game AND o.turn = ? AND o.seat = p.seat "
                        "WHERE p.game = ? ORDER BY p.seat",
                        game.turn, number);
  game.former = db.all(read_former_player,
                       "SELECT seat, user, coalesce(owner, user), substitute, turns_due, "
                       "turns_missed, last_due_at FROM former_players f JOIN users ON id = user "
                       "WHERE game = ? ORDER BY f.rowid",
                       number);
  if (game.is_under_way()) derive_computers_votes(db, game);
  if (game.result) game.rematch = find_rematch(db, number);
  return game;
}

void update_progress(Db& db, const Game& game) {
  const Pause pause = game.pause.value_or(Pause{});
  const SiegeScore score = game.result ? score_of(game).value_or(SiegeScore{}) : SiegeScore{};
  db.run(
      "UPDATE games SET status = ?, cancel_cause = ?, pause_cause = ?, time_left = ?, "
      "paused_until = ?, rated = ?, roll_call_ends = ?, turn = ?, seed_hash = ?, deadline = ?, "
      "deadline_set_at = ?, quarter_at = ?, rollbacks = ?, result = ?, unrated_cause = ?, "
      "whole_turn_left = ?, secret_seed_hash = ?, helped = ?, siege_score = ? WHERE number = ?",
      name_in(status_names, game.status), name_in(cancel_cause_names, game.cancel_cause),
      game.pause ? std::optional(name_in(pause_cause_names, pause.cause)) : std::nullopt,
      pause.time_left, pause.until, game.rated, game.roll_call_ends, game.turn, game.seed_hash,
      game.deadline, game.deadline_set_at, game.quarter_at, game.rollbacks,
      game.result ? std::optional(write_value(*game.result).dump()) : std::nullopt,
      name_in(unrated_cause_names, game.unrated_cause), pause.whole_turn, game.secret_seed_hash,
      game.helped, score.counts ? std::optional(score.waves) : std::nullopt, game.setup->number);
}

void update_end_order(Db& db, const Game& game) {
  db.run(
      "UPDATE games SET end_order = iif(?, 1 + max("
      "coalesce((SELECT max(end_order) FROM games WHERE status = 'finished' "
      "AND end_order IS NOT NULL), 0), "
      "coalesce((SELECT max(end_order) FROM games WHERE status = 'cancelled' "
      "AND end_order IS NOT NULL), 0)), NULL) WHERE number = ?",
      game.is_over(), game.setup->number);
}

void save_former_players(Db& db, const Game& game) {
  db.run("DELETE FROM former_players WHERE game = ?", game.setup->number);
  for (const FormerPlayer& former : game.former) {
    const Attendance& attendance = former.attendance;
    db.run(
        "INSERT INTO former_players (game, seat, user, substitute, turns_due, turns_missed, "
        "last_due_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
        game.setup->number, former.seat, former.user, former.substitute, attendance.turns_due,
        attendance.turns_missed, attendance.last_due_at);
  }
}

bool is_stored_alike(const Player& one, const Player& other) {
  return columns_of(one) == columns_of(other) && one.on_miss == other.on_miss &&
         one.setup == other.setup && one.commander == other.commander && one.stake == other.stake &&
         holder_of(one) == holder_of(other);
}

void save_player(Db& db, GameNumber game, const Player& player) {
  const auto setup = player.setup.empty() ? std::nullopt : std::optional(pack(player.setup));
  const auto save = [&](const auto&... columns) {
    db.run(
        "INSERT OR REPLACE INTO players (game, seat, user, on_miss, setup, commander, "
        "stake, " PLAYER_COLUMNS
        ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, player.seat, holder_of(player), name_in(on_miss_names, player.on_miss), setup,
        to_json_column(player.commander), to_json_column(player.stake), columns...);
  };
  std::apply(save, columns_of(player));
}

}  // namespace

GameNumber add_game(Db& db, const Setup& setup) {
  const std::optional<Origin>& origin = setup.origin;
  return *db.value<GameNumber>(
      "INSERT INTO games (id, name, folded_name, creator, created_at, seats, turn_length, skill, "
      "rules, rules_version, terms, width, height, map_seed, hexes_to_win, rematch_of, "
      "start_supplied, quest, origin, origin_turn, library_map, arrangement, recorded_names, "
      "status) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
      "'open') RETURNING number",
      setup.id, setup.name, fold_case(setup.name), setup.creator.id, setup.created_at, setup.seats,
      setup.turn_length, setup.skill, write_ruleset(setup.rules).dump(), setup.rules.version,
      write_terms(setup.terms).dump(), setup.width, setup.height, setup.map_seed,
      setup.hexes_to_win, setup.rematch_of, setup.start_supplied, setup.quest,
      origin ? std::optional(origin->game) : std::nullopt,
      origin ? std::optional(origin->turn) : std::nullopt, setup.library_map,
      to_json_column(setup.arrangement), to_json_column(setup.recorded_names));
}

void update_game(Db& db, const Game& before, const Game& after) {
  const GameNumber number = after.setup->number;
  if (static_cast<const Progress&>(before) != after) update_progress(db, after);
  if (before.is_over() != after.is_over()) update_end_order(db, after);
  if (before.former != after.former) save_former_players(db, after);
  for (const Player& player : before.players) {
    const Player* const later = after.find(player.seat);
    if (later != nullptr && holder_of(*later) == holder_of(player)) continue;
    db.run("DELETE FROM players WHERE game = ? AND seat = ?", number, player.seat);
    db.run("DELETE FROM notes WHERE game = ? AND seat = ?", number, player.seat);
    if (player.account)
      db.run("DELETE FROM plans WHERE game = ? AND user = ?", number, player.account->id);
    if (before.status == Status::open && player.account &&
        after.seat_of(*player.account) == nobody) {
      db.run("INSERT OR IGNORE INTO departures VALUES (?, ?, FALSE)", number, player.account->id);
    }
  }
  for (const Player& player : after.players) {
    const Player* const earlier = before.find(player.seat);
    if (earlier == nullptr || !is_stored_alike(*earlier, player)) save_player(db, number, player);
  }
}

std::vector<Game> load_games(Db& db, const std::vector<GameNumber>& numbers) {
  std::vector<Game> games;
  games.reserve(numbers.size());
  for (const GameNumber number : numbers) {
    try {
      games.push_back(load_game(db, number));
    } catch (const StoreFailure&) {
      throw;
    } catch (const std::exception& error) {
      spdlog::error("stored game number {} is damaged, and is left out: {}", number,
                    describe_error(error));
    }
  }
  return games;
}

std::optional<Game> find_game(Db& db, const GameId& id) {
  const auto number = db.value<GameNumber>("SELECT number FROM games WHERE id = ?", id);
  return number ? std::optional(load_game(db, *number)) : std::nullopt;
}

std::optional<Game> find_sound_game(Db& db, const GameId& id) {
  std::vector<Game> games =
      load_games(db, db.column<GameNumber>("SELECT number FROM games WHERE id = ?", id));
  if (games.empty()) return std::nullopt;
  return std::move(games.front());
}

std::vector<Game> load_games_not_over(Db& db) {
  return load_games(db, db.column<GameNumber>("SELECT number FROM games "
                                              "WHERE status IN ('open', 'running', 'paused')"));
}

int count_games_not_over(Db& db, const UserId& creator) {
  return *db.value<int>(
      "SELECT count(*) FROM games WHERE creator = ? AND status IN ('open', 'running', 'paused')",
      creator);
}

std::int64_t count_hexes_not_over(Db& db, const UserId& party) {
  return *db.value<std::int64_t>(
      "SELECT total(width * height) FROM games WHERE status IN ('open', 'running', 'paused') "
      "AND creator IN (SELECT ?1 UNION SELECT id FROM users WHERE owner = ?1)",
      party);
}

std::vector<GameId> find_games_not_over_of(Db& db, const UserId& user) {
  return db.column<GameId>(
      "SELECT id FROM games WHERE creator = ?1 AND status IN ('open', 'running', 'paused') "
      "UNION SELECT id FROM players CROSS JOIN games ON number = game "
      "WHERE user = ?1 AND status IN ('open', 'running', 'paused')",
      user);
}

int count_rollbacks(Db& db, GameNumber game) {
  return *db.value<int>("SELECT rollbacks FROM games WHERE number = ?", game);
}

std::optional<GameId> find_rematch(Db& db, GameNumber game) {
  return db.value<GameId>("SELECT id FROM games WHERE rematch_of = ? AND status != 'cancelled'",
                          game);
}

int count_seats_in_play(Db& db, const UserId& user) {
  return *db.value<int>(
      "SELECT count(*) FROM players CROSS JOIN games ON number = game "
      "WHERE user = ? AND NOT invited AND NOT is_out AND status IN ('open', 'running', 'paused')",
      user);
}

void note_removal(Db& db, GameNumber game, const UserId& user) {
  db.run("INSERT OR REPLACE INTO departures VALUES (?, ?, TRUE)", game, user);
}

bool was_removed(Db& db, GameNumber game, const User& user) {
  return db.exists(
      "SELECT 1 FROM departures JOIN users ON id = user "
      "WHERE game = ? AND removed AND coalesce(owner, id) = ?",
      game, user.party());
}

std::vector<LeftGame> list_left_games(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    LeftGame left;
    row.read(left.id, left.name, left.seat, left.turns_due, left.turns_missed, left.removed);
    return left;
  };
  return db.all(read,
                "SELECT id, name, seat, turns_due, turns_missed, FALSE "
                "FROM former_players JOIN games ON number = game WHERE user = ?1 UNION ALL "
                "SELECT id, name, NULL, 0, 0, removed "
                "FROM departures JOIN games ON number = game WHERE user = ?1",
                user);
}

std::optional<Instant> last_seen_up(Db& db) {
  return db.value<Instant>("SELECT seen_at FROM uptime");
}

void note_up(Db& db, Instant now) { db.run("INSERT OR REPLACE INTO uptime VALUES (1, ?)", now); }

void rename_game(Db& db, const GameId& id, const std::string& title) {
  db.run("UPDATE games SET name = ?, folded_name = ? WHERE id = ?", title, fold_case(title), id);
}

void drop_opened_records(Db& db, const UserId& user, int kept) {
  for (const GameNumber game : db.column<GameNumber>(
           "SELECT number FROM games WHERE creator = ? AND recorded_names IS NOT NULL "
           "ORDER BY number DESC LIMIT -1 OFFSET ?",
           user, kept)) {
    db.run("DELETE FROM orders WHERE game = ?", game);
    db.run("DELETE FROM turns WHERE game = ?", game);
    db.run("DELETE FROM players WHERE game = ?", game);
    db.run("DELETE FROM game_maps WHERE game = ?", game);
    db.run("DELETE FROM announcements WHERE game = ?", game);
    db.run("UPDATE audit SET game = NULL WHERE game = (SELECT id FROM games WHERE number = ?)",
           game);
    db.run("DELETE FROM games WHERE number = ?", game);
  }
}

}  // namespace hexmarch::server::store
