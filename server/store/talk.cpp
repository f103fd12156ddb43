#include "store/talk.hpp"

#include <limits>

#include "store/rows.hpp"

// These are macros so that they join the literals round them. Each speaks of `messages m`.

#define SELECT_MESSAGES                                                                        \
  "SELECT " USER_COLUMNS                                                                       \
  ", m.number, m.id, g.id, m.clan, m.seat, m.turn, m.sent_at, m.removed, m.text, m.audience, " \
  "m.code, "                                                                                   \
  "m.hex_column, m.hex_row "                                                                   \
  "FROM messages m JOIN users u ON u.id = m.sender LEFT JOIN games g ON g.number = m.game "

#define MAY_READ(user, seated)                               \
  "(m.audience = 'all' OR (" seated " AND (m.sender = " user \
  " OR EXISTS "                                              \
  "(SELECT 1 FROM addressees a WHERE a.message = m.number AND a.user = " user "))))"

// Until an anonymous game ends, ignoring an account hides nothing that it said there, or the gaps
// would show its seat.
#define HEEDS(user)                                                                \
  "(m.sender IS " user                                                             \
  " OR NOT (EXISTS "                                                               \
  "(SELECT 1 FROM ignored i WHERE i.user = " user                                  \
  " AND i.whom = m.sender AND (NOT m.masked OR EXISTS (SELECT 1 FROM games ended " \
  "WHERE ended.number = m.game AND ended.status IN ('finished', 'cancelled')))) "  \
  "OR EXISTS "                                                                     \
  "(SELECT 1 FROM ignored i WHERE i.user = " user " AND i.game = m.game AND i.seat = m.seat)))"

// For a Viewer bound as the first three parameters, and for `players p`.
#define VIEWER_HEARS "m.game IS ?1 AND " MAY_READ("?2", "?3") " AND " HEEDS("?2")
#define PLAYER_HEARS MAY_READ("p.user", "TRUE") " AND " HEEDS("p.user")

