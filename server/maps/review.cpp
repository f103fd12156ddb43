#include "maps/review.hpp"

#include <set>

#include "base/text.hpp"
#include "hexmarch/blocks.hpp"
#include "hexmarch/world.hpp"

namespace hexmarch::server::maps {

void check_start(const Map& map, std::span<const Holding> start) {
  starting_position(map, Ruleset{.cap = Ruleset::max_cap}, start);
}

std::optional<int> seats_of_start(std::span<const Holding> start) {
  std::set<int> seats;
  for (const Holding& held : start) {
    if (held.owner != nobody) seats.insert(held.owner.number);
  }
  if (seats.size() < min_seats || *seats.rbegin() != std::ssize(seats)) return std::nullopt;
  return *seats.rbegin();
}

std::vector<Holding> deal_again(const Map& map, std::span<const Holding> old, int players,
                                std::uint64_t seed) {
  std::vector<Holding> start = deal_start(map, players, seed);
  ByHex<char> dealt(map.size());
  for (const Holding& held : start) dealt[held.hex] = 1;
  std::ranges::copy_if(old, std::back_inserter(start), [&](const Holding& held) {
    return held.owner == nobody && dealt[held.hex] == 0;
  });
  std::ranges::sort(start, {}, &Holding::hex);
  return start;
}

std::vector<Text> faults_of_start(const Map& map, std::span<const Holding> start,
                                  const Fairness& fairness) {
  const auto& [shares, spread] = fairness;
  if (shares.size() < min_seats || shares.back().seat.number != std::ssize(shares)) {
    return {Text("server.maps.seatsWithGap")};
  }
  std::vector<Text> faults;
  const Ruleset classic{.cap = Ruleset::max_cap};
  const Blocks blocks(map, classic, starting_position(map, classic, start));
  const auto is_overfull = [](const Block& block) { return block.margin() < 0; };
  if (const auto block = std::ranges::find_if(blocks.all(), is_overfull);
      block != blocks.all().end()) {
    faults.push_back(
        Text("server.maps.startStarves", {{"owner", block->owner},
                                          {"armies", block->armies},
                                          {"supply", block->supply},
                                          {"hex", to_string(map.grid().coord(block->name()))}}));
  }
  const auto differs = [](const Share& a, const Share& b) {
    return a.supply != b.supply || a.armies != b.armies;
  };
  if (std::ranges::adjacent_find(shares, differs) != shares.end()) {
    faults.emplace_back(Text("server.maps.unevenStart"));
  }
  if (spread > fair_spread_percent) {
    faults.push_back(Text("server.maps.unevenFreeSupply", {{"spread", spread}}));
  }
  return faults;
}

std::vector<Text> faults_of_land(const Map& map, std::span<const Hex> unreachable) {
  if (map.land().size() < min_seats) return {Text("server.maps.tooLittleLand")};
  if (unreachable.empty()) return {};
  return {Text(
      "server.maps.unreachableLand",
      {{"hexes", unreachable.size()}, {"hex", to_string(map.grid().coord(unreachable.front()))}})};
}

}  // namespace hexmarch::server::maps
