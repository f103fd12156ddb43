#include <hexmarch/advice.hpp>

#include "engine/economy_game.hpp"

// The auction, and that every sum is exact.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

using Offers = std::vector<economy::Offer>;

Offers random_offers(const economy::Good& good, int first_seat, Dice& dice) {
  Offers offers;
  for (int left = dice.roll(9); left > 0; --left) {
    offers.push_back(
        {Seat{first_seat + dice.roll(3)}, good.floor + dice.roll(good.ceiling - good.floor + 1)});
  }
  return offers;
}

/// The tax, food and minerals of a seat's settlements in a turn.
std::array<int, 3> yield_by_the_book(const Grid& grid, const Economy::State& before,
                                     const Economy::State& after, const economy::Stores& stores) {
  int tax = 0;
  int food = 0;
  int minerals = 0;
  for (const economy::Settlement& one : after.settlements) {
    if (one.holder != stores.seat) continue;
    const economy::Settlement* const known = economy::settlement_at(before, one.hex);
    const int people = known != nullptr ? known->people : 100;
    const economy::Focus focus = one.focus.value_or(stores.focus);
    const auto is_beside = [&](Coord place) {
      return grid.distance(grid.at(one.hex), grid.at(place)) == 1;
    };
    food += (people * focus.farm * (is_beside({1, 0}) ? 4 : 3) / 100) - (people / 10);
    minerals += people * focus.mine * (is_beside({1, 6}) ? 3 : 2) / 100;
    tax += people / 20 * (one.bank ? 2 : 1);
  }
  return {tax, food, minerals};
}

/// A seat's cash, food and minerals after a turn, worked out from the manual and the report.
std::array<int, 3> stores_by_the_book(const EconomyGame& game, const Economy::State& before,
                                      const OrderList& list, Seat seat) {
  const economy::Stores& old = *economy::stores_of(before, seat);
  const Economy::State after = game.state();
  const economy::Stores& now = *economy::stores_of(after, seat);
  const Grid& grid = game.map.grid();
  const economy::Content& content = economy::content_of();
  int cash = old.cash + 10;
  std::map<std::string, int> goods{{"food", old.food}, {"minerals", old.minerals}};
  for (const Order& order : list) {
    if (const auto* const move = std::get_if<Move>(&order))
      cash -= move->armies * grid.distance(grid.at(move->from), grid.at(move->to));
    const auto* const own = std::get_if<ExpansionOrder>(&order);
    if (own != nullptr && (*own)->type == "hire")
      cash -= 3 * from_plain<Economy::Hire>((*own)->values).work;
  }
  int eating = static_cast<int>(std::ranges::count(after.units, seat, &economy::Unit::seat));
  for (const ExpansionEvent& plain : game.report.events) {
    const auto [kind, whose, thing, hex, amount, price, from] =
        from_plain<Economy::Event>(plain.values);
    using enum economy::EventKind;
    if (whose != seat) continue;
    if (kind == marched)
      cash -=
          content.thing(thing)->fuel * grid.distance(grid.at(from.value()), grid.at(hex.value()));
    cash += amount * price * (kind == sold ? 1 : -1);
    const std::map<economy::EventKind, int> factors{
        {sold, -10}, {delivered, 1}, {hungry, 1}, {wasted, -1}};
    if (factors.contains(kind)) goods[thing] += factors.at(kind) * amount;
    if (kind != built) continue;
    goods["minerals"] -= content.thing(thing)->work;
    eating -= content.thing(thing)->is_unit() ? 1 : 0;
  }
  goods["food"] -= 5 * eating;
  for (const economy::Queued& one : old.queue) goods["minerals"] += one.progress;
  for (const economy::Queued& one : now.queue) goods["minerals"] -= one.progress;

  const auto [tax, food, minerals] = yield_by_the_book(grid, before, after, now);
  return {cash + tax, goods["food"] + food, goods["minerals"] + minerals};
}

}  // namespace

TEST_CASE("The auction's price is the nearest to the last at which most lots change hands") {
  const economy::Good& minerals = *economy::content_of().good("minerals");
  Offers bids(4, {blue, 12});
  bids.insert(bids.end(), 5, {green, 9});
  const economy::Clearing clearing =
      economy::clear_auction(minerals, 11, bids, Offers(6, {red, 8}));
  CHECK(clearing.price == 9);
  CHECK(std::ranges::count(clearing.bought, blue, &economy::Offer::seat) == 4);
  CHECK(std::ranges::count(clearing.bought, green, &economy::Offer::seat) == 2);
  CHECK(economy::clear_auction(minerals, 11, bids, {}) == economy::Clearing{11});

  const Offers equal{{blue, 9}, {blue, 9}, {blue, 9}, {green, 9}, {green, 9}};
  CHECK(economy::clear_auction(minerals, 9, equal, Offers(3, {red, 9})).bought ==
        Offers{{blue, 9}, {green, 9}, {blue, 9}});
}