namespace hexmarch::server::store {
namespace {

Participant read_addressee(Row& row) {
  Participant party;
  if (User user = read_user(row); !user.id.empty()) party.account = std::move(user);
  row.read(party.seat);
  return party;
}

/// Reads a row of SELECT_MESSAGES.
auto message_reader(Db& db) {
  return [&db](Row& row) {
    Message message;
    message.sender = read_user(row);
    row.read(message.number, message.id, message.game, message.clan, message.seat, message.turn,
             message.sent_at, message.removed, message.text);
    message.audience = enum_named<Audience>(audience_names, row.next<std::string>());
    if (const auto code = row.next<std::optional<std::string>>()) {
      Signal& signal = message.signal.emplace();
      signal.code = enum_named<SignalCode>(signal_code_names, *code);
      row.read(signal.hex.column, signal.hex.row);
    }
    if (message.audience != Audience::all) {
      message.addressees = db.all(read_addressee,
                                  "SELECT " USER_COLUMNS
                                  ", seat FROM addressees LEFT JOIN users u ON u.id = user "
                                  "WHERE message = ? ORDER BY seat",
                                  message.number);
      for (const Participant& addressee : message.addressees) message.to.push_back(addressee.seat);
    }
    return message;
  };
}

}  // namespace

MessageNumber add_message(Db& db, const Game* game, const Message& message) {
  const bool in_game = game != nullptr;
  const MessageNumber number = *db.value<MessageNumber>(
      "INSERT INTO messages (id, game, sender, seat, turn, sent_at, audience, masked, text, clan) "
      "VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
      message.id, in_game ? game->setup->number : 0, message.sender.id, message.seat, message.turn,
      message.sent_at, name_in(audience_names, message.audience), in_game && game->hides_names(),
      message.text, message.clan);
  if (const auto& signal = message.signal) {
    db.run("UPDATE messages SET code = ?, hex_column = ?, hex_row = ? WHERE number = ?",
           name_in(signal_code_names, signal->code), signal->hex.column, signal->hex.row, number);
  }
  for (const Seat seat : message.to) {
    db.run(
        "INSERT INTO addressees (message, seat, user) SELECT m.number, p.seat, p.user "
        "FROM messages m JOIN players p ON p.game = m.game WHERE m.number = ? AND p.seat = ?",
        number, seat);
  }
  return number;
}

std::optional<Message> find_message(Db& db, const MessageId& id) {
  return db.first(message_reader(db), SELECT_MESSAGES "WHERE m.id = ?", id);
}

void remove_message(Db& db, const MessageId& id) {
  db.run("UPDATE messages SET removed = TRUE, text = '', code = NULL WHERE id = ?", id);
}

void drop_old_lobby_messages(Db& db, Instant now) {
  const Instant oldest = now - std::chrono::days(30);
  db.run("DELETE FROM messages WHERE game IS NULL AND sent_at < ?", oldest);
}

std::optional<MessageNumber> find_message_number(Db& db, const Viewer& viewer,
                                                 const MessageId& id) {
  return db.value<MessageNumber>(
      "SELECT number FROM messages WHERE id = ? AND game IS ? AND clan IS ?", id, viewer.game,
      viewer.clan);
}

bool may_read(Db& db, const Viewer& viewer, MessageNumber message) {
  return db.exists(
      "SELECT 1 FROM messages m WHERE m.number = ?4 AND m.game IS ?1 AND m.clan IS ?5 "
      "AND " MAY_READ("?2", "?3"),
      viewer.game, viewer.user, viewer.seated, message, viewer.clan);
}

std::vector<Message> list_messages(Db& db, const Viewer& viewer, const MessageFilter& filter) {
  std::optional<std::string_view> audience;
  if (filter.audience) audience = name_in(audience_names, *filter.audience);
  return db.all(message_reader(db),
                SELECT_MESSAGES
                "WHERE " VIEWER_HEARS
                " AND m.clan IS ?8 AND m.number < ?4 AND (?5 IS NULL OR m.audience = ?5) "
                "AND (?6 IS NULL OR EXISTS (SELECT 1 FROM players p WHERE p.game = ?1 "
                "AND p.seat = ?6 AND (m.sender = p.user OR EXISTS "
                "(SELECT 1 FROM addressees a WHERE a.message = m.number AND a.seat = ?6 "
                "AND a.user IS p.user)))) "
                "ORDER BY m.number DESC LIMIT ?7",
                viewer.game, viewer.user, viewer.seated,
                filter.before.value_or(std::numeric_limits<MessageNumber>::max()), audience,
                filter.with, filter.limit, viewer.clan);
}

std::vector<Message> list_signals(Db& db, const Viewer& viewer, Turn first, Turn last,
                                  int most_per_seat) {
  return db.all(message_reader(db),
                SELECT_MESSAGES
                "WHERE m.number IN (SELECT number FROM ("
                "SELECT number, row_number() OVER (PARTITION BY seat ORDER BY number DESC) AS age "
                "FROM messages m WHERE code IS NOT NULL AND turn BETWEEN ?4 AND ?5 "
                "AND " VIEWER_HEARS ") WHERE age <= ?6) ORDER BY m.number DESC",
                viewer.game, viewer.user, viewer.seated, first, last, most_per_seat);
}

std::vector<UserId> list_recipients(Db& db, MessageNumber message) {
  return db.column<UserId>(
      "SELECT p.user FROM messages m JOIN players p ON p.game = m.game "
      "WHERE m.number = ? AND p.user IS NOT NULL AND " PLAYER_HEARS
      " UNION ALL SELECT p.user FROM messages m JOIN clan_members p ON p.clan = m.clan "
      "WHERE m.number = ?1 AND " PLAYER_HEARS,
      message);
}

std::vector<Message> list_messages_from(Db& db, const UserId& sender, MessageNumber after,
                                        int limit) {
  return db.all(message_reader(db),
                SELECT_MESSAGES "WHERE m.sender = ? AND m.number > ? ORDER BY m.number LIMIT ?",
                sender, after, limit);
}

std::vector<Message> list_messages_to(Db& db, const UserId& addressee, MessageNumber after,
                                      int limit) {
  return db.all(message_reader(db),
                SELECT_MESSAGES
                "JOIN addressees a ON a.message = m.number "
                "WHERE a.user = ? AND a.message > ? ORDER BY a.message LIMIT ?",
                addressee, after, limit);
}

std::vector<Unread> count_unread(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    return Unread{row.next<GameId>(), row.next<int>(), row.next<int>()};
  };
  return db.all(read,
                "SELECT g.id, count(*), sum(m.audience != 'all') "
                "FROM players p JOIN games g ON g.number = p.game "
                "CROSS JOIN messages m ON m.game = p.game AND m.number > coalesce("
                "(SELECT through FROM read_marks r WHERE r.user = p.user AND r.game = p.game), 0) "
                "WHERE p.user = ? AND m.sender != p.user AND NOT m.removed AND " PLAYER_HEARS
                " GROUP BY p.game ORDER BY p.game DESC",
                user);
}

