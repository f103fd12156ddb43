#pragma once

#include <optional>
#include <vector>

#include "model/clan.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// Adds it, or notes how it stands. Its players are kept apart.
void save_match(Db& db, const ClanMatch& match);
void delete_match(Db& db, const std::string& id);
void drop_expired_matches(Db& db, Instant now);

/// None of these sees a challenge that has expired. Lists have the newest first.
std::optional<ClanMatch> find_match(Db& db, const std::string& id, Instant now);
std::vector<ClanMatch> list_matches(Db& db, const ClanId& clan, Instant now, int limit);
std::vector<ClanMatch> list_waiting_matches(Db& db, const std::optional<ClanId>& clan, Instant now);
std::vector<ClanMatch> list_matches_played_by(Db& db, const UserId& user, Instant now);
ClanMatch load_match_of_game(Db& db, const GameId& game);
std::vector<GameId> list_games_of_clan(Db& db, const ClanId& clan);

void add_match_player(Db& db, const std::string& match, const ClanMember& member);
void remove_match_player(Db& db, const std::string& match, const UserId& user);

}  // namespace hexmarch::server::store
