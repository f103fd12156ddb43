#include "store/erasure.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "model/tournament.hpp"
#include "store/games.hpp"
#include "store/library.hpp"
#include "store/notices.hpp"
#include "store/second_factors.hpp"
#include "store/sqlite.hpp"

/// Of a column that holds a game's number, or null.
#define IS_UNMASKED(game)                                     \
  " NOT EXISTS (SELECT 1 FROM games g WHERE g.number = " game \
  " AND anonymous"                                            \
  " AND status IN ('running', 'paused'))"

/// The notices that quote a message of user ?1.
#define QUOTES_OF_USER                                                                    \
  " (thread, json_extract(notice, '$.at')) IN (SELECT s.id || '/message', sent_at"        \
  " FROM messages m JOIN games s ON s.number = m.game WHERE sender = ?1 AND" IS_UNMASKED( \
      "m.game") ")"

namespace hexmarch::server::store {
namespace {

void erase_from_games(Db& db, const UserId& user) {
  db.run(
      "DELETE FROM notices WHERE game IN (SELECT g.id FROM messages m "
      "JOIN games g ON g.number = m.game WHERE sender = ?1) AND" QUOTES_OF_USER,
      user);
  db.run("DELETE FROM outbox WHERE" QUOTES_OF_USER, user);
  db.run("DELETE FROM silences WHERE user = ? AND" IS_UNMASKED("silences.game"), user);
  // The emptied rows stay, because a cursor may point at one.
  db.run(
      "UPDATE messages SET sender = NULL, text = '', code = NULL "
      "WHERE sender = ? AND" IS_UNMASKED("messages.game"),
      user);
  db.run(
      "DELETE FROM complaints WHERE ?1 IN (reporter, accused) AND" IS_UNMASKED("complaints.game"),
      user);
  db.run(
      "DELETE FROM notes WHERE (game, seat) IN (SELECT game, seat FROM players WHERE user = ?) "
      "AND" IS_UNMASKED("notes.game"),
      user);
  db.run("DELETE FROM plans WHERE user = ? AND" IS_UNMASKED("plans.game"), user);
}

/// Purchases stay, under the nameless account, as the operator's record of money taken.
void erase_commanders(Db& db, const UserId& user) {
  db.run("DELETE FROM commanders WHERE user = ?", user);
  db.run("DELETE FROM ledger WHERE user = ?", user);
  db.run("DELETE FROM balances WHERE user = ?", user);
  db.run("DELETE FROM payouts WHERE user = ?", user);
  db.run(
      "DELETE FROM own_turns WHERE user = ?1 AND game IN (SELECT game FROM players WHERE user = ?1 "
      "UNION SELECT game FROM former_players WHERE user = ?1)",
      user);
  db.run("UPDATE players SET commander = NULL WHERE user = ?", user);
}

struct TitledGame {
  GameNumber number = 0;
  GameId id;
  std::string title;
  bool hides_names = false;
};

std::vector<TitledGame> list_games_naming(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    TitledGame game;
    row.read(game.number, game.id, game.title, game.hides_names);
    return game;
  };
  return db.all(read,
                "SELECT number, id, name, anonymous AND status IN ('running', 'paused') FROM games "
                "WHERE number IN (SELECT number FROM games WHERE creator = ?1 "
                "UNION SELECT game FROM players WHERE user = ?1 "
                "UNION SELECT game FROM former_players WHERE user = ?1 "
                "UNION SELECT game FROM departures WHERE user = ?1 "
                "UNION SELECT g.number FROM tournaments t JOIN tournament_tables b "
                "ON b.tournament = t.number JOIN games g ON g.id = b.game WHERE organiser = ?1)",
                user);
}

std::pair<std::int64_t, std::string> read_numbered_text(Row& row) {
  return {row.next<std::int64_t>(), row.next<std::string>()};
}

}  // namespace

void erase_data_of(Db& db, const UserId& user) {
  db.run(
      "UPDATE users SET password_hash = NULL, settings = '{}', language = NULL, browser_language = "
      "'en' WHERE id = ?",
      user);
  db.run("DELETE FROM past_ratings WHERE user = ?", user);
  db.run("DELETE FROM programs WHERE user = ?", user);
  db.run("DELETE FROM addresses WHERE user = ?", user);
  db.run("DELETE FROM decks WHERE user = ?", user);
  db.run("DELETE FROM own_maps WHERE user = ?", user);
  db.run("DELETE FROM notices WHERE user = ?", user);
  db.run("DELETE FROM channels WHERE user = ?", user);
  db.run("DELETE FROM read_marks WHERE user = ?", user);
  db.run("DELETE FROM ignored WHERE ?1 IN (user, whom)", user);
  db.run("UPDATE complaints SET handled_by = NULL WHERE handled_by = ?", user);
  db.run("UPDATE entries SET setup = NULL WHERE user = ?", user);
  delete_second_factor(db, user);
  withdraw_library_maps_of(db, user);
  drop_opened_records(db, user, 0);
  erase_commanders(db, user);
  erase_from_games(db, user);
}

void finish_erasures(Db& db, GameNumber game) {
  const auto deleted = db.column<UserId>(
      "SELECT id FROM users WHERE barred = 'deleted' AND id IN ("
      "SELECT user FROM players WHERE game = ?1 "
      "UNION SELECT user FROM former_players WHERE game = ?1 "
      "UNION SELECT reporter FROM complaints WHERE game = ?1)",
      game);
  for (const UserId& user : deleted) erase_from_games(db, user);
}

std::map<GameId, std::string> replace_name_of(Db& db, const User& user, const std::string& by) {
  const auto replaced = [&](const std::string& text) { return replace_word(text, user.name, by); };
  std::map<GameId, std::string> titles;
  for (const TitledGame& game : list_games_naming(db, user.id)) {
    const std::string title = first_characters(replaced(game.title), max_title_length);
    if (title != game.title) {
      titles[game.id] = title;
      rename_game(db, game.id, title);
    }
    reword_notices(db, game.id, [&](Notice& notice) {
      notice.title = replaced(notice.title);
      if (!game.hides_names) notice.text = replaced(notice.text);
    });
    for (const auto& [number, stored] :
         db.all(read_numbered_text, "SELECT number, texts FROM announcements WHERE game = ?",
                game.number)) {
      auto texts = nlohmann::json::parse(stored);
      for (auto& text : texts) text = replaced(text.get<std::string>());
      db.run("UPDATE announcements SET texts = ? WHERE number = ?", texts.dump(), number);
    }
  }
  for (const auto& [number, name] :
       db.all(read_numbered_text, "SELECT number, name FROM tournaments WHERE organiser = ?",
              user.id)) {
    const std::string renamed = first_characters(replaced(name), max_tournament_name_length);
    const auto id = db.value<std::string>(
        "UPDATE tournaments SET name = ?, about = '', revision = revision + 1 WHERE number = ? "
        "RETURNING id",
        renamed, number);
    if (renamed != name) delete_notices_of_thread(db, thread_of_tournament(*id));
  }
  for (const auto& [number, detail] :
       db.all(read_numbered_text, "SELECT number, detail FROM audit WHERE instr(detail, ?)",
              user.name)) {
    db.run("UPDATE audit SET detail = ? WHERE number = ?", replaced(detail), number);
  }
  return titles;
}

}  // namespace hexmarch::server::store
