#include "store/plans.hpp"

#include "store/codec.hpp"
#include "store/sqlite.hpp"

namespace hexmarch::server::store {

SavedPlans load_plans(Db& db, GameNumber game, const UserId& user) {
  const auto read = [](Row& row) {
    SavedPlans saved{unpack<Plans>(row.next<Blob>())};
    row.read(saved.revision);
    return saved;
  };
  return db.first(read, "SELECT plans, revision FROM plans WHERE game = ? AND user = ?", game, user)
      .value_or(SavedPlans{});
}

void save_plans(Db& db, GameNumber game, const UserId& user, const SavedPlans& saved) {
  db.run("INSERT OR REPLACE INTO plans (game, user, revision, plans) VALUES (?, ?, ?, ?)", game,
         user, saved.revision, pack(saved.plans));
}

}  // namespace hexmarch::server::store
