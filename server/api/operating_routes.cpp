#include "api/routes.hpp"

namespace hexmarch::server {

Routes operating_routes() { return {}; }

}  // namespace hexmarch::server
