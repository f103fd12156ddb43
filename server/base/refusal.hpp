#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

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

/// Thrown by a step that cannot go on. `code` is for programs, and the message for people.
struct Refusal : std::runtime_error {
  Refusal(HttpStatus status, std::string code, const std::string& message,
          std::optional<int> retry_seconds = std::nullopt)
      : std::runtime_error(message),
        status(status),
        code(std::move(code)),
        retry_seconds(retry_seconds) {}

  HttpStatus status;
  std::string code;
  std::optional<int> retry_seconds;
};

}  // namespace hexmarch::server
