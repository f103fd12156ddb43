#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/fairness.hpp"

// What the maker of a map is told about it.
namespace hexmarch::server::maps {

/// Throws InvalidInput, naming the hex, unless some ruleset allows this start.
void check_start(const Map& map, std::span<const Holding> start);

/// How many players a start is for. Nothing unless its seats are 1 to 2 or more, with no gap.
std::optional<int> seats_of_start(std::span<const Holding> start);

/// A new start for so many players. The old one's natives stay on the hexes that are not dealt.
std::vector<Holding> deal_again(const Map& map, std::span<const Holding> old, int players,
                                std::uint64_t seed);

/// None for a start that is as fair as a generated one.
std::vector<Text> faults_of_start(const Map& map, std::span<const Holding> start,
                                  const Fairness& fairness);

std::vector<Text> faults_of_land(const Map& map, std::span<const Hex> unreachable);

}  // namespace hexmarch::server::maps
