#include "api/routes.hpp"

namespace hexmarch::server {

Routes notice_routes() { return {}; }

}  // namespace hexmarch::server
