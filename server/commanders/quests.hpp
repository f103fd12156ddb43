#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/cards/content_types.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/objective.hpp"

namespace hexmarch::server {

/// The player's. The computer has all the others.
inline constexpr Seat quest_seat{1};

struct QuestReward {
  int experience = 0;
  int gold = 0;
  cards::Deck cards;
  std::optional<std::string> look;

  static void members(auto& it, auto each) {
    each("experience", it.experience);
    each("gold", it.gold);
    each("cards", it.cards);
    each("look", it.look);
  }
};

/// One file of `quests/`. docs/contributors/writing-a-quest.md describes it.
struct Quest {
  std::string id;
  std::string giver;
  Coord place;                     ///< On the campaign's map.
  std::vector<std::string> after;  ///< All of these must be won first.
  Objective goal;
  QuestReward reward;
  int seats = 0;
  std::string skill;
  Ruleset rules;
  ByExpansion setup;
  MapFile map;

  /// `part` is `name`, `brief`, `hint` or `thanks`.
  [[nodiscard]] Text words(std::string_view part) const;
};

/// Each comes after those that it needs.
std::span<const Quest> all_quests();
/// Null if there is none.
const Quest* find_quest(std::string_view id);

}  // namespace hexmarch::server