MessageNumber load_read_mark(Db& db, const UserId& user, GameNumber game) {
  return db
      .value<MessageNumber>("SELECT through FROM read_marks WHERE user = ? AND game = ?", user,
                            game)
      .value_or(0);
}

void advance_read_mark(Db& db, const UserId& user, GameNumber game, MessageNumber through) {
  db.run(
      "INSERT INTO read_marks (user, game, through) VALUES (?, ?, ?) "
      "ON CONFLICT DO UPDATE SET through = max(through, excluded.through)",
      user, game, through);
}

std::vector<Ignored> list_ignored(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    Ignored entry;
    if (User account = read_user(row); !account.id.empty()) entry.account = std::move(account);
    row.read(entry.id, entry.blocks, entry.game, entry.game_name, entry.seat);
    return entry;
  };
  return db.all(read,
                "SELECT " USER_COLUMNS
                ", i.id, i.blocks, g.id, g.name, i.seat FROM ignored i "
                "LEFT JOIN users u ON u.id = i.whom LEFT JOIN games g ON g.number = i.game "
                "WHERE i.user = ? ORDER BY i.rowid DESC",
                user);
}

std::string ignore_account(Db& db, const std::string& id, const UserId& user, const UserId& whom,
                           bool blocks) {
  return *db.value<std::string>(
      "INSERT INTO ignored (id, user, whom, blocks) VALUES (?, ?, ?, ?) "
      "ON CONFLICT (user, whom) DO UPDATE SET blocks = excluded.blocks RETURNING id",
      id, user, whom, blocks);
}

std::string ignore_seat(Db& db, const std::string& id, const UserId& user, GameNumber game,
                        Seat seat) {
  return *db.value<std::string>(
      "INSERT INTO ignored (id, user, game, seat, blocks) VALUES (?, ?, ?, ?, FALSE) "
      "ON CONFLICT (user, game, seat) DO UPDATE SET blocks = FALSE RETURNING id",
      id, user, game, seat);
}

void stop_ignoring(Db& db, const UserId& user, const std::string& id) {
  db.run("DELETE FROM ignored WHERE user = ? AND id = ?", user, id);
}

bool has_blocked(Db& db, const UserId& by, const UserId& whom) {
  return db.exists(
      "SELECT 1 FROM ignored WHERE user = ?1 AND blocks "
      "AND whom IN (?2, (SELECT owner FROM users WHERE id = ?2))",
      by, whom);
}

void add_silence(Db& db, const UserId& user, std::optional<GameNumber> game, Instant until) {
  db.run("INSERT INTO silences (user, game, until) VALUES (?, ?, ?)", user, game, until);
}

void remove_silence(Db& db, const UserId& user, Instant until) {
  db.run("DELETE FROM silences WHERE user = ? AND until = ?", user, until);
}

std::optional<Instant> find_silence(Db& db, const UserId& user, std::optional<GameNumber> game) {
  return db.value<Instant>(
      "SELECT until FROM silences WHERE user = ? AND game IS ? ORDER BY until DESC", user, game);
}

std::vector<Silence> list_silences(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    return Silence{row.next<std::optional<GameId>>(), row.next<Instant>()};
  };
  return db.all(
      read, "SELECT id, until FROM silences LEFT JOIN games ON number = game WHERE user = ?", user);
}

}  // namespace hexmarch::server::store
