#include "accounts/preferences.hpp"

#include "base/refusal.hpp"
#include "store/leased_read.hpp"
#include "store/preferences.hpp"

namespace hexmarch::server {

Task<std::string> Preferences::settings_of(const UserId& user) {
  co_return co_await store_.read([&](Db& db) { return store::load_settings(db, user); });
}

Task<std::string> Preferences::merge_settings(const UserId& user, const std::string& changes) {
  co_return co_await store_.write([&](Db& db) { return store::merge_settings(db, user, changes); });
}

Task<std::vector<Program>> Preferences::programs_of(const Lease& lease, const UserId& user) {
  co_return co_await read_under(store_, lease,
                                [&](Db& db) { return store::load_programs(db, user); });
}

Task<> Preferences::save_program(const UserId& user, const Program& program) {
  constexpr int max_programs_per_user = 50;
  co_return co_await store_.write([&](Db& db) {
    store::save_program(db, user, program);
    if (store::count_programs(db, user) <= max_programs_per_user) return;
    throw Refusal(HttpStatus::conflict, "too_many_programs",
                  Text("server.accounts.tooManyPrograms"));
  });
}

Task<> Preferences::delete_program(const UserId& user, const std::string& name) {
  co_return co_await store_.write([&](Db& db) { store::delete_program(db, user, name); });
}

}  // namespace hexmarch::server
