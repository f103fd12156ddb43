#include "game/arriving_saves.hpp"

#include <algorithm>

namespace hexmarch::server {

std::shared_ptr<void> ArrivingSaves::announce(const GameId& game, Instant arrived_at) {
  std::list<Save>& saves = by_game_[game];
  const auto save = saves.insert(saves.end(), {arrived_at, {}});
  return {this, [this, game, &saves, save](void* /*self*/) {
            for (const Resume& resume : save->waiting) resume();
            saves.erase(save);
            if (saves.empty()) by_game_.erase(game);
          }};
}

Task<> ArrivingSaves::wait_for(GameId game, Instant deadline) {
  co_await suspend(after_reading_);
  for (auto saves = by_game_.find(game); saves != by_game_.end(); saves = by_game_.find(game)) {
    const auto in_time = std::ranges::find_if(
        saves->second, [&](const Save& save) { return save.arrived_at < deadline; });
    if (in_time == saves->second.end()) break;
    const std::function wait = [&](Resume resume) {
      in_time->waiting.push_back(std::move(resume));
    };
    co_await suspend(wait);
  }
}

}  // namespace hexmarch::server
