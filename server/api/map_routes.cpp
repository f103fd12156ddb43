#include "api/routes.hpp"

namespace hexmarch::server {

Routes map_routes() { return {}; }

}  // namespace hexmarch::server
