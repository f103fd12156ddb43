#pragma once

#include <string>

#include "accounts/accounts.hpp"
#include "api/http/event_sockets.hpp"
#include "api/http/limits.hpp"
#include "api/http/reply_cache.hpp"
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
  EventSockets& sockets;
  Limits& limits;
  ReplyCache& cache;
  Notifier& notifier;
  Operations& operations;
  ClientFiles client;
  std::string public_url;  ///< With no slash at its end.
};

}  // namespace hexmarch::server
