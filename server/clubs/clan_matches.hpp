#pragma once

#include <optional>

#include "clubs/shared_by_clubs.hpp"
#include "model/clan.hpp"

namespace hexmarch::server {

struct NewChallenge {
  ClanId challenger;
  ClanId rival;
  int side_size = 0;
  GameSettings settings;
};

/// Team games between two clans, from the challenge to the table.
class ClanMatches final : public ChangeRecorder {
 public:
  explicit ClanMatches(const SharedByClubs& shared) : shared_(shared) {}

  /// Makes the games that a kill kept from being made.
  Task<> start();

  Task<ClanMatch> challenge(const User& asker, const NewChallenge& wish,
                            const std::optional<IdempotencyKey>& key);
  Task<ClanMatch> accept(const std::string& id, const User& asker);

  /// Declines or withdraws a challenge whose game has not begun.
  Task<> call_off(const std::string& id, const User& asker);

  /// A member takes a place on its clan's side. Nobody can be given one.
  Task<ClanMatch> take_place(const std::string& id, const User& user);
  Task<ClanMatch> free_place(const std::string& id, const User& asker, const UserId& user);

  std::function<void()> record(Db& db, const Game& before, const Change& change) override;

 private:
  /// Then makes its game, if it is ready.
  template <Borrowing Decide>
  Task<ClanMatch> change(const std::string& id, Decide decide);
  Task<> make_game(ClanMatch match);
  void announce(Db& db, const ClanMatch& match, Callbacks& once_stored) const;

  const SharedByClubs& shared_;
};

}  // namespace hexmarch::server
