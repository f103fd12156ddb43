#pragma once

#include "accounts/accounts.hpp"
#include "commanders/commanders.hpp"
#include "game/games.hpp"
#include "model/abuse_report.hpp"
#include "model/notes.hpp"
#include "model/notice.hpp"
#include "model/purchase.hpp"
#include "model/saved_deck.hpp"
#include "model/saved_map.hpp"
#include "model/saved_plans.hpp"
#include "model/second_factor.hpp"
#include "model/trade.hpp"
#include "privacy/club_data.hpp"

namespace hexmarch::server {

/// The parts that are bounded in size.
struct AccountSummary {
  Profile profile;
  std::string settings;
  std::vector<std::string> addresses;
  std::vector<ListedSignIn> sign_ins;
  std::vector<User> bots;
  std::vector<Program> programs;
  std::vector<Channel> channels;
  std::vector<PageNotice> notices;
  std::vector<LeftGame> left_games;
  std::vector<OwnMap> maps;
  std::vector<Ignored> ignored;
  std::vector<Silence> silences;
  std::vector<PastRating> ratings;
  std::vector<SavedDeck> decks;
  Roster roster;
  std::vector<Payout> payouts;
  std::vector<Trade> trades;
  std::vector<Purchase> purchases;
  ClubData clubs;
  SecondFactorStatus second_factor;
  std::vector<AbuseReportInGame> reports;
};

using PortionCursor = std::optional<std::int64_t>;

template <class Item>
struct Portion {
  std::vector<Item> items;
  PortionCursor next;  ///< Nothing after the last.
};

struct PlayedGame {
  Game game;
  Notes notes;
  Plans plans;
};

struct MessageInGame {
  Message message;
  GameRef game;  ///< Null for the lobby.
};

enum class Direction : std::uint8_t { sent, received };

/// All that is kept of an account: reading it for its export, and erasing it.
class PersonalData {
 public:
  PersonalData(Store& store, const Clock& clock, Accounts& accounts, Games& games)
      : store_(store), clock_(clock), accounts_(accounts), games_(games) {}

  Task<AccountSummary> summary_of(const Lease& lease, const User& user);
  /// These four give a part at a time. `cursor` is the `next` of the part before.
  Task<Portion<PlayedGame>> games_played(const Lease& lease, const User& user,
                                         PortionCursor cursor);
  Task<Portion<Game>> games_created(const Lease& lease, const User& user, PortionCursor cursor);
  Task<Portion<MessageInGame>> messages(const Lease& lease, const User& user, Direction direction,
                                        PortionCursor cursor);
  Task<Portion<LedgerEntry>> ledger(const Lease& lease, const User& user, PortionCursor cursor);

  /// With its bot accounts.
  Task<> erase(const User& user);

 private:
  Task<> erase_one(UserId id);

  Store& store_;
  const Clock& clock_;
  Accounts& accounts_;
  Games& games_;
};

}  // namespace hexmarch::server
