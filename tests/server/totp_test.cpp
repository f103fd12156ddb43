#include "accounts/totp.hpp"

#include "catch.hpp"

namespace hexmarch::server {

TEST_CASE("Codes are those of RFC 6238, and serve one step early or late") {
  using namespace std::chrono_literals;
  const std::string secret = "12345678901234567890";
  // Its appendix B for SHA-1, of whose eight digits an app shows the last six.
  const auto [seconds, digits] =
      GENERATE(table<std::int64_t, std::string>({{59, "94287082"},
                                                 {1111111109, "07081804"},
                                                 {1111111111, "14050471"},
                                                 {1234567890, "89005924"},
                                                 {2000000000, "69279037"},
                                                 {20000000000, "65353130"}}));
  const Instant time{std::chrono::seconds(seconds)};
  const std::string code = digits.substr(2);
  for (const auto drift : {-30s, 0s, 30s})
    CHECK(step_of_code(secret, code, time + drift) == seconds / 30);
  CHECK_FALSE(step_of_code(secret, code, time + 60s));
  CHECK_FALSE(step_of_code(secret, digits, time));
  CHECK_FALSE(step_of_code(secret, "", time));
}

TEST_CASE("A name in an app's URI stays text") {
  CHECK(totp_uri("12345678901234567890", "Zoë&x=1?@host") ==
        "otpauth://totp/Hexmarch:Zo%C3%AB%26x%3D1%3F%40host"
        "?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ&issuer=Hexmarch");
}

}  // namespace hexmarch::server
