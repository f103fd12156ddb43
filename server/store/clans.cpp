#include "store/clans.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "store/json_columns.hpp"
#include "store/rows.hpp"

#define SELECT_CLANS                                                                            \
  "SELECT id, name, tag, about, by_request, created_at, tag_outline IS NULL, mu, sigma, wins, " \
  "draws, losses, (SELECT count(*) FROM clan_members WHERE clan = id), banner FROM clans "
#define SELECT_MEMBERS                  \
  "SELECT " USER_COLUMNS                \
  ", m.clan, joined_at, leader_number " \
  "FROM clan_members m JOIN users u ON u.id = m.user "
#define SELECT_APPLICANTS        \
  "SELECT " USER_COLUMNS         \
  ", a.clan, asked_at, removed " \
  "FROM clan_applicants a JOIN users u ON u.id = a.user "

namespace hexmarch::server::store {
namespace {

Clan read_clan(Row& row) {
  Clan clan;
  row.read(clan.id, clan.name, clan.tag, clan.about, clan.by_request, clan.created_at,
           clan.disbanded, clan.rating.mu, clan.rating.sigma, clan.wins, clan.draws, clan.losses,
           clan.members);
  read_json_column(row, clan.banner);
  return clan;
}

ClanMember read_member(Row& row) {
  ClanMember member{read_user(row)};
  row.read(member.clan, member.joined_at, member.leader_number);
  return member;
}

Applicant read_applicant(Row& row) {
  Applicant applicant{read_user(row)};
  row.read(applicant.clan, applicant.asked_at, applicant.removed);
  return applicant;
}

std::string outline_of(const std::string& text) { return lookalike_key_of(fold_case(text)); }

/// A tag is in capitals, among which 0 and O look alike. Folding would tell them apart.
std::string outline_of_tag(const std::string& tag) { return lookalike_key_of(tag); }

}  // namespace

void save_clan(Db& db, const Clan& clan) {
  db.run(
      "INSERT INTO clans VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15) "
      "ON CONFLICT (id) DO UPDATE SET (name, tag, name_outline, tag_outline, about, banner, "
      "by_request, mu, sigma, score, wins, draws, losses) = "
      "(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?10, ?11, ?12, ?13, ?14, ?15) WHERE tag_outline IS NOT NULL",
      clan.id, clan.name, clan.tag, outline_of(clan.name), outline_of_tag(clan.tag), clan.about,
      to_json_column(clan.banner), clan.by_request, clan.created_at, clan.rating.mu,
      clan.rating.sigma, clan.rating.score(), clan.wins, clan.draws, clan.losses);
}

std::optional<Clan> find_clan(Db& db, const ClanId& id) {
  return db.first(read_clan, SELECT_CLANS "WHERE id = ?", id);
}

Clan require_clan(Db& db, const ClanId& id) {
  const std::optional<Clan> clan = find_clan(db, id);
  if (clan && !clan->disbanded) return *clan;
  throw Refusal(HttpStatus::not_found, "no_such_clan", Text("server.clans.noSuchClan"));
}

std::vector<Clan> list_clans(Db& db, const std::string& part, std::int64_t skip, int limit) {
  return db.all(
      read_clan,
      SELECT_CLANS
      "WHERE tag_outline IS NOT NULL AND (instr(name_outline, ?) OR instr(tag, upper(?))) "
      "ORDER BY wins + draws + losses > 0 DESC, score DESC, rowid DESC LIMIT ? OFFSET ?",
      outline_of(part), part, limit, skip);
}

bool has_lookalike_name(Db& db, const Clan& clan) {
  return db.exists("SELECT 1 FROM clans WHERE name_outline = ? AND id != ?", outline_of(clan.name),
                   clan.id);
}

bool has_lookalike_tag(Db& db, const Clan& clan) {
  return db.exists("SELECT 1 FROM clans WHERE tag_outline = ? AND id != ?",
                   outline_of_tag(clan.tag), clan.id);
}

void refresh_clan_lookalike_keys(Db& db) {
  for (const Clan& clan : db.all(read_clan, SELECT_CLANS "WHERE tag_outline IS NOT NULL")) {
    db.run("UPDATE OR IGNORE clans SET name_outline = ?, tag_outline = ? WHERE id = ?",
           outline_of(clan.name), outline_of_tag(clan.tag), clan.id);
  }
}

void disband_clan(Db& db, const ClanId& id) {
  db.run(
      "UPDATE clans SET name = '', tag = '', about = '', name_outline = NULL, tag_outline = NULL "
      "WHERE id = ?",
      id);
  db.run("DELETE FROM clan_applicants WHERE clan = ?", id);
  db.run("DELETE FROM clan_matches WHERE game IS NULL AND ? IN (challenger, rival)", id);
  db.run("DELETE FROM messages WHERE game IS NULL AND clan = ?", id);
}

std::vector<ClanMember> list_members(Db& db, const ClanId& clan) {
  return db.all(read_member,
                SELECT_MEMBERS "WHERE m.clan = ? ORDER BY leader_number NULLS LAST, m.rowid", clan);
}

std::optional<ClanMember> find_membership(Db& db, const UserId& user) {
  return db.first(read_member, SELECT_MEMBERS "WHERE m.user = ?", user);
}

void add_member(Db& db, const ClanId& clan, const UserId& user, Instant now) {
  db.run("INSERT INTO clan_members VALUES (?, ?, ?, NULL)", user, clan, now);
  db.run("DELETE FROM clan_applicants WHERE user = ? AND (clan = ? OR NOT removed)", user, clan);
  db.run("UPDATE clan_applicants SET asked_at = NULL WHERE user = ?", user);
}

void set_leader(Db& db, const ClanMember& member, bool leads) {
  db.run(
      "UPDATE clan_members SET leader_number = iif(?, coalesce(leader_number, "
      "(SELECT coalesce(max(leader_number), 0) + 1 FROM clan_members WHERE clan = ?)), NULL) "
      "WHERE user = ?",
      leads, member.clan, member.user.id);
}

void remove_member(Db& db, const UserId& user) {
  db.run("DELETE FROM clan_members WHERE user = ?", user);
  db.run(
      "DELETE FROM clan_match_players WHERE user = ? "
      "AND EXISTS (SELECT 1 FROM clan_matches WHERE id = match AND game IS NULL)",
      user);
}

std::vector<Applicant> list_applicants(Db& db, const ClanId& clan) {
  return db.all(read_applicant,
                SELECT_APPLICANTS "WHERE a.clan = ? AND asked_at IS NOT NULL ORDER BY asked_at",
                clan);
}

std::vector<Applicant> list_applications_of(Db& db, const UserId& user) {
  return db.all(read_applicant, SELECT_APPLICANTS "WHERE a.user = ?", user);
}

void ask_to_join(Db& db, const ClanId& clan, const UserId& user, Instant now) {
  db.run(
      "INSERT INTO clan_applicants VALUES (?1, ?2, ?3, FALSE) "
      "ON CONFLICT DO UPDATE SET asked_at = ?3",
      clan, user, now);
}

void end_request_to_join(Db& db, const ClanId& clan, const UserId& user) {
  db.run("DELETE FROM clan_applicants WHERE clan = ? AND user = ? AND NOT removed", clan, user);
  db.run("UPDATE clan_applicants SET asked_at = NULL WHERE clan = ? AND user = ?", clan, user);
}

void note_clan_removal(Db& db, const ClanId& clan, const UserId& user) {
  db.run("REPLACE INTO clan_applicants VALUES (?, ?, NULL, TRUE)", clan, user);
}

void delete_applications_of(Db& db, const UserId& user) {
  db.run("DELETE FROM clan_applicants WHERE user = ?", user);
}

}  // namespace hexmarch::server::store
