#include "store/games.hpp"

#include <limits>

#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "store/codec.hpp"
#include "store/rows.hpp"

namespace hexmarch::server::store {
namespace {

template <class Read>
auto read_stored_json(const std::string& text, Read read) {
  const Json document = Json::parse(text);
  return read(Reader(document));
}

Player read_player(Row& row) {
  Player player;
  User user = read_user(row);
  if (!user.id.empty()) player.account = std::move(user);
  row.read(player.seat, player.out, player.resigned, player.draw, player.handed.revision,
           player.handed.saved, player.handed.ready);
  return player;
}

Setup read_setup(Row& row) {
  Setup setup{.creator = read_user(row)};
  row.read(setup.number, setup.id, setup.name, setup.created_at, setup.seats, setup.turn_length,
           setup.width, setup.height, setup.map_seed, setup.hexes_to_win);
  row.read(setup.skill);
  setup.rules = read_stored_json(row.next<std::string>(), read_ruleset);
  return setup;
}

Game read_game(Row& row) {
  Game game;
  game.setup = std::make_shared<const Setup>(read_setup(row));
  game.status = enum_named<Status>(status_names, row.next<std::string>());
  std::optional<std::string> pause_cause;
  std::optional<std::string> result;
  Duration time_left{};
  row.read(game.turn, game.seed_hash, game.deadline, game.deadline_set_at, pause_cause, time_left,
           result);
  if (pause_cause)
    game.pause = {enum_named<PauseCause>(pause_cause_names, *pause_cause), time_left};
  if (result) game.result = read_stored_json(*result, read_result);
  return game;
}

Game load_game(Db& db, GameNumber number) {
  Game game = *db.first(
      read_game,
      "SELECT " USER_COLUMNS
      ", number, g.id, g.name, g.created_at, seats, turn_length, width, height, map_seed, "
      "hexes_to_win, skill, rules, status, turn, seed_hash, deadline, deadline_set_at, "
      "pause_cause, time_left, result FROM games g JOIN users u ON u.id = creator WHERE number = ?",
      number);
  game.players =
      db.all(read_player,
             "SELECT " USER_COLUMNS
             ", p.seat, is_out, resigned, draw, revision, list IS NOT NULL, ready FROM players p "
             "LEFT JOIN users u ON u.id = p.user "
             "LEFT JOIN orders o ON o.game = p.game AND o.turn = ? AND o.seat = p.seat "
             "WHERE p.game = ? ORDER BY p.seat",
             game.turn, number);
  return game;
}

GameNumber read_game_number(Row& row) { return row.next<GameNumber>(); }

std::vector<Game> load_games(Db& db, const std::vector<GameNumber>& numbers) {
  std::vector<Game> games;
  games.reserve(numbers.size());
  for (const GameNumber number : numbers) games.push_back(load_game(db, number));
  return games;
}

void update_progress(Db& db, const Game& game) {
  const auto& pause = game.pause;
  db.run(
      "UPDATE games SET status = ?, turn = ?, seed_hash = ?, deadline = ?, deadline_set_at = ?, "
      "pause_cause = ?, time_left = ?, result = ? WHERE number = ?",
      name_in(status_names, game.status), game.turn, game.seed_hash, game.deadline,
      game.deadline_set_at,
      pause ? std::optional(name_in(pause_cause_names, pause->cause)) : std::nullopt,
      pause ? std::optional(pause->time_left) : std::nullopt,
      game.result ? std::optional(write_result(*game.result).dump()) : std::nullopt,
      game.setup->number);
}

auto stored_part(const Player& player) {
  return std::tuple(
      player.account ? std::optional<std::string_view>(player.account->id) : std::nullopt,
      player.out, player.resigned, player.draw);
}

/// Each case walks one index backward, so a page costs the same however many games there are.
std::vector<GameNumber> find_page(Db& db, const GameFilter& filter, Status status) {
  const GameNumber before = filter.before.value_or(std::numeric_limits<GameNumber>::max());
  const std::string_view name = name_in(status_names, status);
  if (filter.player) {
    return db.all(read_game_number,
                  "SELECT game FROM players CROSS JOIN games ON number = game "
                  "WHERE user = ?1 AND game < ?2 AND status = ?3 AND (?4 IS NULL OR creator = ?4) "
                  "ORDER BY game DESC LIMIT ?5",
                  filter.player, before, name, filter.creator, filter.limit);
  }
  if (filter.creator) {
    return db.all(read_game_number,
                  "SELECT number FROM games WHERE creator = ? AND status = ? AND number < ? "
                  "ORDER BY number DESC LIMIT ?",
                  filter.creator, name, before, filter.limit);
  }
  return db.all(
      read_game_number,
      "SELECT number FROM games WHERE status = ? AND number < ? ORDER BY number DESC LIMIT ?", name,
      before, filter.limit);
}

}  // namespace

GameNumber add_game(Db& db, const Setup& setup) {
  return *db.value<GameNumber>(
      "INSERT INTO games (id, name, creator, created_at, seats, turn_length, skill, rules, "
      "rules_version, width, height, map_seed, hexes_to_win, status) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open') RETURNING number",
      setup.id, setup.name, setup.creator.id, setup.created_at, setup.seats, setup.turn_length,
      setup.skill, write_ruleset(setup.rules).dump(), rules_version, setup.width, setup.height,
      setup.map_seed, setup.hexes_to_win);
}

void update_game(Db& db, const Game& before, const Game& after) {
  const GameNumber number = after.setup->number;
  if (static_cast<const Progress&>(before) != after) update_progress(db, after);
  for (const Player& player : before.players) {
    if (after.find(player.seat) != nullptr) continue;
    db.run("DELETE FROM players WHERE game = ? AND seat = ?", number, player.seat);
    db.run("DELETE FROM notes WHERE game = ? AND seat = ?", number, player.seat);
  }
  for (const Player& player : after.players) {
    const Player* const earlier = before.find(player.seat);
    if (earlier != nullptr && stored_part(*earlier) == stored_part(player)) continue;
    std::apply(
        [&](const auto&... columns) {
          db.run(
              "INSERT OR REPLACE INTO players (game, seat, user, is_out, resigned, draw) "
              "VALUES (?, ?, ?, ?, ?, ?)",
              number, player.seat, columns...);
        },
        stored_part(player));
  }
}

std::optional<Game> find_game(Db& db, const GameId& id) {
  const auto number = db.value<GameNumber>("SELECT number FROM games WHERE id = ?", id);
  return number ? std::optional(load_game(db, *number)) : std::nullopt;
}

std::vector<Game> load_games_not_over(Db& db) {
  return load_games(db, db.all(read_game_number,
                               "SELECT number FROM games "
                               "WHERE status IN ('open', 'running', 'paused')"));
}

int count_games_not_over(Db& db, const UserId& creator) {
  return *db.value<int>(
      "SELECT count(*) FROM games WHERE creator = ? AND status IN ('open', 'running', 'paused')",
      creator);
}

std::vector<Game> list_games(Db& db, const GameFilter& filter) {
  std::vector<GameNumber> numbers;
  for (std::size_t each = 0; each < status_names.size(); ++each) {
    const auto status = static_cast<Status>(each);
    if (!filter.statuses.empty() && std::ranges::count(filter.statuses, status) == 0) continue;
    std::ranges::copy(find_page(db, filter, status), std::back_inserter(numbers));
  }
  std::ranges::sort(numbers, std::greater{});
  numbers.resize(std::min(numbers.size(), static_cast<std::size_t>(filter.limit)));
  return load_games(db, numbers);
}

std::optional<Instant> last_seen_up(Db& db) {
  return db.value<Instant>("SELECT seen_at FROM uptime");
}

void note_up(Db& db, Instant now) { db.run("INSERT OR REPLACE INTO uptime VALUES (1, ?)", now); }

Notes load_notes(Db& db, GameNumber game, Seat seat) {
  const auto read = [&](Row& row) {
    Notes notes{.seat = seat};
    row.read(notes.revision, notes.seen_turn, notes.text);
    notes.pins = unpack<std::vector<Pin>>(row.next<Blob>());
    return notes;
  };
  return db
      .first(read, "SELECT revision, seen_turn, text, pins FROM notes WHERE game = ? AND seat = ?",
             game, seat)
      .value_or(Notes{.seat = seat});
}

void save_notes(Db& db, GameNumber game, const Notes& notes) {
  db.run(
      "INSERT OR REPLACE INTO notes (game, seat, revision, seen_turn, text, pins) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      game, notes.seat, notes.revision, notes.seen_turn, notes.text, pack(notes.pins));
}

}  // namespace hexmarch::server::store
