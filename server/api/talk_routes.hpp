#pragma once

#include "api/router.hpp"

namespace hexmarch::server {

/// Muting, blocking and reports, which `talk_routes` includes.
Routes talk_moderation_routes();

}  // namespace hexmarch::server
