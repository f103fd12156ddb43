#include "game/advice.hpp"

#include "base/crypto.hpp"
#include "game/odds_tables.hpp"
#include "hexmarch/advice.hpp"
#include "hexmarch/bot.hpp"
#include "hexmarch/check.hpp"

namespace hexmarch::server {

namespace {

/// Once stored, an illegal list would keep the turn from ever resolving.
OrderList checked(const Situation& at, OrderList list) {
  if (!check_orders(at, list).empty())
    throw std::logic_error("the computer planned illegal orders");
  return list;
}

}  // namespace

void check_skill(const std::string& skill) {
  if (std::ranges::count(skill_names, skill) == 0)
    throw InvalidInput(Text("server.games.unknownSkill"));
}

OrderList plan_as_computer(const Situation& at, const std::string& skill, Character character) {
  const auto level =
      static_cast<Skill>(std::ranges::find(skill_names, skill) - skill_names.begin());
  return checked(at, plan_turn(at, *odds_for(at.rules), random_seed_number(), level, character));
}

OrderList plan_by_plans(const Situation& at, const Plans& plans) {
  return checked(at, follow_plans(at, *odds_for(at.rules), plans, random_seed_number()));
}

OrderList plan_defence(const Situation& at) { return defend(at); }

OrderList suggest(const Situation& at, Goal goal, const OrderList& orders, std::optional<Hex> only,
                  const Plans& plans) {
  const auto seed = static_cast<std::uint64_t>(at.view.turn.number);
  switch (goal) {
    case Goal::expand: return expand(at, orders, only);
    case Goal::safe: return make_safe(at, orders, only);
    case Goal::legal: return legal_part(at, orders);
    case Goal::plans: return follow_plans(at, *odds_for(at.rules), plans, seed, orders);
    case Goal::turn: break;
  }
  return plan_turn(at, *odds_for(at.rules), seed, Skill::normal, Character::plain, orders);
}

}  // namespace hexmarch::server
