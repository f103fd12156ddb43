#include "game/creation.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "commanders/accounting.hpp"
#include "game/effort.hpp"
#include "game/guards.hpp"
#include "game/ratings.hpp"
#include "game/schedule.hpp"
#include "game/seating.hpp"
#include "game/turn_state.hpp"
#include "game/worlds.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "maps/review.hpp"
#include "store/admin.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"
#include "store/library.hpp"
#include "store/payouts.hpp"
#include "store/request_keys.hpp"
#include "store/talk.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_games_per_creator = 50;

void require_start_for_each_seat(const Position& start, int seats) {
  const std::vector<Seat> started = seats_still_in(start);
  if (std::ssize(started) == seats && started.back().number == seats) return;
  std::string listed;
  for (const Seat seat : started)
    listed += (listed.empty() ? "" : ", ") + std::to_string(seat.number);
  throw InvalidInput(
      Text("server.games.startForOtherSeats", {{"seats", seats}, {"listed", listed}}));
}

Task<> generate_map(FairWorkers& workers, const User& creator, NewGame& request) {
  const WorldSpec spec = std::get<WorldSpec>(request.map);
  request.setup.map_seed = spec.seed;
  std::optional<World> world;
  try {
    Task<World> generating = generate_for(workers, creator.party(), spec, request.setup.rules);
    world = co_await std::move(generating);
  } catch (const InvalidInput& invalid) {
    throw InvalidJson(request.member + "map", invalid.text());
  }
  const Lease lease =
      co_await workers.lease(Purpose::request, creator.party(), Effort{spec.width} * spec.height);
  co_await lease.run(
      [&] { lay_out_map(request, {std::move(world->map), std::move(world->start)}); });
}

Task<> fetch_library_map(SharedByGames& shared, const User& creator, NewGame& request) {
  const LibraryChoice choice = std::get<LibraryChoice>(request.map);
  Setup& setup = request.setup;
  LibraryMap entry;
  const StoredMap stored = co_await shared.store.read([&](Db& db) {
    entry = store::require_library_map(db, choice.id);
    return store::load_library_map(db, entry);
  });
  const bool deals = choice.deals || entry.seats != setup.seats;
  setup.library_map = entry.id;
  setup.start_supplied = !deals || choice.seed;

  const Lease lease =
      co_await shared.workers.lease(Purpose::request, creator.party(),
                                    effort_of_map_work(Effort{4} * entry.width * entry.height));
  co_await lease.run([&] {
    MapFile file{*unpack_map(stored.terrain), unpack<std::vector<Holding>>(stored.start)};
    try {
      if (deals && setup.rules.has_war) {
        file.holdings = maps::deal_again(file.map, *file.holdings, setup.seats,
                                         choice.seed.value_or(random_seed_number()));
      }
    } catch (const InvalidInput& invalid) {
      throw InvalidJson(request.member + "map", invalid.text());
    }
    lay_out_map(request, std::move(file));
  });
}

/// Even one who has just been banned is seated, or a round would wait for this game for ever.
void seat_arranged(Db& db, Game& game, const Invitee& invitee) {
  Player& player = seat_player(game, invitee.seat, store::find_user(db, *invitee.arranged));
  player.assigned = true;
  player.setup = invitee.setup;
  bring_commander(db, game, player);
}

void seat_invitee(Db& db, Game& game, const Invitee& invitee) {
  if (invitee.arranged) return seat_arranged(db, game, invitee);
  const User& creator = game.setup->creator;
  const auto user = store::find_user_named(db, invitee.name);
  const std::string name_member = invitee.member + (invitee.challenged ? "" : ".name");
  if (!user || user->deactivated) {
    if (game.setup->rematch_of) return;
    throw InvalidJson(name_member, Text("server.accounts.unknownName", {{"name", invitee.name}}));
  }
  const bool is_own = user->id == creator.id || user->owner == creator.id;
  if (!invitee.challenged && !is_own && !creator.admin) {
    throw Refusal(HttpStatus::forbidden, "not_allowed",
                  Text("server.games.seatOnlyYourself", {{"name", user->name}}));
  }
  if (game.seat_of(*user) != nobody)
    throw InvalidJson(name_member, Text("server.games.seatedTwice"));
  if (game.find(invitee.seat) != nullptr) {
    throw InvalidJson(invitee.member + ".seat", Text("server.games.seatAlreadyGiven"));
  }
  if (game.is_full())
    throw InvalidJson(invitee.member, Text("server.games.noSeatLeft", {{"name", user->name}}));
  const Seat seat = invitee.seat == nobody ? first_free_seat(game) : invitee.seat;
  Player& player = seat_player(game, seat, user);
  player.invited = invitee.challenged && !is_own;
  player.assigned = !invitee.challenged && !is_own;
  player.setup = invitee.setup;
  bring_commander(db, game, player);
}

