#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "hexmarch/economy/market.hpp"
#include "hexmarch/economy/production.hpp"
#include "hexmarch/economy/units.hpp"

namespace hexmarch::economy {

class EconomyTurn {
 public:
  explicit EconomyTurn(Resolving<Economy>& turn)
      : turn_(turn),
        state_(turn.state),
        grid_(turn.map.grid()),
        content_(content_of(turn.rules.version)) {}

  void before_moves() {
    for (Stores& stores : state_.stores) {
      const auto list = turn_.all_orders.lists.find(stores.seat);
      if (list == turn_.all_orders.lists.end() ||
          turn_.all_orders.resignations.contains(stores.seat))
        continue;
      stores.cash -= static_cast<int>(fuel_of(grid_, content_, list->second));
      tell_of_marches(stores.seat);
      apply_orders(grid_, content_, state_, stores, orders_of(stores.seat));
    }
    std::set<int> withdrawn;
    for (Unit& unit : state_.units) {
      if (unit.stance != Stance::withdraw || !is_attacked(unit)) continue;
      withdrawn.insert(unit.id);
      flee(unit);
    }
    const auto fights = [&](const Unit& unit) { return !withdrawn.contains(unit.id); };
    for (Effect& effect :
         effects_of_units(turn_.map, content_, turn_.position.owners, state_, fights))
      turn_.add(std::move(effect));
  }

  void after_calamities() {
    follow_captures();
    for (const Stores& stores : state_.stores) settle(stores.seat);
    for (const Good& good : content_.goods) hold_auction(good);
    for (Stores& stores : state_.stores) {
      Production production(turn_.map, content_, state_, stores);
      for (const Economy::Event& event :
           production.play(turn_.position.turn, hired_in(orders_of(stores.seat)))) {
        if (event.kind == EventKind::built)
          add_supply(*event.hex, content_.thing(event.thing)->supply);
        tell_team(stores.seat, event);
      }
    }
  }

  /// What those who are out have left is nobody's.
  void next_turn_opens() {
    if (turn_.report.out.empty()) return;
    const auto is_out = [&](Seat seat) { return std::ranges::count(turn_.report.out, seat) > 0; };
    std::erase_if(state_.stores, [&](const Stores& one) { return is_out(one.seat); });
    std::erase_if(state_.units, [&](const Unit& one) { return is_out(one.seat); });
    for (Settlement& one : state_.settlements) {
      if (!is_out(one.holder.value_or(nobody))) continue;
      one.holder.reset();
      one.focus.reset();
    }
  }

 private:
  [[nodiscard]] std::span<const Economy::Order> orders_of(Seat seat) const {
    const auto found = turn_.orders.find(seat);
    if (found == turn_.orders.end()) return {};
    return found->second;
  }

  [[nodiscard]] std::vector<Seat> team_of(Seat seat) const {
    std::vector<Seat> team;
    for (const Stores& stores : state_.stores) {
      if (turn_.classic_rules.allied(seat, stores.seat)) team.push_back(stores.seat);
    }
    return team;
  }

  void tell_team(Seat seat, const Economy::Event& event) {
    turn_.tell({.seats = team_of(seat)}, event);
  }

  void tell_those_who_see(const Unit& unit, EventKind kind) {
    turn_.tell({.seats = team_of(unit.seat), .hexes = {grid_.at(unit.hex)}},
               {kind, unit.seat, unit.kind, unit.hex, 1});
  }

  /// Under fog, one who sees only one end must not learn the other.
  void tell_of_move(const Unit& unit, EventKind kind, Coord to) {
    turn_.tell({.all = !turn_.classic_rules.fog, .seats = team_of(unit.seat)},
               {kind, unit.seat, unit.kind, to, 1, 0, unit.hex});
  }

  /// By unit, so that the order of the list does not show.
  void tell_of_marches(Seat seat) {
    std::map<int, Coord> marches;
    for_each_order<Economy::March>(orders_of(seat),
                                   [&](const auto& one) { marches[one.unit] = one.to; });
    for (const auto& [id, to] : marches)
      tell_of_move(*unit_of(state_, seat, id), EventKind::marched, to);
  }

  [[nodiscard]] bool is_attacked(const Unit& unit) const {
    return std::ranges::any_of(turn_.all_orders.lists, [&](const auto& entry) {
      const auto goes_there = [&](const Order& order) {
        const auto* const move = std::get_if<Move>(&order);
        return move != nullptr && move->to == unit.hex;
      };
      return !turn_.classic_rules.allied(entry.first, unit.seat) &&
             !turn_.all_orders.resignations.contains(entry.first) &&
             std::ranges::any_of(entry.second, goes_there);
    });
  }

  void flee(Unit& unit) {
    if (!blocks_) blocks_.emplace(turn_.map, turn_.classic_rules, turn_.position);
    const Settlement* const refuge =
        nearest_settlement(grid_, state_, unit.hex, [&](const Settlement& one) {
          return one.hex != unit.hex && blocks_->together(grid_.at(unit.hex), grid_.at(one.hex));
        });
    if (refuge == nullptr) return;
    tell_of_move(unit, EventKind::fled, refuge->hex);
    unit.hex = refuge->hex;
  }

