#include "game/founding.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/commands.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"
#include "store/turns.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

World make_world(NewGame& request) {
  Setup& setup = request.setup;
  if (const auto* spec = std::get_if<WorldSpec>(&request.map)) {
    setup.map_seed = spec->seed;
    return generate_world(*spec, setup.rules);
  }
  auto& file = std::get<MapFile>(request.map);
  if (!file.holdings) file.holdings = deal_start(file.map, setup.seats, random_seed_number());
  return {std::move(file.map), std::move(*file.holdings)};
}

void require_start_for_each_seat(const Position& start, int seats) {
  const std::vector<Seat> started = seats_still_in(start);
  if (std::ssize(started) == seats && started.back().number == seats) return;
  std::string listed;
  for (const Seat seat : started)
    listed += (listed.empty() ? "" : ", ") + std::to_string(seat.number);
  throw InvalidInput("the game has " + std::to_string(seats) + " seats, but its holdings are for " +
                     (listed.empty() ? "none" : "seats " + listed));
}

StoredMap lay_out_map(NewGame& request) {
  try {
    const World world = make_world(request);
    Setup& setup = request.setup;
    require_start_for_each_seat(starting_position(world.map, setup.rules, world.start),
                                setup.seats);
    const Grid& grid = world.map.grid();
    setup.width = grid.width;
    setup.height = grid.height;
    setup.hexes_to_win = hexes_to_win(world.map, setup.rules);
    return {pack(StoredTerrain{grid.layout, world.map.rows()}), pack(world.start)};
  } catch (const InvalidInput& invalid) {
    throw InvalidJson("map", invalid.what());
  }
}

void seat_invitee(Db& db, Game& game, const Invitee& invitee, std::size_t index) {
  const std::string member = "players[" + std::to_string(index) + "]";
  const User& creator = game.setup->creator;
  const auto user = store::find_user_named(db, invitee.name);
  if (!user) throw InvalidJson(member + ".name", "nobody is called " + invitee.name);
  if (!creator.admin && user->id != creator.id && user->owner != creator.id) {
    throw Refusal(Why::forbidden, "not_allowed",
                  "You may seat only yourself and your own bot accounts, not " + user->name + ".");
  }
  if (game.seat_of(*user) != nobody) throw InvalidJson(member + ".name", "is seated twice");
  if (game.find(invitee.seat) != nullptr) {
    throw InvalidJson(member + ".seat", "is taken, by the computer or an earlier player");
  }
  seat_player(game, invitee.seat, user);
}

void store_new_game(Db& db, NewGame& request, const StoredMap& map) {
  Setup& setup = request.setup;
  if (request.quota && store::count_games_not_over(db, setup.creator.id) >= *request.quota) {
    throw Refusal(Why::conflict, "too_many_games",
                  "You have created " + std::to_string(*request.quota) +
                      " games that are not over. Finish or cancel one first.");
  }
  setup.number = store::add_game(db, setup);
  store::add_map(db, setup.number, map);

  Game empty;
  empty.setup = std::make_shared<const Setup>(setup);
  Game game = empty;
  for (int seat = setup.seats; seat > setup.seats - request.computers; --seat) {
    seat_player(game, Seat{seat}, std::nullopt);
  }
  for (std::size_t index = 0; index < request.players.size(); ++index) {
    seat_invitee(db, game, request.players[index], index);
  }
  store::update_game(db, empty, game);
}

}  // namespace

Task<GameId> found_game(Games& games, NewGame request) {
  Setup& setup = request.setup;
  const StoredMap map = co_await games.workers.run([&] { return lay_out_map(request); });
  setup.id = random_id();
  setup.created_at = games.clock.now();
  co_return co_await games.store.write([&](Db& db) {
    const auto earlier = store::claim_receipt(db, request.receipt, setup.id, setup.created_at);
    if (!earlier) store_new_game(db, request, map);
    return earlier.value_or(setup.id);
  });
}

}  // namespace hexmarch::server
