#include "store/notices.hpp"

#include <nlohmann/json.hpp>

#include "store/sqlite.hpp"

/// What read_channel reads, from `channels c`.
#define CHANNEL_COLUMNS                                                                  \
  "c.user, c.id, c.type, c.state, c.kinds, c.label, c.address, c.secret, c.public_key, " \
  "c.proof_hash, c.proof_expires_at, c.wait_until, c.last_sent_at, c.last_error, c.last_error_at"

namespace hexmarch::server::store {
namespace {

constexpr int most_page_notices = 100;

std::string pack_kinds(NoticeKinds kinds) {
  std::string text;
  for (const std::string_view name : kinds.names()) (text += name) += ' ';
  return text;
}

NoticeKinds unpack_kinds(std::string_view text) {
  NoticeKinds kinds;
  for (auto end = text.find(' '); end != std::string_view::npos; end = text.find(' ')) {
    kinds.add(enum_named<NoticeKind>(notice_kind_names, text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  return kinds;
}

std::string pack_notice(const Notice& notice) {
  nlohmann::json json{{"kind", name_in(notice_kind_names, notice.kind)},
                      {"kinds", pack_kinds(notice.kinds)},
                      {"title", notice.title},
                      {"text", notice.text},
                      {"path", notice.path},
                      {"reader", notice.reader},
                      {"at", notice.at.time_since_epoch().count()},
                      {"turn", notice.turn.number},
                      {"rollbacks", notice.rollbacks}};
  if (notice.deadline) json["deadline"] = notice.deadline->time_since_epoch().count();
  if (notice.is_outcome) json["is_outcome"] = true;
  if (notice.game) json["game"] = *notice.game;
  if (notice.language != english) json["language"] = notice.language.tag();
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Notice read_notice(Row& row) {
  const auto json = nlohmann::json::parse(row.next<std::string>());
  const auto text = [&](const char* name) { return json.at(name).get<std::string>(); };
  const auto instant = [&](const char* name) {
    return Instant(Duration(json.at(name).get<Duration::rep>()));
  };
  return {.kind = enum_named<NoticeKind>(notice_kind_names, text("kind")),
          .kinds = unpack_kinds(text("kinds")),
          .title = text("title"),
          .text = text("text"),
          .path = text("path"),
          .reader = text("reader"),
          .at = instant("at"),
          .deadline = json.contains("deadline") ? std::optional(instant("deadline")) : std::nullopt,
          .game = json.contains("game") ? std::optional(text("game")) : std::nullopt,
          .turn = {json.at("turn").get<int>()},
          .rollbacks = json.at("rollbacks").get<int>(),
          .is_outcome = json.contains("is_outcome"),
          .language = language_tagged(json.value("language", "")).value_or(english)};
}

Channel read_channel(Row& row) {
  Channel channel;
  row.read(channel.user, channel.id);
  channel.type = enum_named<ChannelType>(channel_type_names, row.next<std::string>());
  channel.state = enum_named<ChannelState>(channel_state_names, row.next<std::string>());
  channel.kinds = unpack_kinds(row.next<std::string>());
  row.read(channel.label, channel.address, channel.secret, channel.public_key, channel.proof_hash,
           channel.proof_expires_at, channel.wait_until, channel.last_sent_at, channel.last_error,
           channel.last_error_at);
  return channel;
}

Delivery read_delivery(Row& row) {
  Delivery delivery;
  row.read(delivery.id, delivery.thread, delivery.attempts);
  delivery.notice = read_notice(row);
  delivery.channel = read_channel(row);
  return delivery;
}

}  // namespace

void add_page_notice(Db& db, const UserId& user, const std::string& thread, const Notice& notice) {
  db.run("INSERT OR REPLACE INTO notices (user, game, thread, notice) VALUES (?, ?, ?, ?)", user,
         notice.game, thread, pack_notice(notice));
  db.run(
      "DELETE FROM notices WHERE user = ?1 AND number <= "
      "(SELECT number FROM notices WHERE user = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?2)",
      user, most_page_notices);
}

std::vector<PageNotice> load_page_notices(Db& db, const UserId& user) {
  const auto read = [](Row& row) {
    PageNotice shown;
    row.read(shown.number, shown.read);
    shown.notice = read_notice(row);
    return shown;
  };
  return db.all(read,
                "SELECT number, is_read, notice FROM notices WHERE user = ? ORDER BY number DESC",
                user);
}

int mark_notices_read(Db& db, const UserId& user, const std::optional<GameId>& game,
                      std::optional<std::int64_t> through) {
  return db.run(
      "UPDATE notices SET is_read = 1 WHERE user = ?1 AND NOT is_read "
      "AND (?2 IS NULL OR game = ?2) AND (?3 IS NULL OR number <= ?3)",
      user, game, through);
}

std::vector<Channel> load_channels(Db& db, const UserId& user) {
  std::vector<Channel> channels = db.all(
      read_channel,
      "SELECT " CHANNEL_COLUMNS " FROM channels c WHERE user = ? ORDER BY type != 'page', rowid",
      user);
  if (channels.empty() || channels.front().type != ChannelType::page) {
    channels.insert(channels.begin(), {.user = user,
                                       .id = std::string(page_channel_id),
                                       .kinds = default_kinds(ChannelType::page)});
  }
  return channels;
}

std::vector<Channel> find_channels_at(Db& db, ChannelType type, const std::string& address) {
  return db.all(read_channel,
                "SELECT " CHANNEL_COLUMNS
                " FROM channels c WHERE address = ? COLLATE NOCASE AND type = ?",
                address, name_in(channel_type_names, type));
}

std::optional<Channel> find_mail_channel_by_secret(Db& db, const std::string& secret) {
  return db.first(read_channel,
                  "SELECT " CHANNEL_COLUMNS " FROM channels c WHERE secret = ? AND type = 'email'",
                  secret);
}

std::optional<Channel> find_channel_by_proof(Db& db, const std::string& proof_hash) {
  return db.first(read_channel, "SELECT " CHANNEL_COLUMNS " FROM channels c WHERE proof_hash = ?",
                  proof_hash);
}

std::optional<Channel> find_channel(Db& db, const UserId& user, const std::string& id) {
  for (Channel& channel : load_channels(db, user)) {
    if (channel.id == id) return std::move(channel);
  }
  return std::nullopt;
}

void save_channel(Db& db, const Channel& channel) {
  db.run(
      "INSERT INTO channels VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, "
      "?15) ON CONFLICT DO UPDATE SET state = ?4, kinds = ?5, label = ?6, secret = ?8, "
      "public_key = ?9, proof_hash = ?10, proof_expires_at = ?11, wait_until = ?12, "
      "last_sent_at = ?13, last_error = ?14, last_error_at = ?15",
      channel.user, channel.id, name_in(channel_type_names, channel.type),
      name_in(channel_state_names, channel.state), pack_kinds(channel.kinds), channel.label,
      channel.address, channel.secret, channel.public_key, channel.proof_hash,
      channel.proof_expires_at, channel.wait_until, channel.last_sent_at, channel.last_error,
      channel.last_error_at);
}

void delete_channel(Db& db, const Channel& channel) {
  db.run("DELETE FROM channels WHERE user = ? AND id = ?", channel.user, channel.id);
}

void add_delivery(Db& db, const Delivery& delivery, Instant due_at) {
  const Channel& channel = delivery.channel;
  db.run(
      "INSERT OR REPLACE INTO outbox (id, user, channel, thread, by_mail, due_at, notice) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      delivery.id, channel.user, channel.id, delivery.thread, channel.type == ChannelType::email,
      due_at, pack_notice(delivery.notice));
}

std::vector<Delivery> load_due_deliveries(Db& db, Instant now, bool by_mail,
                                          const std::vector<std::string>& busy,
                                          const std::vector<UserId>& busy_users, int most) {
  return db.all(read_delivery,
                "SELECT o.id, o.thread, o.attempts, o.notice, " CHANNEL_COLUMNS
                " FROM outbox o CROSS JOIN channels c ON c.user = o.user AND c.id = o.channel "
                "WHERE due_at <= ? AND by_mail = ? "
                "AND o.channel NOT IN (SELECT value FROM json_each(?)) "
                "AND o.user NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT ?",
                now, by_mail, nlohmann::json(busy).dump(), nlohmann::json(busy_users).dump(), most);
}

void postpone_delivery(Db& db, const Delivery& delivery, Instant due_at) {
  db.run("UPDATE outbox SET due_at = ?, attempts = ? WHERE id = ?", due_at, delivery.attempts,
         delivery.id);
}

void delete_delivery(Db& db, const std::string& id) {
  db.run("DELETE FROM outbox WHERE id = ?", id);
}

void delete_deliveries_of_thread(Db& db, const Channel& channel, const std::string& thread) {
  db.run("DELETE FROM outbox WHERE user = ? AND channel = ? AND thread = ?", channel.user,
         channel.id, thread);
}

int count_deliveries(Db& db) { return *db.value<int>("SELECT count(*) FROM outbox"); }

std::vector<UserId> retract_notices(Db& db, const std::string& thread, Instant at) {
  db.run("DELETE FROM outbox WHERE thread = ? AND json_extract(notice, '$.at') = ?", thread, at);
  return db.column<UserId>(
      "DELETE FROM notices WHERE thread = ? AND json_extract(notice, '$.at') = ? RETURNING user",
      thread, at);
}

std::optional<Instant> find_pace(Db& db, const Delivery& delivery) {
  return db.value<Instant>("SELECT next_at FROM paces WHERE channel = ? AND thread = ?",
                           delivery.channel.id, delivery.thread);
}

void set_pace(Db& db, const Delivery& delivery, Instant next_at) {
  db.run("INSERT OR REPLACE INTO paces VALUES (?, ?, ?)", delivery.channel.id, delivery.thread,
         next_at);
}

void delete_paces_until(Db& db, Instant now) {
  db.run("DELETE FROM paces WHERE next_at <= ?", now);
}

void set_reminder(Db& db, const GameId& game, Instant due_at) {
  db.run("INSERT OR REPLACE INTO reminders VALUES (?, ?)", game, due_at);
}

bool clear_reminder(Db& db, const GameId& game) {
  return db.run("DELETE FROM reminders WHERE game = ?", game) > 0;
}

std::vector<GameId> load_due_reminders(Db& db, Instant now, int most) {
  return db.column<GameId>("SELECT game FROM reminders WHERE due_at <= ? ORDER BY due_at LIMIT ?",
                           now, most);
}

std::optional<Instant> next_due_after(Db& db, Instant now) {
  return db.value<Instant>(
      "SELECT due_at FROM outbox WHERE due_at > ?1 UNION ALL "
      "SELECT due_at FROM reminders WHERE due_at > ?1 ORDER BY due_at LIMIT 1",
      now);
}

std::optional<KeyPair> load_push_key(Db& db) {
  const auto read = [](Row& row) {
    return KeyPair{row.next<Blob>().bytes, row.next<Blob>().bytes};
  };
  return db.first(read, "SELECT private_key, public_key FROM push_key");
}

void save_push_key(Db& db, const KeyPair& key) {
  db.run("INSERT INTO push_key VALUES (1, ?, ?)", Blob{key.private_key}, Blob{key.public_key});
}

void delete_notices_of_game(Db& db, const UserId& user, const GameId& game) {
  db.run("DELETE FROM notices WHERE user = ? AND game = ?", user, game);
  db.run("DELETE FROM outbox WHERE user = ? AND json_extract(notice, '$.game') = ?", user, game);
}

void reword_notices(Db& db, const GameId& game, const std::function<void(Notice&)>& reword) {
  const auto read = [&](Row& row) {
    std::pair found{row.next<std::int64_t>(), read_notice(row)};
    reword(found.second);
    return std::pair{found.first, pack_notice(found.second)};
  };
  for (const auto& [number, notice] :
       db.all(read, "SELECT number, notice FROM notices WHERE game = ?", game)) {
    db.run("UPDATE notices SET notice = ? WHERE number = ?", notice, number);
  }
  for (const auto& [number, notice] :
       db.all(read, "SELECT rowid, notice FROM outbox WHERE thread BETWEEN ?1 || '/' AND ?1 || '0'",
              game)) {
    db.run("UPDATE outbox SET notice = ? WHERE rowid = ?", notice, number);
  }
}

void delete_notices_of_thread(Db& db, const UserId& user, const std::string& thread) {
  db.run("DELETE FROM notices WHERE user = ? AND thread = ?", user, thread);
  db.run("DELETE FROM outbox WHERE user = ? AND thread = ?", user, thread);
}

void delete_notices_of_thread(Db& db, const std::string& thread) {
  db.run("DELETE FROM notices WHERE game IS NULL AND thread = ?", thread);
  db.run("DELETE FROM outbox WHERE thread = ?", thread);
}

}  // namespace hexmarch::server::store
