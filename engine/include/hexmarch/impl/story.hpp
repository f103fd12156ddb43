#pragma once

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "hexmarch/battle_odds.hpp"
#include "hexmarch/story.hpp"

namespace hexmarch {
namespace detail {

class TurnTeller {
 public:
  TurnTeller(Story& story, const Map& map, const Ruleset& rules, Turn turn, const Report& report)
      : story_(story), map_(map), rules_(rules), turn_(turn), report_(report) {}

  void tell(const OddsTable& odds, std::span<const Standing> standings) {
    const auto prospects = prospects_of_all(report_.battles, rules_.chances, odds);
    for (std::size_t at = 0; at < prospects.size(); ++at) {
      for (const Prospect& side : prospects[at].value_or(std::vector<Prospect>{}))
        note_side(report_.battles[at], side);
    }
    for (const Calamity& one : report_.calamities) {
      const Moment starved{MomentKind::starved, turn_, one.seat, nobody, one.hex, one.lost};
      note_mistake(starved);
      if (one.lost >= least_notable) note_if_greatest(starved);
    }
    note_unpaid_tolls();
    note_captures();
    note_lead(standings);

    for (const Capture& capture : report_.captures) story_.owners[capture.hex] = capture.seat;
    for (const Seat seat : report_.resigned) {
      for (const Hex hex : map_.land()) {
        if (story_.owners[hex] == seat) story_.owners[hex] = nobody;
      }
    }
  }

 private:
  /// The fewest armies or hexes that make a turning point.
  static constexpr int least_notable = 5;
  static constexpr double long_odds = 1.0 / 3;

  void note_mistake(const Moment& mistake) {
    Moment& worst = story_.mistakes[mistake.seat];
    if (mistake.amount > worst.amount) worst = mistake;
  }

  void note_if_greatest(const Moment& moment) {
    Moment& greatest = story_.greatest[moment.kind];
    if (moment.amount > greatest.amount) greatest = moment;
  }

  void note_side(const Battle& battle, const Prospect& side) {
    if (side.seat == nobody) return;
    const bool won = battle.survivors(side.seat) > 0;
    Luck& luck = story_.luck.try_emplace(side.seat, Luck{side.seat}).first->second;
    ++luck.battles;
    luck.won += won ? 1 : 0;
    luck.expected += side.win;
    luck.variance += side.win * (1 - side.win);

    if (side.win >= long_odds || battle.hexes.size() > 1) return;
    const Hex hex = battle.hexes.front();
    const Round& first = battle.rounds.front();
    const Seat foe = first[first[0].seat == side.seat ? 1 : 0].seat;
    const int armies = std::ranges::find(first, side.seat, &SideInRound::seat)->armies;
    if (won && map_.terrain(hex) != Terrain::open) {
      const int against = std::min(99, static_cast<int>(std::lround(100 * (1 - side.win))));
      note_if_greatest({MomentKind::upset, turn_, side.seat, foe, hex, against});
    } else if (!won && story_.owners[hex] != side.seat) {
      note_mistake({MomentKind::long_odds, turn_, side.seat, foe, hex, armies});
    }
  }

  void note_unpaid_tolls() {
    std::map<std::pair<Hex, Seat>, int> sent;
    for (const Column& column : report_.moves) sent[{column.to, column.seat}] += column.armies;
    for (const auto& [hex, seat, paid] : report_.tolls) {
      if (paid == sent[{hex, seat}])
        note_mistake({MomentKind::toll_unpaid, turn_, seat, nobody, hex, paid});
    }
  }

  /// Adds to a moment that stands at the richest of its hexes.
  void count(Moment& moment, Hex hex, int amount) const {
    moment.amount += amount;
    if (!moment.hex || supply(hex) > supply(*moment.hex)) moment.hex = hex;
  }

  void note_captures() {
    std::set<Hex> fought_for;
    for (const Battle& battle : report_.battles)
      fought_for.insert(battle.hexes.begin(), battle.hexes.end());
    for (const Strike& strike : report_.strikes) fought_for.insert(strike.hex);

    std::map<std::pair<Seat, Seat>, Moment> conquests;
    std::map<std::pair<Seat, Seat>, Moment> unguarded;
    for (const auto& [hex, taker, loser] : report_.captures) {
      if (taker == nobody || loser == nobody) continue;
      const std::pair seats(taker, loser);
      const Moment conquest{MomentKind::conquest, turn_, taker, loser};
      count(conquests.try_emplace(seats, conquest).first->second, hex, 1);
      if (map_.terrain(hex) == Terrain::open || fought_for.contains(hex)) continue;
      const Moment mistake{MomentKind::unguarded, turn_, loser, taker};
      count(unguarded.try_emplace(seats, mistake).first->second, hex, supply(hex));
    }
    for (const auto& [seats, mistake] : unguarded) note_mistake(mistake);
    for (const auto& [seats, conquest] : conquests) {
      if (conquest.amount >= least_notable) note_if_greatest(conquest);
    }

    for (const Seat seat : report_.out) {
      Moment defeat{MomentKind::out, turn_, seat};
      const bool resigned = std::ranges::count(report_.resigned, seat) > 0;
      for (const auto& [seats, conquest] : conquests) {
        if (!resigned && conquest.other == seat && conquest.amount > defeat.amount)
          defeat = {MomentKind::out, turn_, seat, conquest.seat, conquest.hex, conquest.amount};
      }
      story_.defeats.push_back(defeat);
    }
  }

  /// Only the last change of the lead is kept. A lead that rivals share is nobody's.
  void note_lead(std::span<const Standing> standings) {
    const Standing& first = *std::ranges::find(standings, 1, &Standing::place);
    const auto shares = [&](const Standing& one) {
      return one.place == 1 && !rules_.allied(first.seat, one.seat);
    };
    const auto lead = story_.greatest.find(MomentKind::lead);
    if (std::ranges::any_of(standings, shares)) {
      story_.greatest.erase(MomentKind::lead);
    } else if (lead == story_.greatest.end() || !rules_.allied(lead->second.seat, first.seat)) {
      Moment taken{MomentKind::lead, turn_, first.seat};
      for (const Capture& capture : report_.captures) {
        if (capture.seat == first.seat) count(taken, capture.hex, 1);
      }
      story_.greatest[MomentKind::lead] = taken;
    }
  }

  [[nodiscard]] int supply(Hex hex) const { return rules_.supply[map_.terrain(hex)]; }

  Story& story_;
  const Map& map_;
  const Ruleset& rules_;
  Turn turn_;
  const Report& report_;
};

}  // namespace detail

// NOLINTBEGIN(misc-definitions-in-headers): see entry.hpp.
HEXMARCH_ENTRY void add_turn(Story& story, const Map& map, const Ruleset& rules,
                             const OddsTable& odds, Turn turn, const Report& report,
                             std::span<const Standing> standings) {
  detail::TurnTeller(story, map, rules, turn, report).tell(odds, standings);
}

HEXMARCH_ENTRY std::vector<Moment> turning_points(const Story& story) {
  const auto defeats = std::min<std::ptrdiff_t>(3, std::ssize(story.defeats));
  std::vector<Moment> moments;
  moments.reserve(story.greatest.size());
  for (const auto& [kind, moment] : story.greatest) moments.push_back(moment);
  moments.insert(moments.end(), story.defeats.end() - defeats, story.defeats.end());
  std::ranges::stable_sort(moments, {}, &Moment::turn);
  return moments;
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace hexmarch
