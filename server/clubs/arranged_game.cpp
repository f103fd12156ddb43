#include "clubs/arranged_game.hpp"

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "game/worlds.hpp"

namespace hexmarch::server {
namespace {

/// The last attempt is on a roomy continent, on which any seed gives a world.
constexpr int attempts_at_world = 3;

WorldSpec world_for(const ArrangedGame& wanted, int seats, int attempt) {
  WorldSpec spec = wanted.settings.world;
  if (attempt == attempts_at_world)
    spec = {.width = 28 + (4 * seats),
            .height = 20 + (3 * seats),
            .natives = spec.natives,
            .empires = 1};
  spec.players = seats;
  spec.seed = random_seed_number();
  return spec;
}

NewGames creation_of(const ArrangedGame& wanted, int attempt) {
  const GameSettings& settings = wanted.settings;
  const int seats = static_cast<int>(wanted.players.size()) + (wanted.computer ? 1 : 0);
  NewGame game{.setup = {.name = first_characters(wanted.name, max_title_length),
                         .seats = seats,
                         .turn_length = settings.turn_length,
                         .rules = settings.rules,
                         .terms = settings.terms,
                         .arrangement = wanted.arrangement},
               .map = world_for(wanted, seats, attempt),
               .on_stored = wanted.claim};
  for (const auto& [user, setup] : wanted.players) {
    const Seat seat{static_cast<int>(game.players.size()) + 1};
    game.players.push_back({.seat = seat, .setup = setup, .arranged = user});
  }
  if (wanted.computer) {
    game.setup.skill = *wanted.computer;
    game.computers.push_back(Seat{seats});
  }
  return {.creator = {.id = std::string(server_user_id)}, .games = {std::move(game)}};
}

}  // namespace

Task<bool> make_arranged_game(Games& games, const ArrangedGame& wanted) {
  for (int attempt = 1;; ++attempt) {
    try {
      NewGames creation = creation_of(wanted, attempt);
      co_await games.create(std::move(creation));
      co_return true;
    } catch (const NoLongerWanted&) {
      co_return false;
    } catch (const InvalidJson&) {
      if (attempt == attempts_at_world) throw;
    }
  }
}

Task<> try_world_of(FairWorkers& workers, const User& user, GameSettings settings, int seats) {
  settings.world.players = seats;
  try {
    Task<World> generating = generate_for(workers, user.party(), settings.world, settings.rules);
    co_await std::move(generating);
  } catch (const InvalidInput& invalid) {
    throw InvalidJson("game.map", invalid.text());
  }
}

}  // namespace hexmarch::server
