#include "api/routes.hpp"
#include "hexmarch/economy/content.hpp"
#include "hexmarch/json/values.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_economy(Call call) {
  call.allow_query({"version"});
  const auto version =
      call.query_number("version", 1, economy::newest_content).value_or(economy::newest_content);
  const Json json = write_value(economy::content_of(static_cast<int>(version)));
  co_return json_reply(json);
}

}  // namespace

Routes economy_routes() { return {{"GET", "/economy", get_economy}}; }

}  // namespace hexmarch::server
