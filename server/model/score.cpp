#include "model/score.hpp"

#include "hexmarch/siege/score.hpp"

namespace hexmarch::server {

std::optional<SiegeScore> score_of(const Game& game) {
  const Setup& setup = *game.setup;
  const auto rules = siege::rules_in(setup.rules);
  if (!rules || rules->waves) return std::nullopt;

  const bool is_usual = setup.map_seed && !setup.origin && siege::has_usual_numbers(*rules);
  const bool is_unaided = !game.helped && game.rollbacks == 0 &&
                          std::ranges::all_of(game.players, &Player::has_account);
  return SiegeScore{siege::waves_survived(game.turn, game.result),
                    is_usual && is_unaided && game.status != Status::cancelled};
}

}  // namespace hexmarch::server
