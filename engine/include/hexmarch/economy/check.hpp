#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hexmarch/detail/order_checks.hpp"
#include "hexmarch/economy/units.hpp"

namespace hexmarch::economy {

using hexmarch::detail::Fault;

/// Judges one order at a time.
class OrderCheck {
 public:
  OrderCheck(const Drafting<Economy>& draft, const Content& content)
      : at_(draft.at), seen_(draft.seen), content_(content) {}

  std::optional<Fault> operator()(const Economy::SetFocus& order) const {
    if (auto fault = order.hex ? check_settlement(*order.hex) : std::nullopt) return fault;
    Cash sum = 0;
    int given = 0;
    for (const auto& share : {order.grow, order.farm, order.mine, order.build}) {
      given += share && *share >= 0 ? 1 : 0;
      sum += share.value_or(0);
    }
    const bool drops_own = order.hex && !order.grow && !order.farm && !order.mine && !order.build;
    if (drops_own || (given == 4 && sum == 10)) return std::nullopt;
    return Fault{"bad_focus", Text("server.economy.badFocus")};
  }

  std::optional<Fault> operator()(const Economy::Build& order) const {
    if (std::ssize(order.queue) > content_.limits.queue)
      return Fault{"bad_queue",
                   Text("server.economy.longQueue", {{"most", content_.limits.queue}})};
    for (const Wish& wish : order.queue) {
      const Thing* const thing = content_.thing(wish.thing);
      if (thing == nullptr)
        return Fault{"bad_queue",
                     Text("server.economy.unknownThing", {{"id", wish.thing.substr(0, 40)}})};
      if (auto fault = check_settlement(wish.hex)) return fault;
      const Settlement& place = *settlement_at(seen_, wish.hex);
      const bool has_one = thing->role == Role::silo ? place.silo : place.bank;
      if (thing->is_unit() || (!has_one && std::ranges::count(order.queue, wish) == 1)) continue;
      return Fault{"bad_queue",
                   Text("server.economy.oneBuilding",
                        {{"thing", name_of_thing(thing->id)}, {"hex", to_string(wish.hex)}})};
    }
    return std::nullopt;
  }

  std::optional<Fault> operator()(const Economy::Hire& order) const {
    if (order.work >= 1 && order.work <= most_hired) return std::nullopt;
    return Fault{"bad_count", Text("server.economy.badHire", {{"most", most_hired}})};
  }

  std::optional<Fault> operator()(const Economy::March& order) const {
    if (auto fault = check_unit(order.unit)) return fault;
    if (auto fault = hexmarch::detail::check_on_map(at_, order.to)) return fault;
    if (auto fault = hexmarch::detail::check_owned(at_, order.to)) return fault;
    const Hex from = at_.map.grid().at(unit_of(seen_, at_.seat, order.unit)->hex);
    const Hex to = at_.map.grid().at(order.to);
    if (at_.view.blocks.together(from, to) || at_.map.has_lane(from, to)) return std::nullopt;
    return Fault{"out_of_reach",
                 Text("server.economy.cannotMarch", {{"hex", to_string(order.to)}})};
  }

  std::optional<Fault> operator()(const Economy::SetStance& order) const {
    return check_unit(order.unit);
  }

  std::optional<Fault> operator()(const Economy::Settle& order) const {
    if (auto fault = check_unit(order.unit)) return fault;
    if (content_.thing(unit_of(seen_, at_.seat, order.unit)->kind)->role == Role::settlers)
      return std::nullopt;
    return Fault{"not_allowed", Text("server.economy.notSettlers")};
  }

  std::optional<Fault> operator()(const Economy::Buy& order) const {
    if (auto fault = check_offer(order.good, order.amount, order.price)) return fault;
    if (is_unit(order.good) != order.hex.has_value())
      return Fault{"bad_offer", Text("server.economy.buyNeedsHex")};
    return order.hex ? check_settlement(*order.hex) : std::nullopt;
  }

  std::optional<Fault> operator()(const Economy::Sell& order) const {
    if (auto fault = check_offer(order.good, order.amount.value_or(1), order.price)) return fault;
    if (is_unit(order.good) != order.unit.has_value() ||
        order.unit.has_value() == order.amount.has_value())
      return Fault{"bad_offer", Text("server.economy.sellNeedsUnit")};
    if (auto fault = order.unit ? check_unit(*order.unit) : std::nullopt) return fault;
    if (!order.unit || unit_of(seen_, at_.seat, *order.unit)->kind == order.good)
      return std::nullopt;
    return Fault{"bad_offer",
                 Text("server.economy.otherKind", {{"unit", std::to_string(*order.unit)}})};
  }

