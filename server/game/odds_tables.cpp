#include "game/odds_tables.hpp"

#include <map>
#include <mutex>

namespace hexmarch::server {

std::shared_ptr<const OddsTable> odds_for(const Ruleset& rules) {
  static const auto classic = std::make_shared<const OddsTable>(Ruleset{});
  if (rules.chances == HitChances{} && rules.cap == classic->most()) return classic;

  constexpr std::size_t most_kept = 32;
  static std::mutex mutex;
  static std::map<std::pair<HitChances, int>, std::shared_ptr<const OddsTable>> tables;

  const std::pair key(rules.chances, rules.cap);
  {
    const std::scoped_lock lock(mutex);
    if (const auto known = tables.find(key); known != tables.end()) return known->second;
  }
  auto table = std::make_shared<const OddsTable>(rules);
  const std::scoped_lock lock(mutex);
  if (tables.size() >= most_kept) tables.clear();
  return tables[key] = std::move(table);
}

}  // namespace hexmarch::server
