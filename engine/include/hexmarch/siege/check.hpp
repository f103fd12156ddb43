#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "hexmarch/detail/order_checks.hpp"
#include "hexmarch/siege/building.hpp"

namespace hexmarch::siege {

namespace detail {

using hexmarch::detail::Fault;

class ListCheck {
 public:
  ListCheck(const Drafting<Siege>& draft, Problems& problems)
      : draft_(draft),
        at_(draft.at),
        content_(content_of(draft.rules.version)),
        field_(at_.map.derived<Field>()),
        problems_(problems) {
    for (const Tower& tower : draft.seen.towers) towers_[tower.hex] = &tower;
  }

  void run() {
    const auto own = std::ranges::find(draft_.seen.seats, at_.seat, &Defender::seat);
    const Defender purse = own == draft_.seen.seats.end() ? Defender{} : *own;
    // Each kind may count on what the kinds before it do.
    judge_all<Siege::Raze>();
    const std::vector<int> builds = judge_all<Siege::Build>();
    judge_all<Siege::Retarget>();
    const std::vector<int> casts = judge_all<Siege::Cast>();

    if (cost_ > purse.gold + refunds_)
      refuse(
          builds, "not_enough_gold",
          Text("server.siege.notEnoughGold", {{"cost", cost_}, {"gold", purse.gold + refunds_}}));
    if (mana_ > purse.mana)
      refuse(casts, "not_enough_mana",
             Text("server.siege.notEnoughMana", {{"cost", mana_}, {"mana", purse.mana}}));
    const auto standing =
        std::ranges::count_if(towers_, [&](const auto& one) { return owns(one.first); });
    if (standing + std::ssize(new_sites_) > most_towers)
      refuse(builds, "too_many_towers",
             Text("server.siege.tooManyTowers", {{"most", most_towers}}));
  }

 private:
  void refuse(const std::vector<int>& orders, std::string_view code, const Text& message) {
    for (const int index : orders) problems_.add(index, code, message);
  }

  /// Gives the indexes of those that pass.
  template <class Kind>
  std::vector<int> judge_all() {
    std::map<Coord, int> copies;
    for (const auto& one : draft_.orders) {
      if (const auto* const order = std::get_if<Kind>(&one.order)) ++copies[order->hex];
    }
    std::vector<int> passed;
    for (const auto& [index, any] : draft_.orders) {
      const auto* const order = std::get_if<Kind>(&any);
      if (order == nullptr) continue;
      std::optional<Fault> fault = hexmarch::detail::check_on_map(at_, order->hex);
      if (!fault && copies[order->hex] > 1)
        fault = {"repeated_order", Text("server.siege.repeated",
                                        {{"type", Kind::type}, {"hex", to_string(order->hex)}})};
      if (!fault) fault = judge(*order);
      if (fault)
        problems_.add(index, fault->code, fault->message);
      else
        passed.push_back(index);
    }
    return passed;
  }

  [[nodiscard]] bool owns(Coord hex) const {
    const auto tower = towers_.find(hex);
    return tower != towers_.end() && tower->second->seat == at_.seat;
  }

  static Fault no_tower_on(Coord hex) {
    return {"not_yours", Text("server.siege.noTower", {{"hex", to_string(hex)}})};
  }

  std::optional<Fault> judge(const Siege::Raze& order) {
    if (!owns(order.hex)) return no_tower_on(order.hex);
    refunds_ += refund_of(content_, towers_.extract(order.hex).mapped()->grade(content_));
    return std::nullopt;
  }

  std::optional<Fault> judge(const Siege::Build& order) {
    const Grade grade = grade_of(content_, order);
    const std::string hex = to_string(order.hex);
    if (grade.kind == nullptr) return Fault{"bad_tower", Text("server.siege.unknownTower")};
    if (grade.level < 1 || grade.level > grade.kind->most_level())
      return Fault{"bad_tower", Text("server.siege.badLevel",
                                     {{"kind", order.kind}, {"most", grade.kind->most_level()}})};
    if (!is_site(at_.map, field_, field_.grid.at(order.hex)))
      return Fault{"bad_site", Text("server.siege.badSite", {{"hex", hex}})};

    if (!towers_.contains(order.hex)) {
      new_sites_.insert(order.hex);
    } else if (!owns(order.hex)) {
      return Fault{"bad_site", Text("server.siege.siteTaken", {{"hex", hex}})};
    } else if (const Grade now = towers_.at(order.hex)->grade(content_);
               leads_to(content_, now, grade)) {
      cost_ -= worth_of(content_, now);
    } else {
      return Fault{"bad_upgrade", Text("server.siege.badUpgrade", {{"hex", hex}})};
    }
    cost_ += worth_of(content_, grade);
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Fault> judge(const Siege::Retarget& order) const {
    if (owns(order.hex) || new_sites_.contains(order.hex)) return std::nullopt;
    return no_tower_on(order.hex);
  }

  std::optional<Fault> judge(const Siege::Cast& order) {
    const SpellKind* const spell = find_by_id(content_.spells, order.spell);
    if (spell == nullptr) return Fault{"bad_cast", Text("server.siege.unknownSpell")};
    if (order.when.value_or(1) < 1 || order.when > most_creeps_awaited)
      return Fault{"bad_cast", Text("server.siege.badWhen", {{"most", most_creeps_awaited}})};
    if (field_.within(field_.axial(order.hex), 1).none())
      return Fault{"bad_cast", Text("server.siege.farFromRoad", {{"hex", to_string(order.hex)}})};
    mana_ += spell->mana;
    return std::nullopt;
  }

  const Drafting<Siege>& draft_;
  const Situation& at_;
  const Content& content_;
  const Field& field_;
  Problems& problems_;
  std::map<Coord, const Tower*> towers_;  ///< Less those that the list razes.
  std::set<Coord> new_sites_;
  int refunds_ = 0;
  int cost_ = 0;
  int mana_ = 0;
};

}  // namespace detail

inline void check(Siege, const Drafting<Siege>& draft, Problems& problems) {
  detail::ListCheck(draft, problems).run();
}

}  // namespace hexmarch::siege
