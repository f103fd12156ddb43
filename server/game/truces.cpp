#include "game/truces.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/absence.hpp"
#include "game/effort.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"
#include "game/truce_steps.hpp"
#include "game/turn_reader.hpp"
#include "store/leased_read.hpp"
#include "store/truces.hpp"

namespace hexmarch::server {
namespace {

constexpr int most_offers_in_turn = 5;
constexpr int most_truces_listed = 500;

void require_may_offer(const Game& game, const User& user, const Truce& offer) {
  require_active_seat(game, user);
  require_under_way(game);
  require_war(game);
  if (game.setup->terms.talk == Talk::none)
    throw Refusal(HttpStatus::forbidden, "no_talk", Text("server.truces.noTalk"));
  if (game.setup->rules.allied(offer.proposer, offer.partner))
    throw InvalidInput(Text("server.games.notARival", {{"seat", offer.partner}}));
  if (!game.find(offer.partner)->plays_on())
    throw Refusal(HttpStatus::conflict, "out_of_game", Text("server.games.seatIsOut"));
}

void require_no_other(const Game& game, const std::vector<Truce>& recent, const Truce& offer) {
  int made = 0;
  for (const Truce& other : recent) {
    const bool is_own_of_turn = other.proposer == offer.proposer && other.offered_in == game.turn;
    made += is_own_of_turn ? 1 : 0;
    if (!other.joins(offer.proposer) || !other.joins(offer.partner)) continue;
    if (other.is_in_force(game))
      throw Refusal(HttpStatus::conflict, "truce_exists", Text("server.truces.inForce"));
    if (other.is_open(game))
      throw Refusal(HttpStatus::conflict, "truce_exists", Text("server.truces.offerOpen"));
    if (is_own_of_turn)
      throw Refusal(HttpStatus::conflict, "too_many_offers", Text("server.truces.onceATurn"));
  }
  if (made < most_offers_in_turn) return;
  throw Refusal(HttpStatus::conflict, "too_many_offers",
                Text("server.truces.tooMany", {{"most", most_offers_in_turn}}));
}

/// Under fog, a player who is out learns nothing new of its teammates.
std::vector<Seat> seats_seen_by(const Game& game, Seat viewer) {
  if (viewer == nobody) return {};
  return game.has_fog() && game.find(viewer)->out ? std::vector{viewer} : game.side_of(viewer);
}

void announce_truce(Change& change, const Truce& truce) {
  const Game& game = change.game;
  if (truce.state == TruceState::agreed && !game.has_fog())
    return change.announce(GameEvent::Kind::truces);
  change.announce(GameEvent::Kind::truces, game.seats_where([&](const Player& one) {
    return std::ranges::any_of(seats_seen_by(game, one.seat),
                               [&](Seat seat) { return truce.joins(seat); });
  }));
}

/// The game may have moved on while the request waited.
void require_same_seat(const Game& game, const User& user, Seat seat) {
  if (require_active_seat(game, user) == seat) return;
  throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.truces.notYours"));
}

[[noreturn]] void refuse_closed_offer() {
  throw Refusal(HttpStatus::conflict, "offer_closed", Text("server.truces.offerClosed"));
}

}  // namespace

Task<std::vector<Truce>> Truces::list(const Lease& lease, GameRef game, Seat viewer) {
  if (game->turn == Turn{}) co_return std::vector<Truce>{};
  co_return co_await read_under(store_, lease, [&](Db& db) {
    return store::list_truces(db, game->setup->number, seats_seen_by(*game, viewer),
                              !game->has_fog(), most_truces_listed);
  });
}

Task<std::vector<Seat>> Truces::spared_by(GameRef game, Seat seat) {
  co_return co_await store_.read([&](Db& db) {
    return seats_spared_by(seat, *game,
                           store::load_recent_truces(db, game->setup->number, game->turn));
  });
}

Task<bool> Truces::ask_computer(GameRef game, const User& user, const Truce& offer) {
  const Lease lease =
      co_await workers_.lease(Purpose::request, user.party(), effort_of_turn(*game->setup));
  const SeatView view = co_await turns_.view_of_turn(lease, game, game->turn, offer.partner);
  const TruceBook book = co_await read_under(
      store_, lease, [&](Db& db) { return load_truce_book(db, *game, game->turn); });
  co_return co_await lease.run(
      [&] { return does_computer_accept(*game, view.situation(), book, offer); });
}

Task<TruceInGame> Truces::offer(GameRef game, const User& user, Seat partner, int turns) {
  const GameNumber number = game->setup->number;
  Truce truce{random_id(), require_seat(*game, user), partner, turns};
  require_may_offer(*game, user, truce);
  const auto recent = co_await store_.read(
      [&](Db& db) { return store::load_recent_truces(db, number, game->turn); });
  for (const Truce& same : recent) {
    if (same.proposer == truce.proposer && same.partner == partner && same.turns == turns &&
        same.offered_in == game->turn && same.state != TruceState::withdrawn)
      co_return TruceInGame{game, same};
  }
  require_no_other(*game, recent, truce);
  std::optional<bool> answer;
  if (!game->find(partner)->account) answer = co_await ask_computer(game, user, truce);

  const GameRef after = co_await games_.change(game->setup->id, [&](Change& change) {
    require_same_seat(change.game, user, truce.proposer);
    require_may_offer(change.game, user, truce);
    truce.offered_in = change.game.turn;
    Player& other = change.game.at(partner);
    if (other.account) {
      change.truce_news.push_back({TruceNews::Kind::offered, truce.proposer, partner, turns});
    } else if (answer == true) {
      truce.agree(change.game.turn);
      drop_orders(change, other, true);  // It plans again when the turn is resolved.
    } else if (answer) {
      truce.state = TruceState::declined;
    }
    announce_truce(change, truce);
    change.writes.emplace_back([&](Db& db) {
      require_no_other(change.game, store::load_recent_truces(db, number, change.game.turn), truce);
      store::save_truce(db, number, truce);
    });
  });
  co_return TruceInGame{after, truce};
}

Task<TruceInGame> Truces::settle(GameRef game, const User& user, std::string id,
                                 TruceState outcome) {
  const GameNumber number = game->setup->number;
  const Seat seat = require_seat(*game, user);
  const auto found =
      co_await store_.read([&](Db& db) { return store::find_truce(db, number, id); });
  if (!found || !found->joins(seat))
    throw Refusal(HttpStatus::not_found, "no_such_truce", Text("server.truces.unknown"));
  Truce truce = *found;
  if (seat != (outcome == TruceState::withdrawn ? truce.proposer : truce.partner))
    throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.truces.notYours"));
  if (truce.state == outcome) co_return TruceInGame{game, truce};

  const GameRef after = co_await games_.change(game->setup->id, [&](Change& change) {
    require_same_seat(change.game, user, seat);
    if (!truce.is_open(change.game)) refuse_closed_offer();
    truce.state = outcome;
    if (outcome == TruceState::agreed) truce.agree(change.game.turn);
    if (outcome != TruceState::withdrawn) {
      const auto kind = truce.first_turn ? TruceNews::Kind::agreed : TruceNews::Kind::declined;
      change.truce_news.push_back({kind, seat, truce.proposer, truce.turns});
    }
    announce_truce(change, truce);
    change.writes.emplace_back([&](Db& db) {
      const auto stored = store::find_truce(db, number, id);
      if (!stored || stored->state != TruceState::offered) refuse_closed_offer();
      store::save_truce(db, number, truce);
    });
  });
  co_return TruceInGame{after, truce};
}

}  // namespace hexmarch::server