  void follow_captures() {
    const auto owner_of = [&](Coord place) { return turn_.position.owners[grid_.at(place)]; };
    for (Settlement& one : state_.settlements) {
      const Seat owner = owner_of(one.hex);
      if (owner == one.holder.value_or(nobody)) continue;
      if (one.holder) one.people = std::max(content_.people.least, one.people - (one.people / 4));
      one.holder = owner == nobody ? std::nullopt : std::optional(owner);
      one.focus.reset();
    }
    std::erase_if(state_.units, [&](const Unit& unit) {
      const bool is_lost = owner_of(unit.hex) != unit.seat;
      if (is_lost) tell_those_who_see(unit, EventKind::lost);
      return is_lost;
    });
    for (Stores& stores : state_.stores)
      std::erase_if(stores.queue,
                    [&](const Queued& one) { return owner_of(one.hex) != stores.seat; });
  }

  void add_supply(Coord place, int amount) {
    if (amount > 0)
      turn_.add({.kind = EffectKind::supply, .hexes = {grid_.at(place)}, .amount = amount});
  }

  /// Settlers who have fled stand on a settlement, and so found none.
  void settle(Seat seat) {
    std::set<int> ids;
    for_each_order<Economy::Settle>(orders_of(seat),
                                    [&](const auto& one) { ids.insert(one.unit); });
    for (const int id : ids) {
      const Unit* const unit = unit_of(state_, seat, id);
      if (unit == nullptr || settlement_at(state_, unit->hex) != nullptr) continue;
      Settlement village = new_settlement(turn_.map, content_, grid_.at(unit->hex));
      village.holder = seat;
      add_settlement(state_, village);
      add_supply(village.hex, content_.land.village_supply);
      tell_those_who_see(*unit, EventKind::founded);
      std::erase_if(state_.units, [&](const Unit& one) { return one.id == id; });
    }
  }

  void hold_auction(const Good& good) {
    std::vector<Offer> bids;
    std::vector<Offer> asks;
    for (const Stores& stores : state_.stores) {
      const Seat seat = stores.seat;
      for_each_order<Economy::Buy>(orders_of(seat), [&](const Economy::Buy& one) {
        if (one.good == good.id)
          bids.insert(bids.end(), static_cast<std::size_t>(one.amount), {seat, one.price, one.hex});
      });
      for_each_order<Economy::Sell>(orders_of(seat), [&](const Economy::Sell& one) {
        if (one.good != good.id || (one.unit && unit_of(state_, seat, *one.unit) == nullptr))
          return;
        asks.insert(asks.end(), static_cast<std::size_t>(one.amount.value_or(1)),
                    {seat, one.price, {}, one.unit.value_or(0)});
      });
    }
    auto history = std::ranges::find(state_.market, good.id, &Prices::good);
    if (history == state_.market.end()) history = state_.market.insert(history, {good.id});
    const Clearing clearing = clear_auction(
        good, history->prices.empty() ? good.floor : history->prices.back(), bids, asks);
    for (const auto& [list, latest] :
         {std::pair(&history->prices, clearing.price), {&history->lots, clearing.lots}}) {
      list->push_back(latest);
      if (std::ssize(*list) > turns_of_prices) list->erase(list->begin());
    }
    if (clearing.lots == 0) return;
    turn_.tell({.all = true}, {EventKind::priced, {}, good.id, {}, clearing.lots, clearing.price});
    for (Stores& stores : state_.stores) trade(good, clearing, stores);
  }

  void trade(const Good& good, const Clearing& clearing, Stores& stores) {
    std::map<std::optional<Coord>, int> lots_by_hex;
    int bought = 0;
    int sold = 0;
    for (const Offer& bid : clearing.bought) {
      if (bid.seat != stores.seat) continue;
      ++lots_by_hex[bid.hex];
      ++bought;
    }
    for (const Offer& ask : clearing.sold) {
      if (ask.seat != stores.seat) continue;
      if (ask.unit == 0) store_of(stores, good.id) -= content_.limits.lot;
      std::erase_if(state_.units, [&](const Unit& one) { return one.id == ask.unit; });
      ++sold;
    }
    stores.cash += (sold - bought) * clearing.price;
    for (const auto& [hex, lots] : lots_by_hex)
      stores.deliveries.push_back(
          {good.id, lots, hex, {turn_.position.turn.number + content_.limits.delivery_turns}});
    if (bought + sold == 0) return;
    tell_team(stores.seat, {sold > 0 ? EventKind::sold : EventKind::bought,
                            stores.seat,
                            good.id,
                            {},
                            bought + sold,
                            clearing.price});
  }

  Resolving<Economy>& turn_;
  Economy::State& state_;
  const Grid& grid_;
  const Content& content_;
  std::optional<Blocks> blocks_;
};

inline void step(Economy, Phase phase, Resolving<Economy>& turn) {
  EconomyTurn economy(turn);
  if (phase == Phase::before_moves) economy.before_moves();
  if (phase == Phase::after_calamities) economy.after_calamities();
  if (phase == Phase::next_turn_opens) economy.next_turn_opens();
}

}  // namespace hexmarch::economy
