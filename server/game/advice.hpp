#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hexmarch/orders.hpp"
#include "hexmarch/plans.hpp"
#include "hexmarch/skill.hpp"
#include "hexmarch/view.hpp"

// The one file that compiles the engine's planners.
namespace hexmarch::server {

enum class Goal : std::uint8_t { turn, expand, safe, legal, plans };

/// Throws InvalidInput unless the computer has a skill of this name.
void check_skill(const std::string& skill);

OrderList plan_as_computer(const Situation& at, const std::string& skill, Character character);
OrderList plan_defence(const Situation& at);
OrderList plan_by_plans(const Situation& at, const Plans& plans);

/// The same situation always gets the same answer, so it can give away nothing else.
OrderList suggest(const Situation& at, Goal goal, const OrderList& orders, std::optional<Hex> only,
                  const Plans& plans);

}  // namespace hexmarch::server