TEST_CASE("The auction clears the same in any order, and the merchants never lose") {
  Dice dice(17);
  const economy::Good& good = *economy::content_of().good(GENERATE("food", "minerals", "cannon"));
  for (int round = 0; round < 2000; ++round) {
    Offers bids = random_offers(good, 1, dice);
    Offers asks = random_offers(good, 4, dice);
    const int last = good.floor + dice.roll(good.ceiling - good.floor + 1);
    const economy::Clearing clearing = economy::clear_auction(good, last, bids, asks);
    dice.shuffle(bids);
    dice.shuffle(asks);
    REQUIRE(economy::clear_auction(good, last, bids, asks) == clearing);

    const auto& [price, lots, bought, sold] = clearing;
    REQUIRE(std::ranges::all_of(bought, [&](auto bid) { return bid.price >= clearing.price; }));
    REQUIRE(std::ranges::all_of(sold, [&](auto ask) { return ask.price <= clearing.price; }));
    REQUIRE((sold.size() <= bought.size() || price == good.floor));
    REQUIRE((bought.size() <= sold.size() || price == good.ceiling));
    const auto at = [](const Offers& offers, int limit) {
      return std::ranges::count(offers, limit, &economy::Offer::price);
    };
    REQUIRE(at(bought, good.ceiling) == at(bids, good.ceiling));
    REQUIRE(at(sold, good.floor) == at(asks, good.floor));
  }
}

TEST_CASE("What is sold is paid for at once, and what is bought comes two turns later") {
  EconomyGame game;
  game.add_unit(red, "cannon", game.city);
  game.order(red, Economy::Sell{"cannon", {}, 11, 80});
  game.order(blue, Economy::Buy{"cannon", 1, 100, game.blue_town});
  game.play();
  CHECK(game.stores(red).cash == 180 + 80);
  CHECK(game.stores(blue).cash == 165 - 80);
  game.play();
  CHECK(game.state().units.empty());
  game.play();
  CHECK(game.state().units.at(0).seat == blue);
  CHECK(game.state().units.at(0).hex == game.blue_town);
  CHECK(news_of_expansions(game.report, blue).size() == 1);
}

TEST_CASE("No loop of trades makes money, even for three seats in league") {
  Dice dice(GENERATE(1U, 2U, 3U, 4U));
  EconomyGame idle;
  EconomyGame game;
  // All that the seats have or await, at what the merchants would pay for it, in tenths of cash.
  const auto wealth_in = [](const EconomyGame& one) {
    int wealth = 0;
    for (const economy::Stores& stores : one.state().stores) {
      wealth += (10 * stores.cash) + (3 * stores.food) + (7 * stores.minerals);
      for (const auto& due : stores.deliveries)
        wealth += due.amount * (due.good == "food" ? 30 : 70);
    }
    return wealth;
  };
  int gain = 0;
  for (int turn = 1; turn <= 12; ++turn) {
    for (const Seat seat : {red, blue, green}) {
      for (const economy::Good& good : std::span(economy::content_of().goods).first(2)) {
        const int price = good.floor + dice.roll(good.ceiling - good.floor + 1);
        if (dice.roll(2) == 0)
          game.order(seat, Economy::Buy{good.id, 1 + dice.roll(3), price});
        else
          game.order(seat, Economy::Sell{good.id, 1 + dice.roll(2), {}, price});
      }
      game.orders.lists[seat] = legal_part(game.situation(seat), game.orders.lists[seat]);
    }
    game.play();
    idle.play();
    REQUIRE(wealth_in(game) - wealth_in(idle) <= gain);
    gain = wealth_in(game) - wealth_in(idle);
  }
  CHECK(gain < 0);
}

TEST_CASE("Under random orders, cash and goods change only as the manual says") {
  Dice dice(GENERATE(1U, 2U, 3U, 4U, 5U, 6U));
  EconomyGame game({.stalemate_turns = 0});
  game.set(red, &economy::Stores::cash, 2000);
  game.set(blue, &economy::Stores::minerals, 495);
  for (const char* const kind : {"settlers", "riders"}) game.add_unit(red, kind, {3, 3});
  game.station({0, 3}, 19);
  for (int turn = 1; turn <= 30; ++turn) {
    const Economy::State before = game.state();
    for (const Seat seat : {red, blue, green}) {
      const Situation at = game.situation(seat);
      OrderList list = random_economy_orders(at, dice);
      // Progress that is thrown away would hide minerals from the sum.
      std::erase_if(list, [&](const Order& order) {
        return std::get<ExpansionOrder>(order)->type == "build" && !game.stores(seat).queue.empty();
      });
      list.emplace_back(Move{{0, 3}, {dice.roll(6), dice.roll(7)}, 1 + dice.roll(2)});
      game.orders.lists[seat] = legal_part(at, list);
    }
    const TurnOrders given = game.orders;
    game.play();
    for (const auto& [seat, list] : given.lists) {
      const economy::Stores now = game.stores(seat);
      REQUIRE(std::array{now.cash, now.food, now.minerals} ==
              stores_by_the_book(game, before, list, seat));
      REQUIRE(std::min({now.cash, now.food, now.minerals}) >= 0);
    }
    REQUIRE_NOTHROW(validate(Economy{}, game.map, game.position, {}, game.state()));
  }
}
