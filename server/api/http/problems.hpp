#pragma once

#include "base/language.hpp"
#include "hexmarch/json/parse.hpp"
#include "net/message.hpp"
#include "ops/log.hpp"

// Failures as problem documents (RFC 9457).

namespace hexmarch::server {

Reply problem(int status, const std::string& code, const Text& detail, Language language,
              Json more = Json::object());
/// For use inside a catch block. It notes the code or the fault for the log.
Reply problem_of_exception(RequestLogEntry& logged, Language language);

}  // namespace hexmarch::server
