#include "game/turns.hpp"

#include "base/crypto.hpp"
#include "game/absence.hpp"
#include "game/advice.hpp"
#include "game/alerts.hpp"
#include "game/commander_seats.hpp"
#include "game/commands.hpp"
#include "game/ratings.hpp"
#include "game/schedule.hpp"
#include "game/seating.hpp"
#include "hexmarch/record.hpp"
#include "store/codec.hpp"

namespace hexmarch::server {
namespace {

void finish(Change& change, Result result) {
  Game& game = change.game;
  end_game(change, Status::finished);
  game.result = std::move(result);
  reconsider_rating_at_end(game);
  if (game.rated)
    change.writes.emplace_back(
        [&game, now = change.now](Db& db) { settle_ratings(db, game, now); });
  change.announce(GameEvent::Kind::finished);
}

Result result_of_choice(const Game& game, const Map& map, const Position& position, Ending ending) {
  const Ruleset& rules = game.setup->rules;
  return ending == Ending::draw ? end_in_draw(map, rules, position)
                                : end_on_standings(map, rules, position, ending);
}

/// `plans` are the seat's, or null if it has none.
OrderList plan_for(const Game& game, const Situation& at, OnMiss manner,
                   const Plans* plans = nullptr) {
  if (plans != nullptr && manner != OnMiss::defend) return plan_by_plans(at, *plans);
  if (manner != OnMiss::bot) return plan_defence(at);
  return plan_as_computer(at, game.setup->skill, game.character_of(at.seat));
}

/// Without war all see each other's lists, so the computer plans round those that there are.
OrderList plan_beside(Game& game, const Situation& at, const std::map<Seat, OrderList>& lists,
                      OnMiss manner) {
  if (manner == OnMiss::defend) return {};
  game.helped = true;
  return plan_for(game, at.beside(lists), OnMiss::bot);
}

/// `planned` has the lists of the computer's lower seats, in a game without war.
OrderList open_turn_as_computer(Change& change, Seat seat, TruceBook& truces,
                                std::map<Seat, OrderList>& planned) {
  return with_situation(change.game, *change.state, seat, [&](const Situation& at) {
    if (!at.rules.has_war) {
      OrderList list = plan_beside(change.game, at, planned, OnMiss::bot);
      planned[seat] = list;
      return list;
    }
    const std::vector<Seat> spared = negotiate_as_computer(change, at, truces);
    return plan_for(change.game, at.keeping(spared), OnMiss::bot);
  });
}

/// Gives each seat its empty list, or the computer's plan.
void reset_seats(Change& change, const std::vector<Standing>& standings, TruceBook& truces) {
  Game& game = change.game;
  const bool is_first = game.turn.number == 1 && game.rollbacks == 0;
  std::map<Seat, OrderList> planned;
  for (const Standing& standing : standings) {
    Player& player = game.at(standing.seat);
    const bool is_computer = !player.account && !player.out;
    // A new turn takes a new revision, so that an If-Match from the last cannot pass.
    const Revision revision = player.submission.revision + (is_first ? 0 : 1);
    player.submission = {.revision = revision, .saved = is_computer, .ready = is_computer};
    player.stand_in = player.stand_in && !player.out;
    player.draw = false;
    player.computer_draws = computer_agrees_to_draw(standing);

    StoredOrders orders{.submission = player.submission};
    if (is_computer)
      orders.list = pack(open_turn_as_computer(change, player.seat, truces, planned));
    store_orders(change, player.seat, std::move(orders));
  }
}

std::optional<Seed> fresh_secret_seed(const Game& game) {
  return has_secrets(game.setup->rules) ? std::optional(random_seed()) : std::nullopt;
}

/// Stores a position and, unless the game is over, opens its turn.
void store_and_open_turn(Change& change, MapRef map, Position position,
                         std::map<Seat, Memory> memories, const std::optional<Seed>& secret_seed,
                         TruceBook truces) {
  Game& game = change.game;
  const std::vector<Standing> standings = standings_of(*map, game.setup->rules, position);
  game.turn = position.turn;
  StoredOpening opening{
      .turn = game.turn, .position = pack(position), .standings = pack(standings)};

  if (!game.is_over()) {
    opening.seed = random_seed();
    game.seed_hash = sha256_of_bytes(opening.seed->bytes);
    opening.secret_seed = secret_seed;
    if (secret_seed) game.secret_seed_hash = sha256_of_bytes(secret_seed->bytes);
    for (const auto& [seat, memory] : memories) opening.memories[seat] = pack(memory);
    change.state = make_turn_state(game, std::move(map), std::move(position), std::move(memories),
                                   game.seats_where(&Player::has_account));
    reset_seats(change, standings, truces);
    change.announce(GameEvent::Kind::turn);
  }
  change.writes.emplace_back([number = game.setup->number, opening = std::move(opening)](Db& db) {
    store::open_turn(db, number, opening);
  });
}

/// Forgets the state's turn and all after it, and opens it with fresh dice.
void open_turn_anew(Change& change, const TurnState& state, TruceBook truces) {
  change.writes.emplace_back([number = change.game.setup->number, turn = state.position.turn](
                                 Db& db) { store::erase_turns_from(db, number, turn); });
  store_and_open_turn(change, state.map, state.position, state.memories,
                      fresh_secret_seed(change.game), std::move(truces));
}

/// What is played for a seat with no list is stored like a list, since the record must hold it.
TurnOrders collect_orders(Change& change, const TurnState& state, const HandedIn& handed_in) {
  const Game& game = change.game;
  const auto& [lists, plans, truces] = handed_in;
  TurnOrders orders;
  for (const Player& player : change.game.players) {
    if (player.out) continue;
    if (player.resigned) {
      orders.resignations.insert(player.seat);
    } else if (lists.contains(player.seat)) {
      orders.lists[player.seat] = unpack<OrderList>(lists.at(player.seat));
      note_own_turn(change, player, orders.lists[player.seat]);
    } else if (const OnMiss cover = action_on_miss(player, change.now); cover != OnMiss::nothing) {
      OrderList& list = orders.lists[player.seat];
      const Plans* own = plans.contains(player.seat) ? &plans.at(player.seat) : nullptr;
      const std::vector<Seat> spared = seats_spared_by(player.seat, game, truces.recent);
      list = with_situation(game, state, player.seat, [&](const Situation& at) {
        return plan_for(game, at.keeping(spared), cover, own);
      });
      store_orders(change, player.seat, {player.submission, pack(list), true});
    }
  }
  return orders;
}

/// The same without war. The computer plans again if a player has since built where it meant to.
TurnOrders collect_orders_without_war(Change& change, const TurnState& state,
                                      const HandedIn& handed_in) {
  TurnOrders orders;
  for (const Player& player : change.game.players) {
    if (player.resigned) {
      orders.resignations.insert(player.seat);
    } else if (const auto list = handed_in.lists.find(player.seat); list != handed_in.lists.end()) {
      orders.lists[player.seat] = unpack<OrderList>(list->second);
      note_own_turn(change, player, orders.lists[player.seat]);
    }
  }
  for (const Player& player : change.game.players) {
    const bool has_list = orders.lists.contains(player.seat);
    const OnMiss cover = action_on_miss(player, change.now);
    if (player.resigned || (has_list && player.account) || cover == OnMiss::nothing) continue;
    with_situation(change.game, state, player.seat, [&](const Situation& at) {
      if (has_list && !clashes_with_saved_lists(at.beside(orders.lists), orders.lists.at(at.seat)))
        return;
      OrderList list = plan_beside(change.game, at, orders.lists, cover);
      store_orders(change, player.seat, {player.submission, pack(list), !has_list});
      orders.lists[player.seat] = std::move(list);
    });
  }
  return orders;
}

/// The turn in which an ending was chosen only puts out those who had resigned. The record must
/// show that no list was played.
TurnOrders collect_resignations(Change& change) {
  TurnOrders orders;
  for (const Player& player : change.game.players) {
    if (player.out) continue;
    if (player.resigned) orders.resignations.insert(player.seat);
    store_orders(change, player.seat, {.submission = {.revision = player.submission.revision}});
  }
  return orders;
}

std::map<Seat, Memory> remember_turn(const Game& game, const TurnState& state,
                                     const Outcome& outcome) {
  std::map<Seat, Memory> memories;
  if (!game.has_fog()) return memories;
  memories = state.memories;
  for (const Player& player : game.players) {
    Memory& memory = memories[player.seat];
    memory = remember(*state.map, game.setup->rules, state.position, outcome.position,
                      outcome.report, player.seat, memory);
  }
  return memories;
}

void close_played_turn(Change& change, const TurnOrders& orders, const Outcome& outcome) {
  StoredClosing closing = pack_closing(change.game.turn, change.now, orders, outcome);
  change.writes.emplace_back([number = change.game.setup->number, closing = std::move(closing)](
                                 Db& db) { store::close_turn(db, number, closing); });
}

}  // namespace

StoredClosing pack_closing(Turn turn, Instant now, const TurnOrders& orders,
                           const Outcome& outcome) {
  StoredClosing closing{
      .turn = turn,
      .resolved_at = now,
      .reached_hash = hash_position(outcome.position, sha256_of_bytes),
      .resignations = pack(std::vector(orders.resignations.begin(), orders.resignations.end())),
      .report = pack(outcome.report),
  };
  if (!outcome.report.snapshots.empty()) closing.snapshots = pack(outcome.report.snapshots);
  return closing;
}

void start_game(Change& change, const StoredMap& stored) {
  const MapRef map = unpack_map(stored.terrain);
  const auto start = unpack<std::vector<Holding>>(stored.start);
  if (change.game.setup->terms.anonymous) shuffle_accounts(change.game);
  change.game.status = Status::running;
  change.game.roll_call_ends.reset();
  change.announce(GameEvent::Kind::started);

  const Setup& setup = *change.game.setup;
  const std::optional<Seed> secret_seed = fresh_secret_seed(change.game);
  Position position = starting_position(*map, setup.rules, start, setup.seats);
  start_expansions(*map, setup.rules, secret_seed, position, change.game.setups());
  if (secret_seed)
    change.writes.emplace_back([number = setup.number, seed = *secret_seed](Db& db) {
      store::save_start_secret_seed(db, number, seed);
    });
  store_and_open_turn(change, map, std::move(position), {}, secret_seed, {});
}

void play_turn(Change& change, const TurnState& state, const TurnSeeds& seeds, HandedIn handed_in) {
  Game& game = change.game;
  const Map& map = *state.map;
  const Ruleset& rules = game.setup->rules;
  const std::optional<Ending> chosen =
      do_resignations_end_it(game) ? std::nullopt : chosen_ending(game, change.now);
  const auto collect = rules.has_war ? collect_orders : collect_orders_without_war;
  const TurnOrders orders =
      chosen ? collect_resignations(change) : collect(change, state, handed_in);
  if (!chosen) take_attendance(change);
  Outcome outcome = resolve(map, rules, state.position, orders, seeds.seed, seeds.secret_seed);

  close_played_turn(change, orders, outcome);
  close_truces_of_turn(change, state, orders, handed_in.truces);
  for (const Seat seat : outcome.report.out) game.at(seat).out = true;
  if (outcome.result && (!chosen || outranks_choice(outcome.result->reason))) {
    finish(change, *outcome.result);
  } else if (is_abandoned(game)) {
    finish(change, end_on_standings(map, rules, outcome.position, Ending::abandoned));
  } else if (chosen) {
    finish(change, result_of_choice(game, map, outcome.position, *chosen));
  }
  auto memories = remember_turn(game, state, outcome);
  store_and_open_turn(change, state.map, std::move(outcome.position), std::move(memories),
                      seeds.secret_seed, std::move(handed_in.truces));
  if (change.state) {
    change.alerts =
        std::make_shared<const TurnAlerts>(find_alerts(game, state, outcome.report, *change.state));
  }
}

void end_by_choice(Change& change, const TurnState& state) {
  const Ending ending = *chosen_ending(change.game, change.now);
  finish(change, result_of_choice(change.game, *state.map, state.position, ending));
}

void reopen_turn(Change& change, const TurnState& state, const std::map<Seat, Revision>& revisions,
                 const std::vector<DueTurn>& erased, TruceBook truces) {
  Game& game = change.game;
  forget_attendance(game, erased);
  ++game.rollbacks;
  for (const Career& career : state.position.careers) {
    Player& player = game.at(career.seat);
    player.out = career.out_on.has_value();
    player.resigned = player.resigned && player.out;
    player.votes = {};
    player.submission.revision = revisions.at(career.seat);
    if (player.account && !player.account->deactivated) mark_as_back(change, player);
  }
  change.announce(GameEvent::Kind::rolled_back);
  open_turn_anew(change, state, std::move(truces));
}

void start_game_from(Change& change, const TurnState& state, TruceBook truces) {
  Game& game = change.game;
  game.status = Status::running;
  for (const Career& career : state.position.careers)
    game.at(career.seat).out = career.out_on.has_value();
  change.announce(GameEvent::Kind::started);
  open_turn_anew(change, state, std::move(truces));
  for (const Seat seat : game.seats_where(&Player::has_account))
    mark_earlier_turns_seen(change, seat);
}

}  // namespace hexmarch::server
