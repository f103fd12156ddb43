#include "base/time.hpp"

#include "catch.hpp"

namespace hexmarch::server {

TEST_CASE("A time is read with any offset, and cut to the millisecond") {
  for (const char* text : {"2030-01-31T17:00:00.123Z", "2030-01-31T18:30:00.123999999+01:30",
                           "2030-01-30T23:00:00.1230-18:00"}) {
    CHECK(format_time(parse_time(text).value_or(Instant{})) == "2030-01-31T17:00:00.123Z");
  }
}

TEST_CASE("A time that is malformed, or could not be written again, is refused") {
  for (const char* text :
       {"2030-01-31T23:59:59.122030-,01", "2030-02-30T00:00:00Z", "2030-01-31T18:00:00",
        "9999-12-31T23:59:59-01:00", "0000-01-01T00:00:00+01:00", ""}) {
    CAPTURE(text);
    CHECK_FALSE(parse_time(text));
  }
}

}  // namespace hexmarch::server
