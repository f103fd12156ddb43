#include "ops/retention.hpp"

#include <spdlog/spdlog.h>

#include "store/clan_matches.hpp"
#include "store/pairing.hpp"
#include "store/sign_ins.hpp"
#include "store/talk.hpp"
#include "store/trades.hpp"

namespace hexmarch::server {

Task<> enforce_retention(Store& store, Clock& clock) {
  using std::chrono::days;
  const Instant now = clock.now();
  clock.set_alarm("retention", now + days(1), [&] { return enforce_retention(store, clock); });
  try {
    co_await store.write([&](Db& db) {
      store::drop_addresses_before(db, now - days(90));
      store::drop_old_lobby_messages(db, now);
      store::drop_expired_sign_ins(db, now);
      store::drop_expired_trades(db, now);
      store::drop_expired_matches(db, now);
      store::drop_expired_pairing_requests(db, now);
    });
  } catch (const StoreFailure& failure) {
    spdlog::error("cannot delete old data: {}", failure.what());
  }
}

}  // namespace hexmarch::server
