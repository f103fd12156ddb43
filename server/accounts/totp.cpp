#include "accounts/totp.hpp"

#include <liboath/oath.h>

#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <memory>

#include "base/crypto.hpp"

namespace hexmarch::server {

std::string make_totp_secret() { return random_bytes(20); }

std::string to_base32(std::string_view secret) {
  char* text = nullptr;
  if (oath_base32_encode(secret.data(), secret.size(), &text, nullptr) != OATH_OK)
    throw std::bad_alloc();
  const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
  return text;
}

std::string totp_uri(std::string_view secret, const std::string& account) {
  return "otpauth://totp/Hexmarch:" + boost::urls::encode(account, boost::urls::unreserved_chars) +
         "?secret=" + to_base32(secret) + "&issuer=Hexmarch";
}

std::optional<std::int64_t> step_of_code(std::string_view secret, const std::string& code,
                                         Instant now) {
  constexpr unsigned digits = 6;
  constexpr std::int64_t step_seconds = OATH_TOTP_DEFAULT_TIME_STEP_SIZE;
  const std::int64_t present = now.time_since_epoch() / std::chrono::seconds(step_seconds);
  for (const std::int64_t step : {present + 1, present, present - 1}) {
    std::array<char, digits + 1> right{};
    if (oath_totp_generate(secret.data(), secret.size(), step * step_seconds, step_seconds, 0,
                           digits, right.data()) != OATH_OK)
      throw std::runtime_error("liboath made no code");
    if (are_same_secret(code, right.data())) return step;
  }
  return std::nullopt;
}

}  // namespace hexmarch::server