 private:
  static constexpr int most_hired = 500;

  [[nodiscard]] bool is_unit(const std::string& good) const {
    return content_.thing(good) != nullptr;
  }

  [[nodiscard]] std::optional<Fault> check_settlement(Coord place) const {
    if (auto fault = hexmarch::detail::check_on_map(at_, place)) return fault;
    if (auto fault = hexmarch::detail::check_owned(at_, place)) return fault;
    if (settlement_at(seen_, place) != nullptr) return std::nullopt;
    return Fault{"no_settlement", Text("server.economy.noSettlement", {{"hex", to_string(place)}})};
  }

  [[nodiscard]] std::optional<Fault> check_unit(int id) const {
    if (unit_of(seen_, at_.seat, id) != nullptr) return std::nullopt;
    return Fault{"no_such_unit", Text("server.economy.noSuchUnit", {{"unit", std::to_string(id)}})};
  }

  [[nodiscard]] std::optional<Fault> check_offer(const std::string& id, int lots, int price) const {
    const Good* const good = content_.good(id);
    if (good == nullptr)
      return Fault{"bad_offer", Text("server.economy.unknownGood", {{"id", id.substr(0, 40)}})};
    if (lots < 1 || lots > content_.limits.lots)
      return Fault{"bad_count", Text("server.economy.badLots", {{"most", content_.limits.lots}})};
    if (price >= good->floor && price <= good->ceiling) return std::nullopt;
    return Fault{"bad_price", Text("server.economy.badPrice", {{"good", name_of_thing(id)},
                                                               {"floor", good->floor},
                                                               {"ceiling", good->ceiling}})};
  }

  const Situation& at_;
  const Economy::Seen& seen_;
  const Content& content_;
};

/// Judges together the orders that are each legal alone.
class ListCheck {
 public:
  using Numbered = NumberedOrder<Economy>;

  ListCheck(const Drafting<Economy>& draft, std::vector<const Numbered*> orders,
            const Stores& stores, Problems& problems)
      : draft_(draft),
        content_(content_of(draft.rules.version)),
        orders_(std::move(orders)),
        stores_(stores),
        problems_(problems) {}

  void run() {
    if (!orders_.empty()) {
      check_repeats();
      check_sites();
      check_offers();
      check_unit_limit();
    }
    check_cash();
  }

 private:
  /// What an order settles, of which a list may have only one. Nothing for offers of goods.
  using Subject = std::pair<std::string_view, Coord>;

  template <class Kind, class Visit>
  void for_each(Visit visit) const {
    for (const Numbered* const one : orders_) {
      if (const auto* const order = std::get_if<Kind>(&one->order)) visit(one->index, *order);
    }
  }

  void refuse(const std::vector<int>& indexes, std::string_view code, const Text& message) {
    for (const int index : indexes) problems_.add(index, code, message);
    std::erase_if(orders_, [&](const Numbered* one) {
      return std::ranges::binary_search(indexes, one->index);
    });
  }

  void check_repeats() {
    std::map<Subject, std::vector<int>> by_subject;
    for (const Numbered* const one : orders_) {
      const auto note = [&](std::string_view what, Coord which = {}) {
        by_subject[{what, which}].push_back(one->index);
      };
      std::visit(Overloaded{[&](const Economy::SetFocus& order) {
                              note("focus", order.hex.value_or(Coord{-1}));
                            },
                            [&](const Economy::Build& /*order*/) { note("build"); },
                            [&](const Economy::Hire& /*order*/) { note("hire"); },
                            [&](const Economy::March& order) { note("march", {order.unit}); },
                            [&](const Economy::SetStance& order) { note("stance", {order.unit}); },
                            [&](const Economy::Settle& order) { note("end", {order.unit}); },
                            [&](const Economy::Sell& order) {
                              if (order.unit) note("end", {*order.unit});
                            },
                            [](const Economy::Buy& /*order*/) {}},
                 one->order);
    }
    for (const auto& [subject, indexes] : by_subject) {
      if (indexes.size() > 1)
        refuse(indexes, "repeated_order",
               Text("server.economy.repeated", {{"what", subject.first}}));
    }
  }

