#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/detail/projected_land.hpp"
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

}  // namespace detail

HEXMARCH_ENTRY Preview preview(const Situation& at, const OddsTable& odds,
                               std::span<const Order> orders) {
  Preview preview{.problems = check_orders(at, orders)};
  const detail::ListBuilder builder(at, orders);
  detail::ProjectedLand land(builder);

  for (const Hex hex : builder.targets()) {
    if (!at.owns(hex)) {
      const int fighters = std::max(0, builder.arriving(hex) - at.toll(hex));
      preview.attacks.push_back({hex, builder.arriving(hex), at.toll(hex), at.view.armies[hex],
                                 odds.at(fighters, at.view.armies[hex])});
    }
    const auto comes_from_elsewhere = [&](Hex from) { return !land.blocks().together(from, hex); };
    if (!land.holds(hex)) {
      preview.warnings.push_back(detail::toll_warning(at, hex));
    } else if (land.blocks().of(hex).margin() < 0 &&
               std::ranges::any_of(builder.sources_of(hex), comes_from_elsewhere)) {
      preview.warnings.push_back(detail::starvation_warning(builder, land.blocks().of(hex), hex));
    }
  }
  for (const Block& block : land.blocks().all()) {
    preview.blocks.push_back({detail::first_settled_hex(at, block), block.size(), block.supply,
                              block.armies, detail::find_worst_case(land, block)});
  }
  return preview;
}

}  // namespace hexmarch
