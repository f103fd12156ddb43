#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/clock.hpp"
#include "model/brought.hpp"
#include "model/commander.hpp"
#include "model/game.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

inline constexpr int max_commanders = 5;

/// A commander with all that it has.
struct OwnCommander {
  Commander commander;
  ShownCommander shown;
  bool is_active = false;
  std::vector<Item> items;
  CardPlays plays;
};

/// All of one account's.
struct Roster {
  std::vector<OwnCommander> commanders;
  std::vector<Item> account_items;
};

/// What others may know of an account's active commander.
struct PublicCommander {
  ShownCommander shown;
  cards::Deck tradable;
};

struct CommanderEdit {
  std::optional<std::string> name;
  std::optional<Portrait> portrait;
  bool makes_active = false;
};

/// What a game that is over gave an account.
struct GameRewards {
  std::optional<Payout> payout;
  std::vector<LedgerEntry> entries;
  std::optional<OwnCommander> commander;
};

/// By the quests' ids.
struct QuestProgress {
  std::map<std::string, GameId> won;
  std::map<std::string, GameId> under_way;
};

Roster load_roster(Db& db, const UserId& user);
OwnCommander load_own_commander(Db& db, const UserId& user, const CommanderId& id);

/// The commanders that accounts keep.
class Commanders {
 public:
  Commanders(Store& store, const Clock& clock) : store_(store), clock_(clock) {}

  Task<Roster> roster_of(const UserId& user);
  /// Nothing if the account has none. `user` is an id or a name.
  Task<std::optional<PublicCommander>> active_of(const std::string& user);
  /// For a seat.
  Task<std::optional<ShownCommander>> show_active(const UserId& user);

  /// `daily_quota` bounds how many are made in a day, since each adds to the ledger for good.
  Task<OwnCommander> create(Commander commander, const std::optional<IdempotencyKey>& key,
                            std::optional<int> daily_quota);
  Task<OwnCommander> edit(const UserId& user, const CommanderId& id, const CommanderEdit& edit);
  /// With all that it has.
  Task<> remove(const UserId& user, const CommanderId& id);

  Task<std::vector<LedgerEntry>> ledger_of(const UserId& user, std::optional<std::int64_t> before,
                                           int limit);
  Task<GameRewards> rewards_of(const Game& game, const User& user);
  Task<QuestProgress> progress_of(const UserId& user);

 private:
  Store& store_;
  const Clock& clock_;
};

}  // namespace hexmarch::server
