#include "accounts/rating.hpp"

#include <algorithm>
#include <cmath>

namespace hexmarch::server {
namespace {

constexpr double luck = 25.0 / 6;     // How far one performance strays from skill.
constexpr double drift = 25.0 / 300;  // Added doubt, so that a rating can always move.
constexpr double least_shrink = 0.0001;

struct Strength {
  int place = 0;
  double mean = 0;
  double variance = 0;
  double weight = 0;  ///< Its chance to come first is in proportion to this.
  double field = 0;   ///< The weight of all who placed no better.
  double tied = 0;    ///< How many share its place.
};

}  // namespace

std::vector<RatedSide> rate(std::vector<RatedSide> sides) {
  std::vector<Strength> strengths;
  double spread = 0;
  for (RatedSide& side : sides) {
    Strength& strength = strengths.emplace_back(Strength{.place = side.place});
    for (Rating& member : side.members) {
      member.sigma = std::hypot(member.sigma, drift);
      strength.mean += member.mu;
      strength.variance += member.sigma * member.sigma;
    }
    spread += strength.variance + (luck * luck);
  }
  spread = std::sqrt(spread);
  for (Strength& strength : strengths) strength.weight = std::exp(strength.mean / spread);
  for (Strength& strength : strengths) {
    for (const Strength& other : strengths) {
      if (other.place >= strength.place) strength.field += other.weight;
      if (other.place == strength.place) ++strength.tied;
    }
  }

  for (std::size_t index = 0; index < sides.size(); ++index) {
    const Strength& own = strengths[index];
    double surprise = 1 / own.tied;
    double information = 0;
    for (const Strength& ahead : strengths) {
      if (ahead.place > own.place) continue;
      const double chance = own.weight / ahead.field;
      surprise -= chance / ahead.tied;
      information += chance * (1 - chance) / ahead.tied;
    }
    for (Rating& member : sides[index].members) {
      const double variance = member.sigma * member.sigma;
      const double shrink = information * variance * std::sqrt(own.variance) / std::pow(spread, 3);
      member.mu += surprise * variance / spread;
      member.sigma *= std::sqrt(std::max(1 - shrink, least_shrink));
    }
  }
  return sides;
}

}  // namespace hexmarch::server
