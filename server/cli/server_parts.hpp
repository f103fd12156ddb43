#pragma once

#include "accounts/administration.hpp"
#include "accounts/preferences.hpp"
#include "accounts/profiles.hpp"
#include "accounts/saved_decks.hpp"
#include "accounts/second_factors.hpp"
#include "api/games/game_wire.hpp"
#include "api/http/reply_cache.hpp"
#include "api/http/router.hpp"
#include "clubs/clan_matches.hpp"
#include "clubs/clans.hpp"
#include "clubs/library_plays.hpp"
#include "clubs/quick_pairing.hpp"
#include "clubs/tournaments.hpp"
#include "commanders/commanders.hpp"
#include "game/lobby.hpp"
#include "game/seat_notes.hpp"
#include "game/seat_plans.hpp"
#include "game/truces.hpp"
#include "game/turn_reader.hpp"
#include "maps/library.hpp"
#include "maps/saved_maps.hpp"
#include "notify/channels.hpp"
#include "notify/notifier.hpp"
#include "privacy/personal_data.hpp"
#include "shop/payments.hpp"
#include "shop/shop.hpp"
#include "shop/trades.hpp"
#include "store/store.hpp"
#include "talk/chat.hpp"
#include "talk/moderation.hpp"

namespace hexmarch::server {

/// A running server's parts, each handed those that it needs. They are made in this order.
class ServerParts {
 public:
  ServerParts(const Executor& executor, const Settings& settings, Listener& listener,
              ClientFiles client, const std::string& public_url);

  /// Returns the token of a link that makes an admin, if there is to be one.
  Task<std::optional<std::string>> start();
  /// Takes away new work. What is under way goes on to its end.
  void stop();

  [[nodiscard]] Handler& handler() { return router_; }

 private:
  ClientFiles client_;
  Store store_;
  FairWorkers workers_;
  Clock clock_;
  Operations operations_;
  EventSockets sockets_;
  Accounts accounts_;
  Notifier notifier_;
  Games games_;
  Payments payments_;

  Administration administration_;
  SecondFactors second_factors_{store_, clock_, accounts_};
  Preferences preferences_{store_};
  Profiles profiles_{store_};
  SavedMaps saved_maps_{store_};
  SavedDecks saved_decks_{store_};
  Lobby lobby_{store_};
  SeatNotes seat_notes_{store_};
  SeatPlans seat_plans_{store_};
  TurnReader turns_{store_, games_};
  Truces truces_{store_, workers_, games_, turns_};
  Chat chat_{store_, clock_, notifier_};
  Moderation moderation_{store_, clock_, notifier_};
  Commanders commanders_{store_, clock_};
  Shop shop_{store_, clock_};
  Trades trades_{store_, clock_, notifier_};
  SharedByClubs clubs_;
  TournamentRunner tournament_runner_{clubs_};
  Tournaments tournaments_{clubs_, tournament_runner_};
  Clans clans_{clubs_, accounts_, tournament_runner_};
  ClanMatches clan_matches_{clubs_};
  QuickPairing pairing_{clubs_};
  Library library_{store_, clock_};
  LibraryPlays library_plays_;
  PersonalData personal_data_{store_, clock_, accounts_, games_};

  Limits limits_;
  ReplyCache cache_;
  Credentials credentials_;
  GameWriter game_writer_;
  Router router_;
};

}  // namespace hexmarch::server
