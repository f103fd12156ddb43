#pragma once

#include <functional>

#include "base/callbacks.hpp"
#include "game/games.hpp"
#include "notify/notifier.hpp"

namespace hexmarch::server {

/// How the pages of tournaments, clans and quick pairing hear of changes.
struct ClubListeners {
  std::function<void(const std::string& tournament)> on_tournament_change;
  std::function<void(const UserId&, const std::string& clan)> on_clan_change;
  std::function<void(const UserId&)> on_paired;
  std::function<void(const User&)> on_new_tag;
  std::function<bool(const UserId&)> is_online;
};

struct SharedByClubs {
  Executor executor;
  Store& store;
  FairWorkers& workers;
  Clock& clock;
  Games& games;
  Notifier& notifier;
  ClubListeners listeners;

  /// Hands `work` the callbacks that are to follow its transaction.
  template <Borrowing Work>
  Task<> write(Work work) const {
    Callbacks once_stored;
    co_await store.write([&](Db& db) { work(db, once_stored); });
    once_stored();
  }
};

}  // namespace hexmarch::server
