#pragma once

#include <string>

#include "accounts/accounts.hpp"
#include "api/hub.hpp"
#include "api/limits.hpp"
#include "api/reply_cache.hpp"
#include "game/games.hpp"
#include "net/client_files.hpp"

namespace hexmarch::server {

class Notifier;
class Operations;

/// All that routes work with.
struct Services {
  Clock& clock;
  Store& store;
  FairWorkers& workers;
  Accounts& accounts;
  Games& games;
  Hub& hub;
  Limits& limits;
  ReplyCache& cache;
  Notifier& notifier;
  Operations& operations;
  ClientFiles client;
  std::string public_url;  ///< With no slash at its end.
};

}  // namespace hexmarch::server
