#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <vector>

#include "hexmarch/economy/plan_units.hpp"
#include "hexmarch/economy/production.hpp"

namespace hexmarch::economy {

struct StyleWeights {
  int grow = 0;                           ///< Tenths of the people.
  int spare_farm = 0;                     ///< Tenths more than it needs to eat.
  std::array<std::string_view, 6> units;  ///< Those that it wants, the first most.
  std::string_view building;
  bool builds_units = true;
};

inline constexpr std::array<StyleWeights, 5> weights_by_style{{
    {1, 0, {"cannon", "pikes", "riders", "settlers", "cannon", "riders"}, "silo"},
    {2, 0, {"settlers", "riders", "settlers", "cannon", "pikes", "riders"}, "silo"},
    {1, 0, {"cannon", "cannon", "riders", "cannon", "riders", "pikes"}, "silo"},
    {1, 0, {"pikes", "pikes", "cannon", "pikes", "riders", "cannon"}, "silo"},
    {0, 1, {"riders", "cannon", "pikes", "riders", "cannon", "pikes"}, "bank", false},
}};

/// The computer's turn. Where the list has an order of a kind already, it gives none of that kind.
class EconomyPlanner {
 public:
  EconomyPlanner(const Drafting<Economy>& draft, Planning planning)
      : draft_(draft),
        at_(draft.at),
        content_(content_of(draft.rules.version)),
        planning_(planning),
        state_(draft.seen),
        stores_(*stores_of(state_, at_.seat)),
        weights_(weights_by_style.at(static_cast<std::size_t>(stores_.style))),
        units_(at_, content_, draft.seen, planning.dice),
        given_(orders_in(draft)),
        cash_(stores_.cash - cost_of_own_orders(draft)) {
    apply_orders(at_.map.grid(), content_, state_, stores_, given_);
    for_each_order<Economy::Buy>(given_, [&](const Economy::Buy& one) {
      stores_.deliveries.push_back({one.good, one.amount, one.hex});
    });
    for_each_order<Economy::Sell>(given_,
                                  [&](const Economy::Sell& one) { sold_.insert(one.unit); });
    for (const Settlement& one : state_.settlements) {
      if (one.holder == at_.seat) held_.push_back(&one);
    }
  }

  std::vector<Economy::Order> plan() {
    if (planning_.skill != Skill::easy || at_.view.turn.number % 3 == 0) move_units();
    if (held_.empty()) return std::move(orders_);
    // The next turn will need more fuel than this one, and tax grows later than land does.
    cash_ -= fuel_of(at_.map.grid(), content_, draft_.list) + content_.stores.cash;
    const bool trades = planning_.skill >= Skill::normal && !planning_.keeps_choices &&
                        !has<Economy::Buy>() && !has<Economy::Sell>() && !has<Economy::Hire>();
    if (!has<Economy::SetFocus>()) choose_focus();
    if (trades) buy_unit();
    const Economy::Yield yield = yield_with(stores_.focus);
    const int minerals = stores_.minerals + yield.minerals;
    const int hired = trades ? std::clamp(static_cast<int>(cash_ / content_.rates.hire), 0,
                                          std::max(0, minerals - yield.work))
                             : 0;
    if (!has<Economy::Build>()) fill_queue(std::min(minerals, yield.work + hired));
    if (trades) trade(yield, hired);
    return std::move(orders_);
  }

 private:
  template <class Kind>
  [[nodiscard]] bool has() const {
    return std::ranges::any_of(given_,
                               [](const auto& one) { return std::holds_alternative<Kind>(one); });
  }

  void move_units() {
    if (has<Economy::March>() || has<Economy::Settle>()) return;
    Cash budget = cash_ / 2;
    cash_ -= budget;
    for (const Unit& unit : state_.units) {
      if (unit.seat == at_.seat && !sold_.contains(unit.id)) units_.plan(unit, budget, orders_);
    }
    cash_ += budget;
  }

  /// Of all the seat's settlements, less what its units eat.
  [[nodiscard]] Economy::Yield yield_with(const Focus& focus) const {
    Economy::Yield sum;
    sum.food = -content_.rates.unit_food *
               static_cast<int>(std::ranges::count(state_.units, at_.seat, &Unit::seat));
    for (const Settlement* const one : held_) {
      const Economy::Yield yield = yield_of(at_.map, content_, *one, one->focus.value_or(focus));
      sum.food += yield.food;
      sum.minerals += yield.minerals;
      sum.work += yield.work;
    }
    return sum;
  }

  /// It farms just enough to stay fed, and shares the rest so that work and minerals match.
  void choose_focus() {
    const auto is_fed = [&](const Focus& focus) {
      return stores_.food + (3 * yield_with(focus).food) >= 20;
    };
    if (planning_.keeps_choices && is_fed(stores_.focus)) return;
    Focus focus{0, 0, 0, 0};
    while (focus.farm < 10 && !is_fed(focus)) ++focus.farm;
    focus.farm = std::min(10, focus.farm + weights_.spare_farm);
    focus.grow = std::min(weights_.grow, 10 - focus.farm);

    Focus best = focus;
    for (int most = -1; focus.grow + focus.farm + focus.mine <= 10; ++focus.mine) {
      focus.build = 10 - focus.grow - focus.farm - focus.mine;
      const Economy::Yield yield = yield_with(focus);
      const int hired = static_cast<int>(std::max<Cash>(0, cash_) / content_.rates.hire / 2);
      const int built = std::min(yield.work + hired, yield.minerals + (stores_.minerals / 2));
      if (built > most) std::tie(most, best) = std::pair(built, focus);
    }
    if (best == stores_.focus) return;
    stores_.focus = best;
    orders_.emplace_back(Economy::SetFocus{{}, best.grow, best.farm, best.mine, best.build});
  }

