#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "hexmarch/expansions/news.hpp"
#include "hexmarch/report.hpp"
#include "model/game.hpp"

namespace hexmarch::server {

struct TurnState;

/// Rivals moved onto a seat's land.
struct AttackAlert {
  std::set<Seat> rivals;
  Coord first;
  int hexes = 0;  ///< Attacked, whether held or lost.
  int lost = 0;
};

/// A rival's armies along a seat's border have grown sharply, and outnumber those that face them.
struct MassingAlert {
  Seat rival;
  Coord strongest;
  int armies = 0;
};

struct CalamityAlert {
  Coord first;
  int lost = 0;
};

struct SeatAlerts {
  std::optional<AttackAlert> attack;
  std::optional<MassingAlert> massing;  ///< The largest.
  std::optional<CalamityAlert> calamities;
  std::vector<News> news;  ///< Of expansions.
};

/// What each account should hear of a turn, as far as it saw.
struct TurnAlerts {
  std::map<Seat, SeatAlerts> of;
};

TurnAlerts find_alerts(const Game& game, const TurnState& before, const Report& report,
                       const TurnState& after);

}  // namespace hexmarch::server
