#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "hexmarch/text.hpp"

namespace hexmarch::server {

/// Numbered as HTTP's statuses are.
enum class HttpStatus : std::uint16_t {
  invalid = 400,
  unknown_caller = 401,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  conflict = 409,
  stale = 412,
  unusable = 422,
  too_often = 429,
  unavailable = 503,
};

/// Thrown by a step that cannot go on. `code` is for programs, and the text for people.
struct Refusal : TextError {
  Refusal(HttpStatus status, std::string code, Text text,
          std::optional<int> retry_seconds = std::nullopt)
      : TextError(std::move(text)),
        status(status),
        code(std::move(code)),
        retry_seconds(retry_seconds) {}

  HttpStatus status;
  std::string code;
  std::optional<int> retry_seconds;
};

}  // namespace hexmarch::server
