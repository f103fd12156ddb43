#pragma once

#include "hexmarch/voyage/forecast.hpp"
#include "hexmarch/voyage/plan_course.hpp"

namespace hexmarch::voyage {

/// The computer's orders for one ship, round those that its list already has.
class ShipPlanner {
 public:
  ShipPlanner(const Drafting<Voyage>& draft, const Planning& planning, Ship ship)
      : draft_(draft),
        at_(draft.at),
        planning_(planning),
        content_(content_of(draft.rules.version)),
        ship_(std::move(ship)),
        targets_(at_, content_, draft.list),
        noise_(noise_by_skill.at(static_cast<std::size_t>(planning.skill))) {}

  std::vector<Voyage::Order> plan() && {
    if (!is_given<Voyage::Fire>()) fire();
    if (planning_.keeps_choices) return std::move(orders_);
    if (!is_given<Voyage::Choose>()) answer();
    if (!is_given<Voyage::Sail>()) steer();
    if (!is_given<Voyage::Rig>()) rig();
    return std::move(orders_);
  }

 private:
  static constexpr std::array<int, 4> noise_by_skill{90, 40, 5, 5};

  template <class Kind>
  [[nodiscard]] bool is_given() const {
    return order_in<Kind>(draft_.orders) != nullptr;
  }
  [[nodiscard]] Hex hex() const { return at_.map.grid().at(ship_.hex); }

  /// The heaviest that has barrages left.
  [[nodiscard]] Weapon best_up_to(Weapon heaviest) const {
    auto weapon = heaviest;
    while (content_.of(weapon).barrages && ship_.barrages[weapon] == 0)
      weapon = static_cast<Weapon>(static_cast<int>(weapon) - 1);
    return weapon;
  }

  [[nodiscard]] std::optional<Coord> ship_to_fire_at() const {
    const auto is_partners = [&](Coord place) {
      return std::ranges::any_of(draft_.seen.ships, [&](const ShipInSight& other) {
        return other.hex == place && at_.has_truce_with(other.seat);
      });
    };
    for (const auto& [seat, place] : draft_.seen.ships) {
      if (!at_.rules.allied(at_.seat, seat) && !is_partners(place) &&
          at_.map.grid().distance(hex(), at_.map.grid().at(place)) <= content_.ship.reach)
        return place;
    }
    return std::nullopt;
  }

  void fire() {
    constexpr int worth_rockets = 12;
    constexpr int worth_cannon = 3;
    if (planning_.skill == Skill::easy && planning_.dice.roll(2) == 0) return;
    const int hunting = tastes_by_style[ship_.style].hunting;
    const auto land = targets_.best_from(hex());
    const std::optional<Coord> prey = hunting > 0 ? ship_to_fire_at() : std::nullopt;
    if (prey && (!land || 3 * land->second < hunting)) {
      orders_.emplace_back(Voyage::Fire{best_up_to(Weapon::rockets), *prey});
    } else if (land) {
      Weapon heaviest = land->second >= worth_cannon ? Weapon::cannon : Weapon::muskets;
      if (land->second >= worth_rockets) heaviest = Weapon::mortar;
      orders_.emplace_back(Voyage::Fire{best_up_to(heaviest), at_.map.grid().coord(land->first)});
    }
  }

  void answer() {
    if (!ship_.dialogue) return;
    const ChoiceJudge judge(ship_, *find_by_id(content_.events, ship_.dialogue->event));
    const Scene& scene = scene_of(content_, *ship_.dialogue);
    const Choice* best = &scene.safe_choice();
    int best_worth = std::numeric_limits<int>::min();
    for (const Choice& choice : scene.choices) {
      const bool is_open = is_given<Voyage::Rig>() ? !find_lack(ship_, choice.needs, choice.cost)
                                                   : judge.can_take(choice);
      if (!is_open) continue;
      const int worth = judge.worth_of(choice) + planning_.dice.roll((10 * noise_) + 1);
      if (worth <= best_worth) continue;
      best_worth = worth;
      best = &choice;
    }
    orders_.emplace_back(Voyage::Choose{best->id});
  }

  /// It orders only one turn's sailing at a time, so a course that stands is a player's, and stays
  /// unless the ship must go home.
  void steer() {
    const Grid& grid = at_.map.grid();
    const bool may_press =
        planning_.skill != Skill::easy && least_store(ship_) >= 2 * content_.of(Pace::press).eats;
    const Pace free_pace = may_press ? Pace::press : Pace::steady;
    const Pace fastest = is_given<Voyage::Rig>() ? ship_.pace : free_pace;
    const CoursePlanner planner(draft_, ship_, fastest);
    std::optional<Hex> aim = planner.refuge();
    if (!aim && ship_.course) return;
    if (!aim) aim = planner.aim(targets_, noise_, planning_.dice);

    std::vector<Hex> way = at_.map.derived<Sea>().route(hex(), aim.value_or(hex()));
    way.resize(
        std::min(way.size(), static_cast<std::size_t>(most_hexes(content_, ship_, fastest))));
    if (way.empty() && !ship_.course) return;
    orders_.emplace_back(Voyage::Sail{way.empty() ? ship_.hex : grid.coord(way.back())});
    pace_ = fastest;
    for (const Pace slower : {Pace::steady, Pace::easy}) {
      if (std::ssize(way) <= most_hexes(content_, ship_, slower)) pace_ = slower;
    }
  }

  [[nodiscard]] std::optional<Station> station_for_answer() const {
    if (!ship_.dialogue) return std::nullopt;
    const Scene& scene = scene_of(content_, *ship_.dialogue);
    return (is_given<Voyage::Choose>() ? choice_in(scene, draft_.orders)
                                       : choice_in(scene, orders_))
        .needs.station;
  }

  /// Each station spoils the aim, so a ship that fires mans few.
  void rig() {
    const bool fires = is_given<Voyage::Fire>() || order_in<Voyage::Fire>(orders_) != nullptr;
    const Pace pace = pace_.value_or(ship_.pace);
    ByName<Station, bool> manned;
    manned[Station::lamp] = true;
    manned[Station::galley] = !fires;
    manned[Station::lookout] = at_.rules.fog && !fires;
    manned[Station::pumps] = leaks(ship_);
    manned[Station::lifelines] = pace == Pace::press && (pace_ || ship_.course);
    if (const std::optional<Station> needed = station_for_answer()) manned[*needed] = true;

    Voyage::Rig rig{pace};
    for (std::size_t at = 0; at < station_names.size(); ++at) {
      if (manned.values.at(at)) rig.stations.push_back(static_cast<Station>(at));
    }
    // It goes first, because of two refused orders the later is dropped first.
    if (rig.pace != ship_.pace || rig.stations != ship_.stations)
      orders_.insert(orders_.begin(), rig);
  }

  const Drafting<Voyage>& draft_;
  const Situation& at_;
  const Planning& planning_;
  const Content& content_;
  Ship ship_;
  LandTargets targets_;
  int noise_;
  std::optional<Pace> pace_;  ///< Set if it has chosen a course.
  std::vector<Voyage::Order> orders_;
};

inline std::vector<Voyage::Order> plan(Voyage, const Drafting<Voyage>& draft, Planning planning) {
  std::optional<Ship> ship = ship_as_drafted(draft);
  if (!ship) return {};
  return ShipPlanner(draft, planning, std::move(*ship)).plan();
}

}  // namespace hexmarch::voyage
