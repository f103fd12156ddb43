#pragma once

#include <functional>
#include <tuple>
#include <vector>

#include "api/http/call.hpp"

namespace hexmarch::server {

class Accounts;
class Administration;
class Channels;
class Chat;
class ClanMatches;
class Clans;
struct ClientFiles;
class Commanders;
class Credentials;
class EventSockets;
class GameWriter;
class Games;
class Library;
class Limits;
class Lobby;
class Moderation;
class Notifier;
class Operations;
class Payments;
class PersonalData;
class Preferences;
class Profiles;
class QuickPairing;
class ReplyCache;
class SavedDecks;
class SavedMaps;
class SeatNotes;
class SeatPlans;
class SecondFactors;
class Shop;
class Tournaments;
class Trades;
class Truces;
class TurnReader;

/// All that a route may ask for, by naming it as a parameter after its Call.
using RouteParts =
    std::tuple<Clock&, FairWorkers&, Limits&, ReplyCache&, EventSockets&, Credentials&,
               ClientFiles&, Accounts&, Administration&, Preferences&, Profiles&, PersonalData&,
               SavedMaps&, SavedDecks&, Games&, GameWriter&, Lobby&, SeatNotes&, SeatPlans&,
               Truces&, TurnReader&, Chat&, Moderation&, Channels&, Notifier&, Operations&,
               Commanders&, Shop&, Trades&, Payments&, Tournaments&, Clans&, ClanMatches&,
               QuickPairing&, Library&, SecondFactors&>;

inline constexpr std::size_t small_body = std::size_t{64} << 10U;
inline constexpr std::size_t large_body = std::size_t{8} << 20U;

/// Past the load ceiling, ordinary requests are refused first and orders last. The others never
/// are.
enum class Priority : std::uint8_t { ordinary, orders, admin, monitoring };

struct Route {
  template <class... Parts>
  Route(std::string_view method, std::string_view path, Task<Reply> (*handler)(Call, Parts&...),
        std::size_t body_limit = small_body, Priority priority = Priority::ordinary)
      : method(method),
        path(path),
        body_limit(body_limit),
        priority(priority),
        handle([handler]([[maybe_unused]] const RouteParts& parts, Call call) {
          return handler(std::move(call), std::get<std::remove_const_t<Parts>&>(parts)...);
        }) {}

  std::string_view method;
  std::string_view path;  ///< With parameters written `{name}`.
  std::size_t body_limit;
  Priority priority;
  std::function<Task<Reply>(const RouteParts&, Call)> handle;
};
using Routes = std::vector<Route>;

}  // namespace hexmarch::server
