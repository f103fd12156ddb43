#pragma once

#include <optional>

#include "commanders/quests.hpp"
#include "game/change.hpp"
#include "game/creation.hpp"

// Commanders at their seats. Each function decides, or throws a Refusal.
namespace hexmarch::server {

/// A seat keeps the commander that it first got, since it may hold that one's cards and gold.
void seat_commander(Change& change, const User& user, const std::optional<ShownCommander>& active);

/// Only its card or gold need be set. Nothing withdraws the stake.
void choose_stake(Change& change, const User& user, std::optional<Stake> stake);

/// Notes a list of the account's own, which counts towards its commander's reward and ranks.
void note_own_turn(Change& change, const Player& player, const OrderList& list);

/// For a worker.
NewGame plan_quest(const Quest& quest, const User& player);

}  // namespace hexmarch::server
