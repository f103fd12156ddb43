#include "base/zone.hpp"

#include "catch.hpp"

namespace hexmarch::server {
namespace {

std::string in_utc(const std::string& zone, const std::string& local, Zone::Occurrence occurrence) {
  const Zone::LocalTime time(parse_time(local + ":00Z").value().time_since_epoch());
  return format_time(Zone(zone).instant_of(time, occurrence)).substr(0, 16);
}

}  // namespace

TEST_CASE("A zone is a name in the database, old ones too, and no other file or offset") {
  for (const char* name : {"Europe/Berlin", "Asia/Calcutta", "UTC"}) CHECK(Zone::is_known(name));
  for (const char* name : {"zonenow.tab", "leapseconds", "GMT+5", "Etc/Unknown", "", "../UTC"}) {
    CHECK_FALSE(Zone::is_known(name));
  }
}

TEST_CASE("Local times are read through the changes of the clocks, after 2037 too") {
  using enum Zone::Occurrence;
  CHECK(in_utc("Europe/Berlin", "2040-07-01T12:00", earliest) == "2040-07-01T10:00");
  CHECK(in_utc("Europe/Berlin", "2030-03-31T02:30", earliest) == "2030-03-31T01:00");
  CHECK(in_utc("Europe/Berlin", "2030-03-31T02:30", latest) == "2030-03-31T01:00");
  CHECK(in_utc("Europe/Berlin", "2030-10-27T02:30", earliest) == "2030-10-27T00:30");
  CHECK(in_utc("Europe/Berlin", "2030-10-27T02:30", latest) == "2030-10-27T01:30");
  CHECK(in_utc("zonenow.tab", "2030-07-01T12:00", latest) == "2030-07-01T12:00");
}

}  // namespace hexmarch::server
