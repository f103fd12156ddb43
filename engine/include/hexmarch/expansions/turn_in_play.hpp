#pragma once

#include <any>
#include <map>
#include <optional>

#include "hexmarch/orders.hpp"
#include "hexmarch/report.hpp"

namespace hexmarch {

/// The points of a turn at which expansions act.
enum class Phase : std::uint8_t {
  before_moves,      ///< The position is still the turn's start. Effects on the war are given now.
  after_calamities,  ///< Only supply and sight can still take effect.
  next_turn_opens,   ///< The position has the next turn's number. Only sight can still take effect.
};

/// Each expansion's state and orders in its own types, so that a turn converts them only once.
using TypedStates = std::map<std::string_view, std::any>;

/// A turn while it is being resolved.
struct TurnInPlay {
  const Map& map;
  const Ruleset& rules;
  Turn turn;
  const TurnOrders& orders;
  const Seed& seed;
  const std::optional<Seed>& secret_seed;
  Position& position;
  Report& report;
  Effects& effects;
  TypedStates& states;  ///< The position gets them when the next turn opens.
};

}  // namespace hexmarch
