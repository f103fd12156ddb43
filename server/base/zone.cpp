#include "base/zone.hpp"

#include <unicode/basictz.h>
#include <unicode/tztrans.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace hexmarch::server {
namespace {

UDate to_icu_date(Duration since_epoch) { return static_cast<UDate>(since_epoch.count()); }

}  // namespace

struct Zone::Rules {
  std::unique_ptr<const icu::BasicTimeZone> zone;
};

bool Zone::is_known(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString canonical;
  UBool is_in_database = 0;
  icu::TimeZone::getCanonicalID(icu::UnicodeString::fromUTF8(name), canonical, is_in_database,
                                status);
  return U_SUCCESS(status) != 0 && is_in_database != 0;
}

Zone::Zone(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Rules> loaded;
  const std::scoped_lock lock(mutex);
  Rules& rules = loaded[name];
  if (!rules.zone) {
    const auto id = icu::UnicodeString::fromUTF8(is_known(name) ? name : "UTC");
    rules.zone.reset(dynamic_cast<icu::BasicTimeZone*>(icu::TimeZone::createTimeZone(id)));
  }
  rules_ = &rules;
}

std::chrono::local_days Zone::day_of(Instant instant) const {
  UErrorCode status = U_ZERO_ERROR;
  int standard = 0;
  int summer = 0;
  rules_->zone->getOffset(to_icu_date(instant.time_since_epoch()), 0, standard, summer, status);
  const LocalTime local(instant.time_since_epoch() + Duration(standard + summer));
  return std::chrono::floor<std::chrono::days>(local);
}

Instant Zone::instant_of(LocalTime time, Occurrence occurrence) const {
  const auto by_offset = [&](UTimeZoneLocalOption side) {
    UErrorCode status = U_ZERO_ERROR;
    int standard = 0;
    int summer = 0;
    rules_->zone->getOffsetFromLocal(to_icu_date(time.time_since_epoch()), side, side, standard,
                                     summer, status);
    return Instant(time.time_since_epoch() - Duration(standard + summer));
  };
  const Instant by_former = by_offset(UCAL_TZ_LOCAL_FORMER);
  const Instant by_latter = by_offset(UCAL_TZ_LOCAL_LATTER);
  if (by_former <= by_latter) return occurrence == Occurrence::earliest ? by_former : by_latter;

  icu::TimeZoneTransition change;
  rules_->zone->getNextTransition(to_icu_date(by_latter.time_since_epoch()), 0, change);
  return Instant(Duration(static_cast<Duration::rep>(change.getTime())));
}

}  // namespace hexmarch::server
