#pragma once

#include <array>

#include "hexmarch/skill.hpp"

namespace hexmarch::detail {

/// How a computer player thinks. Worths are points for each unit of supply at stake; what counts
/// is how they compare.
struct BotWeights {
  // What it expects of rivals.
  int defence_percent = 0;  ///< Of a rival's even share of armies, on a hex that the seat enters.
  int attack_percent = 0;   ///< The same, on a hex that the seat holds.
  int trust_eighths = 8;    ///< How often it takes the armies that it sees to stay where they are.

  // What it wants.
  int free_land = 150;
  int rival_land = 200;
  int any_hex = 0;        ///< For each hex alike, so that fields count for more beside towns.
  int settlement = 0;     ///< More for the supply of towns and cities.
  int own_percent = 100;  ///< What holding a hex is worth, beside taking one like it.
  int land_beyond = 0;    ///< For free land that a hex brings within reach.
  int enemy_neighbour =
      0;  ///< For each neighbour of a target that is a rival's, less each of its own.
  int rival_cut_off = 0;  ///< For a rival's land that a capture would cut off.
  int starved_army = 0;   ///< For each army that would starve of it.
  int own_cut_off = 0;    ///< For its own land that hangs on a hex.
  int garrison = 0;       ///< For armies that would fall with their hex, and so spare the block.
  int coast = 0;          ///< For a guard who shuts a sea lane.

  // How it goes about it.
  int smallest_attack = 0;  ///< On a hex that a rival likely guards, after the toll.
  int idle_percent = 0;     ///< The part of a block's armies that it never uses.
  int reserve_percent = 0;  ///< The part held back, as a margin of supply, next to a rival.
  int noise_percent = 10;   ///< How far a worth may stray by chance.
  bool careful = true;      ///< Whether it makes its list safe.

  bool shares_with_teammates = false;  ///< Whether it leaves some hexes for them to take.
};

inline constexpr BotWeights easy_weights{.idle_percent = 50, .noise_percent = 50, .careful = false};

inline constexpr BotWeights normal_weights{.defence_percent = 60,
                                           .attack_percent = 60,
                                           .land_beyond = 20,
                                           .garrison = 50,
                                           .coast = 60,
                                           .reserve_percent = 25};

inline constexpr BotWeights hard_weights{.defence_percent = 85,
                                         .attack_percent = 210,
                                         .trust_eighths = 3,
                                         .any_hex = 280,
                                         .own_percent = 27,
                                         .land_beyond = 30,
                                         .enemy_neighbour = 50,
                                         .rival_cut_off = 25,
                                         .starved_army = 25,
                                         .own_cut_off = 25,
                                         .coast = 90};

/// For master's answers to lists that it expects.
inline constexpr BotWeights answer_weights{.defence_percent = 85,
                                           .attack_percent = 210,
                                           .trust_eighths = 3,
                                           .any_hex = 280,
                                           .own_percent = 160,
                                           .land_beyond = 30,
                                           .enemy_neighbour = 25,
                                           .rival_cut_off = 25,
                                           .starved_army = 25,
                                           .own_cut_off = 25,
                                           .coast = 90,
                                           .shares_with_teammates = true};

/// For a player's plans, by their boldness.
inline constexpr std::array plan_weights{BotWeights{.defence_percent = 100,
                                                    .attack_percent = 100,
                                                    .trust_eighths = 6,
                                                    .own_percent = 250,
                                                    .land_beyond = 20,
                                                    .own_cut_off = 25,
                                                    .garrison = 50,
                                                    .coast = 90,
                                                    .reserve_percent = 25},
                                         BotWeights{.defence_percent = 85,
                                                    .attack_percent = 120,
                                                    .trust_eighths = 3,
                                                    .any_hex = 140,
                                                    .own_percent = 110,
                                                    .land_beyond = 30,
                                                    .rival_cut_off = 25,
                                                    .starved_army = 25,
                                                    .own_cut_off = 25,
                                                    .coast = 90,
                                                    .reserve_percent = 10},
                                         hard_weights};

constexpr BotWeights in_character(BotWeights weights, Character character) {
  switch (character) {
    case Character::plain: break;
    case Character::raider:
      weights.rival_land *= 4;
      weights.own_percent /= 2;
      break;
    case Character::builder:
      weights.free_land *= 2;
      weights.settlement = 700;
      break;
    case Character::turtle:
      weights.own_percent += 130;
      weights.attack_percent += 30;
      break;
    case Character::warlord:
      weights.smallest_attack = 5;
      weights.rival_land *= 4;
      weights.own_percent = weights.own_percent * 3 / 5;
      break;
  }
  return weights;
}

}  // namespace hexmarch::detail
