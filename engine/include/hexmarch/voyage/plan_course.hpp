#pragma once

#include "hexmarch/voyage/plan_answer.hpp"
#include "hexmarch/voyage/plan_fire.hpp"

namespace hexmarch::voyage {

/// How much a style cares for each aim, in per cent.
struct Tastes {
  int charters = 0;
  int front = 0;
  int hunting = 0;
};
inline constexpr ByName<Style, Tastes> tastes_by_style{
    {{{100, 100, 30}, {100, 0, 0}, {25, 400, 0}, {100, 0, 100}}}};

/// Chooses where the computer's ship makes for: the aim that is worth most for the turns it takes.
class CoursePlanner {
 public:
  CoursePlanner(const Drafting<Voyage>& draft, const Ship& ship, Pace fastest)
      : at_(draft.at),
        seen_(draft.seen),
        content_(content_of(draft.rules.version)),
        ship_(ship),
        sea_(at_.map.derived<Sea>()),
        tastes_(tastes_by_style[ship.style]),
        distances_(sea_.distances_from(at_.map.grid().at(ship.hex))),
        speed_(std::max(1, most_hexes(content_, ship, fastest))) {}

  /// Nothing unless the ship is short of stores or badly holed, and has a home.
  [[nodiscard]] std::optional<Hex> refuge() const {
    std::optional<Hex> home;
    for (const auto& [hex, port] : sea_.berths()) {
      if (is_ours(port) && (!home || distances_[hex] < distances_[*home])) home = hex;
    }
    if (!home) return std::nullopt;
    const bool is_short =
        least_store(ship_) <= content_.of(Pace::steady).eats * (turns_to(*home) + 2);
    return is_short || leaks(ship_) ? home : std::nullopt;
  }

  [[nodiscard]] std::optional<Hex> aim(const LandTargets& targets, int noise_percent,
                                       Dice& dice) const {
    std::vector<std::pair<Hex, int>> aims;
    if (has_place_for_charter()) {
      add_signals(aims);
      add_ports(aims);
      add_prey(aims);
    }
    add_front(targets, aims);
    std::optional<Hex> best;
    int best_rate = 0;
    for (const auto& [hex, worth] : aims) {
      const int luck = 100 - noise_percent + dice.roll((2 * noise_percent) + 1);
      const int rate = (worth * luck / (turns_to(hex) + 1)) - distances_[hex];
      if (rate <= best_rate) continue;
      best_rate = rate;
      best = hex;
    }
    return best;
  }

 private:
  using Aims = std::vector<std::pair<Hex, int>>;

  [[nodiscard]] bool is_ours(Hex hex) const {
    return at_.rules.allied(at_.seat, at_.view.owners[hex]);
  }
  [[nodiscard]] int turns_to(Hex hex) const {
    return std::max(1, (distances_[hex] + speed_ - 1) / speed_);
  }

  [[nodiscard]] bool has_place_for_charter() const {
    return std::ranges::any_of(at_.map.land(), [&](Hex hex) {
      return at_.owns(hex) && is_town_or_city(at_.map, hex) &&
             std::ranges::count(seen_.charters, at_.map.grid().coord(hex)) == 0;
    });
  }

  [[nodiscard]] int worth_of(const Meeting& event) const {
    return event.scenes.empty() ? 0 : ChoiceJudge(ship_, event).worth_of(event.scenes.front());
  }

  void add_signals(Aims& aims) const {
    const Grid& grid = at_.map.grid();
    for (const Signal& signal : seen_.signals) {
      const Hex hex = grid.at(signal.hex);
      if (at_.view.turn.number + turns_to(hex) - 1 > signal.last_turn.number) continue;
      const bool is_behind = std::ranges::any_of(seen_.ships, [&](const ShipInSight& other) {
        return other.seat != at_.seat &&
               (3 * grid.distance(grid.at(other.hex), hex) / 2) + speed_ <= distances_[hex];
      });
      const int worth = worth_of(*find_by_id(content_.events, signal.event));
      aims.emplace_back(hex, worth * tastes_.charters / (is_behind ? 400 : 100));
    }
  }

  void add_ports(Aims& aims) const {
    int sum = 0;
    int count = 0;
    for (int number = 0; const Meeting& event : content_.events) {
      if (std::ranges::count(ship_.met, number++) > 0 || event.where != Where::port) continue;
      sum += worth_of(event);
      ++count;
    }
    if (count == 0) return;
    for (const auto& [hex, port] : sea_.berths()) {
      if (!is_ours(port) && !has_called_at(ship_, at_.map.grid().coord(port)))
        aims.emplace_back(hex, sum / count * tastes_.charters / 100);
    }
  }

  /// It follows a ship that is near, to have it in reach in the next turn too.
  void add_prey(Aims& aims) const {
    for (const auto& [seat, place] : seen_.ships) {
      const Hex hex = at_.map.grid().at(place);
      if (at_.rules.allied(at_.seat, seat) || at_.has_truce_with(seat)) continue;
      if (distances_[hex] <= content_.ship.reach)
        aims.emplace_back(hex, prey_worth * tastes_.hunting / 100);
    }
  }

  /// The nearest hex from which each of the best few targets is in reach.
  void add_front(const LandTargets& targets, Aims& aims) const {
    constexpr std::size_t most = 40;
    if (tastes_.front == 0) return;
    Aims best(targets.worths().begin(), targets.worths().end());
    std::ranges::stable_sort(best, std::greater{}, &std::pair<Hex, int>::second);
    best.resize(std::min(best.size(), most));
    for (const auto& [target, worth] : best) {
      std::optional<Hex> post;
      for (const Hex hex : at_.map.grid().within(target, content_.ship.reach - 1)) {
        if (sea_.has(hex) && (!post || distances_[hex] < distances_[*post])) post = hex;
      }
      if (post) aims.emplace_back(*post, worth * target_worth * tastes_.front / 100);
    }
  }

  static constexpr int prey_worth = 700;
  static constexpr int target_worth = 20;

  const Situation& at_;
  const Voyage::Seen& seen_;
  const Content& content_;
  const Ship& ship_;
  const Sea& sea_;
  Tastes tastes_;
  ByHex<int> distances_;
  int speed_;
};

}  // namespace hexmarch::voyage
