#include "api/routes.hpp"

namespace hexmarch::server {

Routes talk_routes() { return {}; }

}  // namespace hexmarch::server
