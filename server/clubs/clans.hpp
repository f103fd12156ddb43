#pragma once

#include <optional>
#include <vector>

#include "accounts/accounts.hpp"
#include "clubs/tournament_runner.hpp"

namespace hexmarch::server {

/// A clan's page, as one user may see it.
struct ClanPage {
  Clan clan;
  std::vector<ClanMember> members;
  std::vector<Applicant> applicants;  ///< All for a leader; for anyone else, only its own.
  std::vector<ClanMatch> matches;
};

/// Clans and their members.
class Clans {
 public:
  Clans(const SharedByClubs& shared, Accounts& accounts, TournamentRunner& runner)
      : shared_(shared), accounts_(accounts), runner_(runner) {}

  Task<std::vector<Clan>> list(const Lease& lease, const std::string& part, std::int64_t skip,
                               int limit);
  Task<ClanPage> load(const Lease& lease, const ClanId& id, const User* viewer);
  Task<std::optional<std::pair<Clan, ClanMember>>> clan_of(const UserId& user);

  /// Gives its id.
  Task<ClanId> found(const User& founder, const ClanDetails& details,
                     const std::optional<IdempotencyKey>& key);
  Task<> edit(const ClanId& id, const User& asker, const std::function<void(ClanDetails&)>& amend);
  Task<> disband(const ClanId& id, const User& asker);

  /// Joins an open clan. In one that goes by request, or has removed the user, it asks.
  Task<> join(const ClanId& id, const User& user);

  /// Admits one who has asked, and makes it a leader or not.
  Task<> set_member(const ClanId& id, const User& asker, const UserId& user, bool is_leader);

  /// Leaves, removes a member, or ends a request.
  Task<> remove(const ClanId& id, const User& asker, const UserId& user);

  /// Takes an account that is banned or deleted out of its clan, its tournaments and the queue.
  Callbacks remove_deactivated(Db& db, const User& user);

  /// Shows these accounts' tags as they are now stored.
  Task<> refresh_tags(const std::vector<UserId>& users);

 private:
  struct Work;

  template <Borrowing Decide>
  Task<> change(Decide decide);

  void admit(Work& work, const Clan& clan, const UserId& user);
  void take_out(Work& work, const ClanMember& member);
  void close(Work& work, const Clan& clan);

  const SharedByClubs& shared_;
  Accounts& accounts_;
  TournamentRunner& runner_;
};

}  // namespace hexmarch::server