struct CreatedGame {
  Change change;
  Callbacks once_stored;
};

CreatedGame store_new_game(Db& db, const GameListeners& listeners, NewGame& request) {
  Setup& setup = request.setup;
  setup.number = store::add_game(db, setup);
  store::add_map(db, setup.number, std::get<StoredMap>(request.map));
  if (request.source) {
    require_not_rolled_back(db, *request.source);
    store::copy_turns_through(db, request.source->setup->number, setup.number, setup.origin->turn);
  }

  Game empty;
  empty.setup = std::make_shared<const Setup>(setup);
  Change change{.game = empty, .now = setup.created_at};
  Game& game = change.game;
  reconsider_rating(game);
  for (const Seat seat : request.computers) seat_player(game, seat, std::nullopt);
  for (const Invitee& invitee : request.players) seat_invitee(db, game, invitee);
  if (request.source) {
    for (const Player& earlier : request.source->players)
      game.at(earlier.seat).setup = earlier.setup;
  }
  if (request.creators_setup) {
    const Seat seat = game.seat_of(setup.creator);
    if (seat == nobody)
      throw InvalidJson(request.member + "setup", Text("server.games.setupWithoutSeat"));
    game.at(seat).setup = *request.creators_setup;
  }
  count_as_present(change, setup.creator);

  // A challenge to one who blocks the creator looks like any other, and is never seen.
  std::vector<Seat> challenged = game.seats_where([&](const Player& one) {
    return one.invited && !store::has_blocked(db, one.account->id, setup.creator.id);
  });
  if (!challenged.empty()) change.announce(GameEvent::Kind::challenge, std::move(challenged));
  if (step_due(game, change.now) != Step::start) {
    for (const Player& player : game.players) {
      if (!player.account || player.invited || player.account->party() == setup.creator.party())
        continue;
      change.tell(*player.account, AccountEvent::Kind::seat_assigned);
    }
  }
  if (setup.creator.admin) {
    store::audit(db, {change.now, setup.creator, "create_game", setup.id, setup.name});
  }
  store::update_game(db, empty, game);
  account_for_change(db, empty, game, change.now);
  if (request.on_stored) request.on_stored(db, setup.id);
  Callbacks once_stored = listeners.record(db, empty, change);
  return {std::move(change), std::move(once_stored)};
}

/// The ids, one after another, of what this request has made already.
std::optional<std::string> find_earlier(Db& db, const NewGames& creation, Instant now) {
  if (const auto& quest = creation.games.front().setup.quest) {
    const auto under_way = store::find_quests_under_way(db, creation.creator.id);
    return under_way.contains(*quest) ? std::optional(under_way.at(*quest)) : std::nullopt;
  }
  if (const auto first = creation.games.front().setup.rematch_of) {
    return store::find_rematch(db, *first);
  }
  std::string ids;
  for (const NewGame& game : creation.games) ids += game.setup.id;
  return store::claim_request_key(db, creation.request_key, ids, now);
}

void require_within_quota(Db& db, const NewGames& creation) {
  if (!creation.has_quota) return;
  if (store::count_games_not_over(db, creation.creator.id) >= max_games_per_creator) {
    throw Refusal(HttpStatus::conflict, "too_many_games", Text("server.games.tooManyCreated"));
  }
  if (store::count_hexes_not_over(db, creation.creator.party()) +
          hexes_of(creation.games.front().setup) >
      max_hexes_per_creator) {
    throw Refusal(HttpStatus::conflict, "too_many_games", Text("server.games.tooManyHexes"));
  }
}

}  // namespace

