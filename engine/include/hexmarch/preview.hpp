#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/detail/plan.hpp"
#include "hexmarch/odds.hpp"

namespace hexmarch {

/// A seat's armies entering a hex that it does not own, against those who stand there now.
struct Attack {
  Hex hex;
  int armies = 0;
  int toll = 0;
  int defenders = 0;
  Odds odds;
};

enum class Risk : std::uint8_t { toll_unpaid, starves };

/// A legal order that the player is unlikely to mean.
struct Warning {
  Risk risk = Risk::toll_unpaid;
  Hex hex;
  int send = 0;  ///< The number to send to the hex instead.
  std::string message;
};

/// The fewest losses that would bring a calamity.
struct WorstCase {
  Hex hex;  ///< The first of them.
  int hexes_lost = 0;
  int perish = 0;
};

/// A block as it will be if every order succeeds with no loss in battle.
struct Forecast {
  Hex hex;  ///< Its first hex that the seat holds today; for a landing, its name.
  int size = 0;
  int supply = 0;
  int armies = 0;
  std::optional<WorstCase> worst_case;

  [[nodiscard]] bool starves() const { return armies > supply; }

  /// No single loss can starve land that is held today.
  [[nodiscard]] bool safe() const {
    return !starves() && (!worst_case || worst_case->hexes_lost > 1);
  }
};

struct Preview {
  std::vector<Problem> problems;
  std::vector<Attack> attacks;
  std::vector<Warning> warnings;
  std::vector<Forecast> blocks;
};

namespace detail {

inline std::optional<WorstCase> find_worst_case(Plan& plan, const Block& block) {
  if (block.margin() < 0) return std::nullopt;
  if (const auto traps = plan.traps(block); !traps.empty()) {
    return WorstCase{traps.front().hex, 1, traps.front().perish};
  }

  Piece rest;
  for (const Hex hex : block.hexes) rest += plan.weigh(hex);
  const std::vector<Hex> thin = plan.thin_hexes(block);
  for (const Hex hex : thin) {
    rest = rest - plan.weigh(hex);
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
          "A " + terrain_in_words(at.map.terrain(hex)) + " costs " + armies_in_words(toll) +
              " to enter. Send at least " + std::to_string(toll + 1) + "."};
}

inline Warning hunger_warning(const Draft& draft, const Block& block, Hex hex) {
  const int safe = std::max(0, draft.arriving(hex) + block.margin());
  const std::string advice =
      safe > 0 ? "Send at most " + std::to_string(safe) + "." : "Send none here.";
  return {Risk::starves, hex, safe,
          "This land feeds " + armies_in_words(block.supply) + ", so all " +
              std::to_string(block.armies) + " would perish. " + advice};
}

}  // namespace detail

/// What a list is likely to do. Where it has problems, the rest describes its legal part.
inline Preview preview(const Situation& at, const OddsTable& odds, std::span<const Order> orders) {
  Preview preview{.problems = check_orders(at, orders)};
  const detail::Draft draft(at, orders);
  detail::Plan plan(draft);

  for (const Hex hex : draft.targets()) {
    if (!at.owns(hex)) {
      const int fighters = std::max(0, draft.arriving(hex) - at.toll(hex));
      preview.attacks.push_back({hex, draft.arriving(hex), at.toll(hex), at.view.armies[hex],
                                 odds.at(fighters, at.view.armies[hex])});
    }
    const auto comes_from_elsewhere = [&](Hex from) { return !plan.blocks().together(from, hex); };
    if (!plan.holds(hex)) {
      preview.warnings.push_back(detail::toll_warning(at, hex));
    } else if (plan.blocks().of(hex).margin() < 0 &&
               std::ranges::any_of(draft.sources_of(hex), comes_from_elsewhere)) {
      preview.warnings.push_back(detail::hunger_warning(draft, plan.blocks().of(hex), hex));
    }
  }
  for (const Block& block : plan.blocks().all()) {
    preview.blocks.push_back({detail::first_settled_hex(at, block), block.size(), block.supply,
                              block.armies, detail::find_worst_case(plan, block)});
  }
  return preview;
}

}  // namespace hexmarch
