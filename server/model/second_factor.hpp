#pragma once

#include <optional>
#include <string>

#include "base/time.hpp"

namespace hexmarch::server {

/// An account's authenticator app.
struct SecondFactor {
  std::string secret;               ///< Raw bytes.
  std::optional<Instant> added_at;  ///< Nothing until a first code has been given.
  std::int64_t last_step = 0;       ///< Of the last code taken. No code is taken twice.
  int failures = 0;                 ///< In a row.
  std::optional<Instant> next_try_at;
};

struct SecondFactorStatus {
  std::optional<Instant> added_at;
  int recovery_codes = 0;  ///< That are left.
};

}  // namespace hexmarch::server
