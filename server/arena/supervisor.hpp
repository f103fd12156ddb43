#pragma once

#include <string>

namespace hexmarch::server {

/// The descriptor by which a supervisor and the arena hear of each other's end.
inline constexpr int supervisor_link = 3;

/// Runs a shell command until it ends or the link closes, as it does even if the arena is killed.
/// Then it kills all that the command started. It writes the command's exit code to the link.
int supervise(const std::string& command);

}  // namespace hexmarch::server
