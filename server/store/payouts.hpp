#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/commander.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// The account gave orders of its own in this turn, and perhaps played a card.
void add_own_turn(Db& db, GameNumber game, const UserId& user, Turn turn,
                  const std::optional<std::string>& card);
/// For each such turn, its card.
std::vector<std::optional<std::string>> load_own_turns(Db& db, GameNumber game, const UserId& user);

bool has_paid(Db& db, GameNumber game);
void add_payout(Db& db, GameNumber game, const UserId& user, const Payout& payout);
std::optional<Payout> find_payout(Db& db, GameNumber game, const UserId& user);
std::vector<Payout> list_payouts_since(Db& db, const UserId& user, Instant since);

/// Each by the quest's id.
std::map<std::string, GameId> find_quests_won(Db& db, const UserId& user);
std::map<std::string, GameId> find_quests_under_way(Db& db, const UserId& user);

}  // namespace hexmarch::server::store