  /// The first of the style's units that the seat lacks. Fighters can wait until a rival is near.
  [[nodiscard]] const Thing* wanted_unit() const {
    if (count_units(content_, state_, stores_) >= content_.limits.units) return nullptr;
    std::multiset<std::string_view> own;
    for (const Unit& unit : state_.units) {
      if (unit.seat == at_.seat) own.insert(unit.kind);
    }
    for (const Queued& one : stores_.queue) own.insert(one.thing);
    for (const Delivery& one : stores_.deliveries) own.insert(one.good);
    for (const std::string_view id : weights_.units) {
      const Thing* const thing = content_.thing(id);
      if (const auto found = own.find(id); found != own.end()) {
        own.erase(found);
      } else if (thing != nullptr && (thing->role == Role::settlers || !units_.border().empty() ||
                                      at_.view.turn.number > 4)) {
        return thing;
      }
    }
    return nullptr;
  }

  /// One that no rival can reach. A fighter's is near the front, and a building's has many people.
  [[nodiscard]] const Settlement* place_for(const Thing& thing) const {
    const Grid& grid = at_.map.grid();
    const Settlement* best = nullptr;
    int most = 0;
    for (const Settlement* const one : held_) {
      const auto is_this = [&](const Queued& queued) {
        return queued.thing == thing.id && queued.hex == one->hex;
      };
      const bool has_one = thing.role == Role::silo ? one->silo : one->bank;
      if (!thing.is_unit() && (has_one || std::ranges::any_of(stores_.queue, is_this))) continue;
      const Hex hex = grid.at(one->hex);
      int away = 6;
      for (const Hex edge : units_.border()) away = std::min(away, grid.distance(edge, hex));
      int worth =
          thing.role == Role::fighter ? -100 * std::abs(away - 3) : (100 * away) + one->people;
      if (thing.is_unit()) worth += 10 * std::min(50, at_.view.blocks.of(hex).size());
      if (best == nullptr || worth > most) std::tie(best, most) = std::pair(one, worth);
    }
    return best;
  }

  void buy_unit() {
    const Thing* const thing = wanted_unit();
    const Good* const good = thing != nullptr ? content_.good(thing->id) : nullptr;
    if (good == nullptr || has<Economy::Build>() ||
        cash_ < Cash{good->ceiling} * (weights_.builds_units ? 2 : 1))
      return;
    const Coord hex = place_for(*thing)->hex;
    orders_.emplace_back(Economy::Buy{good->id, 1, good->ceiling, hex});
    stores_.deliveries.push_back({good->id, 1, hex});
    cash_ -= good->ceiling;
  }

  /// No longer than the work keeps busy, since things in one queue slow each other.
  void fill_queue(int work) {
    if (planning_.keeps_choices && !stores_.queue.empty()) return;
    const std::size_t before = stores_.queue.size();
    for (const Queued& one : stores_.queue) work -= content_.thing(one.thing)->work - one.progress;
    while ((stores_.queue.empty() || work > 30) &&
           std::ssize(stores_.queue) < content_.limits.queue) {
      const Thing* thing =
          weights_.builds_units || at_.view.turn.number > 8 ? wanted_unit() : nullptr;
      for (const std::string_view id :
           {weights_.building, std::string_view("silo"), std::string_view("bank")}) {
        if (thing == nullptr || place_for(*thing) == nullptr) thing = content_.thing(id);
      }
      const Settlement* const place = thing != nullptr ? place_for(*thing) : nullptr;
      if (place == nullptr) break;
      stores_.queue.push_back({thing->id, place->hex});
      work -= thing->work;
    }
    if (stores_.queue.size() == before) return;
    Economy::Build build;
    for (const Queued& one : stores_.queue) build.queue.push_back({one.thing, one.hex});
    orders_.emplace_back(std::move(build));
  }

  void trade(const Economy::Yield& yield, int hired) {
    int needed = 0;
    for (const Queued& one : stores_.queue)
      needed += content_.thing(one.thing)->work - one.progress;
    hired = std::min(hired, needed - yield.work);
    if (hired > 0) orders_.emplace_back(Economy::Hire{hired});
    cash_ -= Cash{std::max(0, hired)} * content_.rates.hire;

    const int lot = content_.limits.lot;
    const int spare_food = std::min(stores_.food, stores_.food + (3 * yield.food) - 60) / lot;
    const Good* const food = content_.good("food");
    if (food != nullptr && spare_food > 0)
      orders_.emplace_back(
          Economy::Sell{food->id, std::min(spare_food, content_.limits.lots), {}, food->floor});
    const Good* const minerals = content_.good("minerals");
    if (minerals == nullptr || stores_.minerals > yield.work) return;
    const auto lots =
        static_cast<int>(std::min<Cash>(content_.limits.lots, cash_ / minerals->ceiling));
    if (lots > 0) orders_.emplace_back(Economy::Buy{minerals->id, lots, minerals->ceiling});
  }

  const Drafting<Economy>& draft_;
  const Situation& at_;
  const Content& content_;
  Planning planning_;
  Economy::State state_;
  Stores& stores_;
  const StyleWeights& weights_;
  UnitPlanner units_;
  std::vector<Economy::Order> given_;
  std::set<std::optional<int>> sold_;
  Cash cash_;
  std::vector<const Settlement*> held_;
  std::vector<Economy::Order> orders_;
};

inline std::vector<Economy::Order> plan(Economy, const Drafting<Economy>& draft,
                                        Planning planning) {
  if (stores_of(draft.seen, draft.at.seat) == nullptr) return {};
  return EconomyPlanner(draft, planning).plan();
}

}  // namespace hexmarch::economy
