#include "game/alerts.hpp"

#include "game/turn_state.hpp"
#include "hexmarch/expansions/calls.hpp"

namespace hexmarch::server {
namespace {

/// Fewer new armies than this are no massing, however thin the border was.
constexpr int least_massing = 3;

std::optional<AttackAlert> find_attack(const Situation& before, const Report& report,
                                       std::span<const Count> arrivals) {
  AttackAlert attack;
  std::set<Hex> hexes;
  const auto note = [&](Seat mover, Hex hex) {
    if (!before.owns(hex) || before.rules.allied(before.seat, mover)) return false;
    attack.rivals.insert(mover);
    hexes.insert(hex);
    return true;
  };
  for (const Column& move : report.moves) note(move.seat, move.to);
  for (const Count& arrival : arrivals) note(arrival.seat, arrival.hex);
  for (const Capture& capture : report.captures) {
    if (capture.seat != nobody && note(capture.seat, capture.hex)) ++attack.lost;
  }
  if (hexes.empty()) return std::nullopt;
  attack.first = before.map.grid().coord(*hexes.begin());
  attack.hexes = static_cast<int>(hexes.size());
  return attack;
}

/// Where a seat's land touches one rival's.
struct SharedBorder {
  std::set<Hex> ours;
  std::set<Hex> theirs;
};

/// Leaves out hexes that have only just come into sight, whose armies may have stood there for
/// long.
std::map<Seat, SharedBorder> find_shared_borders(const View& before, const Situation& after) {
  std::map<Seat, SharedBorder> borders;
  for (const Block& block : after.view.blocks.all()) {
    if (block.owner != after.seat) continue;
    for (const Hex hex : block.hexes) {
      for (const Hex next : after.map.neighbours(hex)) {
        if (!after.rival_owns(next) || !before.sees(next)) continue;
        SharedBorder& border = borders[after.view.owners[next]];
        border.ours.insert(hex);
        border.theirs.insert(next);
      }
    }
  }
  return borders;
}

int armies_held(const View& view, Seat seat, const std::set<Hex>& hexes) {
  int armies = 0;
  for (const Hex hex : hexes) armies += view.owners[hex] == seat ? view.armies[hex] : 0;
  return armies;
}

std::optional<MassingAlert> find_massing(const View& before, const Situation& after) {
  std::optional<MassingAlert> largest;
  for (const auto& [rival, border] : find_shared_borders(before, after)) {
    const int were = armies_held(before, rival, border.theirs);
    const int are = armies_held(after.view, rival, border.theirs);
    const bool grew = are - were >= std::max(least_massing, were / 2);
    if (!grew || are <= armies_held(after.view, after.seat, border.ours)) continue;
    if (largest && largest->armies >= are) continue;
    const Hex strongest = *std::ranges::max_element(
        border.theirs, {}, [&](Hex hex) { return after.view.armies[hex]; });
    largest = MassingAlert{rival, after.map.grid().coord(strongest), are};
  }
  return largest;
}

std::optional<CalamityAlert> find_calamities(const Situation& at, const Report& report) {
  std::optional<CalamityAlert> calamities;
  for (const Calamity& calamity : report.calamities) {
    if (calamity.seat != at.seat) continue;
    if (!calamities) calamities = CalamityAlert{at.map.grid().coord(calamity.hex)};
    calamities->lost += calamity.lost;
  }
  return calamities;
}

/// Has only what the seat itself is shown.
SeatAlerts alerts_of(const Situation& before, const Report& report, std::span<const Count> arrivals,
                     const View& after) {
  return {.attack = find_attack(before, report, arrivals),
          .massing = find_massing(before.view, {before.map, before.rules, after, before.seat}),
          .calamities = find_calamities(before, report),
          .news = news_of_expansions(report, before.seat)};
}

}  // namespace

TurnAlerts find_alerts(const Game& game, const TurnState& before, const Report& report,
                       const TurnState& after) {
  const Map& map = *before.map;
  const Ruleset& rules = game.setup->rules;
  TurnAlerts alerts;
  for (const Player& player : game.players) {
    const Seat seat = player.seat;
    if (!player.account || player.resigned) continue;
    const Situation at{map, rules, before.view_for(seat), seat};
    if (rules.fog) {
      const SeenReport seen = report_for(map, rules, before.position, after.position, report, seat);
      alerts.of[seat] = alerts_of(at, seen.report, seen.arrivals, after.view_for(seat));
    } else {
      alerts.of[seat] = alerts_of(at, report, {}, after.view_for(seat));
    }
  }
  return alerts;
}

}  // namespace hexmarch::server
