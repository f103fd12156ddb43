#pragma once

#include <optional>
#include <vector>

#include "model/clan.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// Adds it, or replaces the one with its id.
void save_clan(Db& db, const Clan& clan);

/// Also finds one that is disbanded.
std::optional<Clan> find_clan(Db& db, const ClanId& id);

/// Refuses one that is unknown or disbanded.
Clan require_clan(Db& db, const ClanId& id);

/// Those that have played come first, the best rated first. `part` is of the name or the tag.
std::vector<Clan> list_clans(Db& db, const std::string& part, std::int64_t skip, int limit);

/// Whether another clan's looks like this one's.
bool has_lookalike_name(Db& db, const Clan& clan);
bool has_lookalike_tag(Db& db, const Clan& clan);
/// Works out again what those two compare. A clan that would now clash keeps its old keys.
void refresh_clan_lookalike_keys(Db& db);

/// Blanks it, and deletes its talk, its applicants and the matches that have not begun.
void disband_clan(Db& db, const ClanId& id);

/// The leaders first, and then by how long they have been there.
std::vector<ClanMember> list_members(Db& db, const ClanId& clan);
std::optional<ClanMember> find_membership(Db& db, const UserId& user);

/// Also ends its requests to all clans.
void add_member(Db& db, const ClanId& clan, const UserId& user, Instant now);
void set_leader(Db& db, const ClanMember& member, bool leads);

/// Also takes it out of the line-ups of matches that have not begun.
void remove_member(Db& db, const UserId& user);

/// Those who have asked, the earliest first.
std::vector<Applicant> list_applicants(Db& db, const ClanId& clan);
std::vector<Applicant> list_applications_of(Db& db, const UserId& user);
void ask_to_join(Db& db, const ClanId& clan, const UserId& user, Instant now);
void end_request_to_join(Db& db, const ClanId& clan, const UserId& user);
void note_clan_removal(Db& db, const ClanId& clan, const UserId& user);
void delete_applications_of(Db& db, const UserId& user);

}  // namespace hexmarch::server::store