  void check_sites() {
    std::map<Coord, std::vector<int>> by_site;
    for_each<Economy::Settle>([&](int index, const Economy::Settle& settle) {
      Coord site = unit_of(draft_.seen, stores_.seat, settle.unit)->hex;
      for_each<Economy::March>([&](int /*index*/, const Economy::March& march) {
        if (march.unit == settle.unit) site = march.to;
      });
      by_site[site].push_back(index);
    });
    for (const auto& [site, indexes] : by_site) {
      if (indexes.size() > 1 || !is_site(draft_.at.map, draft_.seen, draft_.at.map.grid().at(site)))
        refuse(indexes, "bad_site", Text("server.economy.badSite", {{"hex", to_string(site)}}));
    }
  }

  void check_offers() {
    for (const Good& good : content_.goods) {
      std::vector<int> indexes;
      int bought = 0;
      int sold = 0;
      const auto count = [&](int index, const std::string& id, int lots, int& sum) {
        if (id != good.id) return;
        indexes.push_back(index);
        sum += lots;
      };
      for_each<Economy::Buy>(
          [&](int index, const auto& one) { count(index, one.good, one.amount, bought); });
      for_each<Economy::Sell>([&](int index, const auto& one) {
        count(index, one.good, one.amount.value_or(1), sold);
      });
      std::ranges::sort(indexes);
      const int held = (good.id == "food" ? stores_.food : stores_.minerals) / content_.limits.lot;
      if (bought > 0 && sold > 0) {
        refuse(indexes, "bad_offer",
               Text("server.economy.buysAndSells", {{"good", name_of_thing(good.id)}}));
      } else if (bought + sold > content_.limits.lots) {
        refuse(indexes, "bad_count",
               Text("server.economy.badLots", {{"most", content_.limits.lots}}));
      } else if (sold > held && content_.thing(good.id) == nullptr) {
        refuse(indexes, "not_enough_goods",
               Text("server.economy.notEnoughGoods",
                    {{"good", name_of_thing(good.id)}, {"lots", held}}));
      }
    }
  }

  void check_unit_limit() {
    Stores after = stores_;
    std::vector<int> indexes;
    int bid_for = 0;
    for_each<Economy::Build>([&](int index, const Economy::Build& build) {
      replace_queue(after, build.queue);
      indexes.push_back(index);
    });
    for_each<Economy::Buy>([&](int index, const Economy::Buy& buy) {
      bid_for += buy.hex ? buy.amount : 0;
      if (buy.hex) indexes.push_back(index);
    });
    const int excess = count_units(content_, draft_.seen, after) + bid_for - content_.limits.units;
    if (excess <= 0) return;
    std::ranges::sort(indexes);
    refuse(
        indexes, "too_many_units",
        Text("server.economy.tooManyUnits", {{"most", content_.limits.units}, {"excess", excess}}));
  }

  /// The economy's own orders are at fault only if they cost too much by themselves.
  void check_cash() {
    const Grid& grid = draft_.at.map.grid();
    const auto cost = [&](const Numbered* one) {
      return cost_of(grid, content_, draft_.seen, stores_.seat, one->order);
    };
    Cash own = 0;
    for (const Numbered* const one : orders_) own += cost(one);
    const Cash total = own + fuel_of(grid, content_, draft_.list);
    if (total <= stores_.cash) return;

    const Text message("server.economy.notEnoughCash",
                       {{"cost", total}, {"cash", stores_.cash}, {"excess", total - stores_.cash}});
    for (const Numbered* const one : orders_) {
      if (own > stores_.cash && cost(one) > 0)
        problems_.add(one->index, "not_enough_cash", message);
    }
    for (int index = 0; const Order& order : draft_.list) {
      if (own <= stores_.cash && fuel_of(grid, content_, order) > 0)
        problems_.add(index, "not_enough_cash", message);
      ++index;
    }
  }

  const Drafting<Economy>& draft_;
  const Content& content_;
  std::vector<const Numbered*> orders_;
  const Stores& stores_;
  Problems& problems_;
};

inline void check(Economy, const Drafting<Economy>& draft, Problems& problems) {
  const Stores none{draft.at.seat};
  const Stores* const stores = stores_of(draft.seen, draft.at.seat);
  const OrderCheck check_alone(draft, content_of(draft.rules.version));
  std::vector<const NumberedOrder<Economy>*> legal;
  for (const auto& one : draft.orders) {
    const std::optional<Fault> fault = stores != nullptr
                                           ? std::visit(check_alone, one.order)
                                           : Fault{"not_allowed", Text("server.economy.noStores")};
    if (fault)
      problems.add(one.index, fault->code, fault->message);
    else
      legal.push_back(&one);
  }
  ListCheck(draft, std::move(legal), stores != nullptr ? *stores : none, problems).run();
}

}  // namespace hexmarch::economy
