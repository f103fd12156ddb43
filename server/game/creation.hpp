#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/games.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/world.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {

inline constexpr std::chrono::seconds shortest_turn{5};
inline constexpr std::chrono::seconds longest_turn = std::chrono::days(14);

struct Invitee {
  Seat seat;  ///< `nobody` for the first that is free.
  std::string name;
  bool challenged = false;
  std::string member;  ///< Where the request names it.
  ByExpansion setup;
  std::optional<UserId> arranged;  ///< In place of the name, for a seat that the server gives.
};

/// A map of the library.
struct LibraryChoice {
  std::string id;
  bool deals = false;  ///< A new start, even if the map's own is for as many seats.
  std::optional<std::uint64_t> seed;
};

struct NewGame {
  Setup setup;  ///< But for what follows from the map.
  std::variant<WorldSpec, LibraryChoice, StoredMap> map;
  std::vector<Seat> computers;
  std::vector<Invitee> players;
  std::string member;  ///< Where the request has it, with a dot; empty if it is the whole.
  GameRef source;      ///< The game of the set-up's origin, if it has one.
  std::optional<ByExpansion> creators_setup;
  /// Runs in the transaction that stores the game. If it throws, there is no game.
  std::function<void(Db&, const GameId&)> on_stored;
};

/// Games that one request creates: all of them, or none.
struct NewGames {
  User creator;
  std::vector<NewGame> games;
  std::optional<IdempotencyKey> request_key;
  bool has_quota = false;
};

/// The most hexes in the unfinished games of one creator, or in one round of a tournament.
inline constexpr std::int64_t max_hexes_per_creator = 2'000'000;

/// A set-up to copy for another game, without what made the first one special.
Setup plain_copy_of(const Setup& setup);

/// Natives alone are no start.
bool has_players_start(const MapFile& file);

/// Checks a map and its start, deals one if it has none, and completes the set-up. For a worker.
void lay_out_map(NewGame& request, MapFile file);

/// Stores the games and returns their ids; or those of the games that the same request made before.
Task<std::vector<GameId>> create_games(SharedByGames& shared, NewGames creation);

/// The same game again as a challenge, with each account moved on by a seat. Under fog a generated
/// world is dealt a new start, since the record shows the old one.
Task<NewGame> plan_rematch(Store& store, FairWorkers& workers, GameRef game, User asker);

}  // namespace hexmarch::server
