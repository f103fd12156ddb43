#pragma once

#include <optional>
#include <vector>

#include "clubs/competition.hpp"
#include "clubs/tournament_runner.hpp"

namespace hexmarch::server {

/// All that a tournament's page shows.
struct TournamentState {
  Tournament tournament;
  std::vector<Entry> entries;  ///< By seed.
  Competition competition;
  std::vector<Clan> clans;
};

/// What users ask of tournaments.
class Tournaments {
 public:
  Tournaments(const SharedByClubs& shared, TournamentRunner& runner)
      : shared_(shared), runner_(runner) {}

  Task<std::vector<Tournament>> list(const Lease& lease, const TournamentFilter& filter);
  Task<Tournament> find(const TournamentId& id);
  Task<TournamentState> load(const Lease& lease, const TournamentId& id);
  Task<std::optional<Entry>> entry_of(const TournamentId& id, const UserId& user);

  /// Gives its id.
  Task<TournamentId> organise(Tournament tournament, const std::optional<IdempotencyKey>& key,
                              std::optional<int> quota);
  Task<> start_now(const TournamentId& id, const User& asker);
  Task<> cancel(const TournamentId& id, const User& asker);

  /// Signs up; and while check-in is open, checks in. After the start it only changes the set-up.
  Task<Entry> enter(const TournamentId& id, const User& user,
                    const std::optional<ByExpansion>& setup, std::optional<int> quota);
  Task<> withdraw(const TournamentId& id, const User& asker, const UserId& user);

  Task<> enter_clan(const TournamentId& id, const User& asker, const ClanId& clan);
  Task<> withdraw_clan(const TournamentId& id, const User& asker, const ClanId& clan);

  Task<> catch_up() { return runner_.catch_up(); }

 private:
  template <Borrowing Decide>
  Task<> change(const TournamentId& id, Decide decide);

  const SharedByClubs& shared_;
  TournamentRunner& runner_;
};

}  // namespace hexmarch::server
