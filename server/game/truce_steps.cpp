#include "game/truce_steps.hpp"

#include "base/crypto.hpp"
#include "hexmarch/truce.hpp"
#include "store/truces.hpp"

namespace hexmarch::server {
namespace {

bool has_computer(const Game& game) {
  return !std::ranges::all_of(game.players, &Player::has_account);
}

void store_truce(Change& change, const Truce& truce) {
  change.writes.emplace_back([number = change.game.setup->number, truce](Db& db) {
    store::save_truce(db, number, truce);
  });
}

std::vector<Betrayal> betrayals_known_to(Seat seat, const Game& game, const TruceBook& book) {
  const Ruleset& rules = game.setup->rules;
  std::vector<Betrayal> known = book.betrayals;
  std::erase_if(known, [&](const Betrayal& one) {
    return rules.fog && !rules.allied(seat, one.by) && !rules.allied(seat, one.victim);
  });
  return known;
}

void note_breach(Change& change, Truce& truce, Seat breaker, Hex hex, TruceBook& book) {
  const Betrayal betrayal{breaker, truce.other_than(breaker)};
  truce.broken_in = change.game.turn;
  (breaker == truce.proposer ? truce.proposer_attacked : truce.partner_attacked) = hex.index;
  if (std::ranges::count(book.betrayals, betrayal) == 0) book.betrayals.push_back(betrayal);
  change.truce_news.push_back({TruceNews::Kind::broken, breaker, betrayal.victim});
  store_truce(change, truce);
}

/// Those to whom an offer would come to nothing, or too soon after the last.
std::vector<Seat> seats_not_to_ask(const Game& game, Seat seat, const TruceBook& book) {
  std::vector<Seat> seats =
      game.seats_where([](const Player& one) { return one.stand_in || !one.plays_on(); });
  for (const Truce& truce : book.recent) {
    if (truce.joins(seat) && (truce.state != TruceState::agreed || truce.broken_in))
      seats.push_back(truce.other_than(seat));
  }
  return seats;
}

}  // namespace

TruceBook load_truce_book(Db& db, const Game& game, Turn turn) {
  const GameNumber number = game.setup->number;
  TruceBook book{store::load_recent_truces(db, number, turn)};
  if (has_computer(game)) book.betrayals = store::load_betrayals(db, number, turn);
  return book;
}

TruceBook load_truce_book_before(Db& db, const Game& game, Turn turn) {
  TruceBook book = load_truce_book(db, game, turn);
  std::erase_if(book.recent,
                [&](const Truce& truce) { return truce.first_turn.value_or(turn) >= turn; });
  for (Truce& truce : book.recent) {
    if (truce.broken_in >= turn) truce.broken_in.reset();
  }
  return book;
}

void close_truces_of_turn(Change& change, const TurnState& state, const TurnOrders& orders,
                          TruceBook& book) {
  const Game& game = change.game;
  std::vector<Truce*> in_force;
  for (Truce& truce : book.recent) {
    if (truce.is_in_force(game)) in_force.push_back(&truce);
  }
  for (const auto& [seat, list] : orders.lists) {
    std::vector<Seat> partners;
    for (const Truce* truce : in_force) {
      if (truce->joins(seat)) partners.push_back(truce->other_than(seat));
    }
    if (partners.empty()) continue;
    const auto breaches = with_situation(game, state, seat, [&](const Situation& at) {
      return find_breaches(at.keeping(partners), list, state.position.owners);
    });
    for (Truce* truce : in_force) {
      const auto first = std::ranges::find(breaches, truce->other_than(seat), &Breach::victim);
      if (truce->joins(seat) && first != breaches.end())
        note_breach(change, *truce, seat, first->hex, book);
    }
  }

  const Turn oldest{game.turn.next().number - Truce::turns_remembered};
  if (std::erase_if(book.recent, [&](const Truce& one) { return one.last_turn() < oldest; }) == 0)
    return;
  change.writes.emplace_back([number = game.setup->number, oldest](Db& db) {
    store::drop_offers_before(db, number, oldest);
  });
}

bool does_computer_accept(const Game& game, const Situation& at, const TruceBook& book,
                          const Truce& offer) {
  const std::vector<Seat> spared = seats_spared_by(at.seat, game, book.recent);
  const std::vector<Betrayal> known = betrayals_known_to(at.seat, game, book);
  return Diplomat(at.keeping(spared), game.character_of(at.seat), known)
      .accepts(offer.proposer, offer.turns);
}

std::vector<Seat> negotiate_as_computer(Change& change, const Situation& at, TruceBook& book) {
  const Game& game = change.game;
  if (game.setup->terms.talk == Talk::none) return {};
  for (Truce& offer : book.recent) {
    if (!offer.is_open(game) || offer.partner != at.seat) continue;
    if (does_computer_accept(game, at, book, offer)) {
      offer.agree(game.turn);
    } else {
      offer.state = TruceState::declined;
    }
    store_truce(change, offer);
  }

  std::vector<Seat> spared = seats_spared_by(at.seat, game, book.recent);
  const std::vector<Betrayal> known = betrayals_known_to(at.seat, game, book);
  const Diplomat diplomat(at.keeping(spared), game.character_of(at.seat), known);
  Dice dice(random_seed_number());
  std::vector<Seat> betrayed;
  for (const Truce& truce : book.recent) {
    const bool is_older = truce.is_in_force(game) && truce.first_turn < game.turn;
    if (is_older && truce.joins(at.seat) && diplomat.betrays(truce.other_than(at.seat), dice))
      betrayed.push_back(truce.other_than(at.seat));
  }
  if (const auto offer = diplomat.offer(dice, seats_not_to_ask(game, at.seat, book))) {
    book.recent.push_back({.id = random_id(),
                           .proposer = at.seat,
                           .partner = offer->to,
                           .turns = offer->turns,
                           .offered_in = game.turn});
    store_truce(change, book.recent.back());
    spared.push_back(offer->to);
  }
  std::erase_if(spared, [&](Seat seat) { return std::ranges::count(betrayed, seat) > 0; });
  return spared;
}

}  // namespace hexmarch::server