Setup plain_copy_of(const Setup& setup) {
  Setup copy = setup;
  copy.rematch_of.reset();
  copy.origin.reset();
  copy.arrangement.reset();
  copy.recorded_names.reset();
  return copy;
}

bool has_players_start(const MapFile& file) {
  const auto is_players = [](const Holding& held) { return held.owner != nobody; };
  return file.holdings && std::ranges::any_of(*file.holdings, is_players);
}

void lay_out_map(NewGame& request, MapFile file) {
  Setup& setup = request.setup;
  try {
    validate_map_for_expansions(file.map, setup.rules);
    if (!setup.rules.has_war) {
      file.holdings.emplace();
    } else if (!has_players_start(file)) {
      file.holdings = maps::deal_again(file.map, file.holdings.value_or(std::vector<Holding>{}),
                                       setup.seats, random_seed_number());
    }
    require_start_for_each_seat(
        starting_position(file.map, setup.rules, *file.holdings, setup.seats), setup.seats);
  } catch (const InvalidInput& invalid) {
    throw InvalidJson(request.member + "map", invalid.text());
  }
  const Grid& grid = file.map.grid();
  setup.width = grid.width;
  setup.height = grid.height;
  setup.hexes_to_win = hexes_to_win(file.map, setup.rules);
  request.map = StoredMap{pack(StoredTerrain::of(file.map)), pack(*file.holdings)};
}

Task<std::vector<GameId>> create_games(SharedByGames& shared, NewGames creation) {
  for (NewGame& request : creation.games) {
    if (std::holds_alternative<WorldSpec>(request.map)) {
      co_await generate_map(shared.workers, creation.creator, request);
    } else if (std::holds_alternative<LibraryChoice>(request.map)) {
      co_await fetch_library_map(shared, creation.creator, request);
    }
    request.setup.id = random_id();
    request.setup.creator = creation.creator;
  }
  const Instant now = shared.clock.now();
  std::vector<CreatedGame> created;
  const std::optional<std::string> earlier = co_await shared.store.write([&](Db& db) {
    if (auto ids = find_earlier(db, creation, now)) return ids;
    require_within_quota(db, creation);
    for (NewGame& request : creation.games) {
      request.setup.created_at = now;
      created.push_back(store_new_game(db, shared.listeners, request));
    }
    return std::optional<std::string>();
  });

  std::vector<GameId> ids;
  for (const NewGame& request : creation.games) {
    const GameId& id = request.setup.id;
    ids.push_back(earlier ? earlier->substr(ids.size() * id.size(), id.size()) : id);
  }
  for (const auto& [change, once_stored] : created) {
    for (const GameEvent& event : change.events) shared.listeners.publish(change.game, event);
    once_stored();
  }
  co_return ids;
}

Task<NewGame> plan_rematch(Store& store, FairWorkers& workers, GameRef game, User asker) {
  require_seat(*game, asker);
  require_finished(*game);
  NewGame rematch{.setup = plain_copy_of(*game->setup)};
  Setup& setup = rematch.setup;
  const StoredMap stored =
      co_await store.read([&](Db& db) { return store::load_map(db, setup.number); });
  rematch.map = stored;
  setup.start_supplied = !(setup.rules.fog && setup.map_seed);
  if (!setup.start_supplied) {
    const Lease lease = co_await workers.lease(Purpose::request, asker.party(),
                                               effort_of_map_work(effort_of_turn(setup)));
    co_await lease.run([&] {
      const MapRef map = unpack_map(stored.terrain);
      const auto old_start = unpack<std::vector<Holding>>(stored.start);
      lay_out_map(rematch,
                  {*map, maps::deal_again(*map, old_start, setup.seats, random_seed_number())});
    });
  }
  setup.rematch_of = setup.number;
  setup.rules.version = rules_version;
  setup.terms.starts_at.reset();

  const std::vector<Seat> seats = game->seats_where(&Player::has_account);
  for (const Player& player : game->players) {
    if (player.account) {
      const Seat next = seats[(rematch.players.size() + 1) % seats.size()];
      rematch.players.push_back({next, player.account->name, true, "players", player.setup});
    } else {
      rematch.computers.push_back(player.seat);
    }
  }
  co_return rematch;
}

}  // namespace hexmarch::server
