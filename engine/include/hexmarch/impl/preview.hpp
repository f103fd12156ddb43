#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/battle.hpp"
#include "hexmarch/detail/projected_land.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/preview.hpp"

namespace hexmarch {

namespace detail {

inline std::optional<WorstCase> find_worst_case(ProjectedLand& land, const Block& block) {
  if (block.margin() < 0) return std::nullopt;
  if (const auto fatal_losses = land.fatal_losses(block); !fatal_losses.empty()) {
    return WorstCase{fatal_losses.front().hex, 1, fatal_losses.front().perish};
  }

  Piece rest;
  for (const Hex hex : block.hexes) rest += land.weigh(hex);
  const std::vector<Hex> thin = land.thin_hexes(block);
  for (const Hex hex : thin) {
    rest = rest - land.weigh(hex);
    // The first loss alone was judged above, piece by piece. Sums would blame the wrong piece.
    if (hex != thin.front() && rest.starves() && rest.settled > 0) {
      return WorstCase{thin.front(), block.size() - rest.hexes, rest.armies};
    }
  }
  return std::nullopt;
}

inline Hex first_settled_hex(const Situation& at, const Block& block) {
  return std::ranges::min(block.hexes, {}, [&](Hex hex) { return std::pair(!at.owns(hex), hex); });
}

inline Warning toll_warning(const Situation& at, Hex hex) {
  const int toll = at.toll(hex);
  return {Risk::toll_unpaid, hex, toll + 1,
          Text("server.preview.tollUnpaid",
               {{"terrain", name_of(at.map.terrain(hex))}, {"toll", toll}, {"least", toll + 1}})};
}

inline Warning starvation_warning(const ListBuilder& builder, const Block& block, Hex hex) {
  const int safe = std::max(0, builder.arriving(hex) + block.margin());

  return {Risk::starves, hex, safe,
          Text("server.preview.starves",
               {{"supply", block.supply}, {"armies", block.armies}, {"safe", safe}})};
}

/// The chance of each number of armies that the strikes on a hex leave to a side, from none up.
inline std::vector<double> survivors_of_strikes(const Situation& at, Hex hex, Side side) {
  std::vector<double> left(static_cast<std::size_t>(side.armies) + 1);
  left.back() = 1;
  at.effects().for_each_volley(at.rules, hex, side.seat, [&](const Effect& strike, int shots) {
    for (int shot = 0; shot < shots; ++shot) {
      for (std::size_t armies = 1; armies < left.size(); ++armies) {
        const double killed = left[armies] * strike.chance / 100;
        left[armies - 1] += killed;
        left[armies] -= killed;
      }
    }
  });
  return left;
}

inline Odds odds_of_attack(const Situation& at, ModifiedOdds& table, Hex hex, int fighters) {
  const Side defender{at.view.owners[hex], at.view.armies[hex]};
  const SideModifier ours = at.effects().modifier(hex, at.seat);
  const SideModifier theirs = at.effects().modifier(hex, defender.seat);
  if (at.effects().all().empty()) return table.at(fighters, ours, defender.armies, theirs);

  const std::vector<double> attacking = survivors_of_strikes(at, hex, {at.seat, fighters});
  const std::vector<double> defending = survivors_of_strikes(at, hex, defender);
  Odds odds;
  for (int attackers = fighters; attackers >= 0; --attackers) {
    for (int defenders = defender.armies; defenders >= 0; --defenders) {
      const double chance = attacking[static_cast<std::size_t>(attackers)] *
                            defending[static_cast<std::size_t>(defenders)];
      if (chance > 0) odds.add(chance, table.at(attackers, ours, defenders, theirs));
    }
  }
  return odds;
}

inline std::vector<Crossing> crossings_opened(const Situation& without, const Situation& with) {
  std::vector<Crossing> opened;
  for (const Block& block : with.view.blocks.all()) {
    if (block.owner != with.seat) continue;
    std::ranges::copy_if(crossings_of(with, block), std::back_inserter(opened),
                         [&](Crossing lane) { return !may_land(without, lane.to); });
  }
  return opened;
}

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY Preview preview(const Situation& situation, const OddsTable& odds,
                               std::span<const Order> orders) {
  Preview preview{.problems = check_orders(situation, orders),
                  .expansions = forecast_expansions(situation, orders)};
  const Effects effects = effects_with(situation, orders);
  const Situation at = situation.with(effects);
  ModifiedOdds table(at.rules.chances, odds);
  const detail::ListBuilder builder(at, orders);
  detail::ProjectedLand land(builder);

  for (const Hex hex : builder.targets()) {
    if (!at.owns(hex)) {
      const int fighters = std::max(0, builder.arriving(hex) - at.toll(hex));
      preview.attacks.push_back({hex, builder.arriving(hex), at.toll(hex), at.view.armies[hex],
                                 detail::odds_of_attack(at, table, hex, fighters)});
    }
    const auto comes_from_elsewhere = [&](Hex from) { return !land.blocks().together(from, hex); };
    if (!land.holds(hex)) {
      preview.warnings.push_back(detail::toll_warning(at, hex));
    } else if (land.blocks().of(hex).margin() < 0 &&
               std::ranges::any_of(builder.sources_of(hex), comes_from_elsewhere)) {
      preview.warnings.push_back(detail::starvation_warning(builder, land.blocks().of(hex), hex));
    }
  }
  if (!effects.all().empty()) preview.crossings = detail::crossings_opened(situation, at);
  for (const Block& block : land.blocks().all()) {
    preview.blocks.push_back({detail::first_settled_hex(at, block), block.size(), block.supply,
                              block.armies, detail::find_worst_case(land, block)});
  }
  return preview;
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
