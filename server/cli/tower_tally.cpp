#include "cli/tower_tally.hpp"

#include <fmt/format.h>

#include <iostream>

namespace hexmarch::server {
namespace {

/// Earlier waves are killed with damage to spare, which says little of a tower.
constexpr int first_counted_wave = 16;

}  // namespace

void TowerTally::add_turn(const Report& report) {
  if (!rules_) return;
  const siege::Content& content = siege::content_of(rules_->version);
  const auto event = from_plain<siege::Siege::Event>(report.events.front().values);
  in_last_wave_.clear();
  for (const siege::Deeds& tower : event.towers) {
    in_last_wave_.insert(tower.kind);
    if (event.wave < first_counted_wave) continue;
    by_kind_[tower.kind].damage += tower.damage;
    by_kind_[tower.kind].gold += siege::worth_of(content, tower.grade(content));
  }
}

void TowerTally::add_game(const TowerTally& game, Ending ending) {
  for (const auto& [kind, sums] : game.by_kind_) {
    by_kind_[kind].damage += sums.damage;
    by_kind_[kind].gold += sums.gold;
  }
  for (const std::string& kind : game.in_last_wave_)
    by_kind_[kind].wins += ending == Ending::held ? 1 : 0;
}

Json TowerTally::write() const {
  Json rows = Json::array();
  for (const siege::TowerKind& kind : siege::content_of(rules_.value().version).towers) {
    if (!kind.is_last()) continue;
    const Sums sums = by_kind_.contains(kind.id) ? by_kind_.at(kind.id) : Sums{};
    rows.push_back({{"kind", kind.id},
                    {"harm", siege::harm_names.at(static_cast<std::size_t>(kind.harm))},
                    {"wins", sums.wins},
                    {"damage_per_gold", sums.damage / std::max<std::int64_t>(1, sums.gold)}});
  }
  return rows;
}

void print_towers(const Json& rows) {
  std::cout << fmt::format("\n{:<25}{:>8}   damage for each gold in a wave, from wave {}\n",
                           "Tower", "in wins", first_counted_wave);
  for (const Json& row : rows) {
    std::cout << fmt::format("  {:<13}{:<10}{:>8}{:>8}\n", row.at("kind").get<std::string>(),
                             row.at("harm").get<std::string>(), row.at("wins").get<int>(),
                             row.at("damage_per_gold").get<std::int64_t>());
  }
}

}  // namespace hexmarch::server
