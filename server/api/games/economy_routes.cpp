#include "api/routes.hpp"
#include "hexmarch/economy/content.hpp"
#include "hexmarch/json/values.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_economy(Call call) {
  const int version = call.query_version(economy::newest_content);
  const Json json = write_value(economy::content_of(version));
  co_return json_reply(json);
}

}  // namespace

Routes economy_routes() { return {{"GET", "/economy", get_economy}}; }

}  // namespace hexmarch::server
