#include "api/http/limits.hpp"
#include "api/http/long_replies.hpp"
#include "api/http/page.hpp"
#include "api/maps/map_wire.hpp"
#include "api/routes.hpp"
#include "api/talk/talk_wire.hpp"
#include "game/worlds.hpp"
#include "maps/library.hpp"
#include "talk/permissions.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_published_maps = 20;

Task<Reply> get_library(Call call, Library& library) {
  call.allow_query(
      {"name", "author", "seats", "min_hexes", "max_hexes", "even", "order", "cursor", "limit"});
  constexpr auto orders = std::to_array<std::string_view>({"plays", "newest"});
  constexpr int most_hexes = Grid::max_side * Grid::max_side;
  const auto author = call.query("author");
  const LibraryFilter filter{.name = call.query("name"),
                             .author = author == "me" ? call.user().id : author,
                             .seats = call.query_number("seats", min_seats, max_seats),
                             .least_hexes = call.query_number("min_hexes", 0, most_hexes),
                             .most_hexes = call.query_number("max_hexes", 0, most_hexes),
                             .even = call.query_flag("even"),
                             .newest_first = call.query_choice<int>("order", orders) == 1,
                             .skip = items_before_page(call),
                             .limit = fetch_limit_of(call, 100)};
  const Lease lease = co_await call.lease(0);
  std::vector<LibraryMap> maps = co_await library.list(lease, filter);
  co_return json_reply(write_counted_page("maps", std::move(maps), filter.skip, filter.limit,
                                          in_language(call.language(), write_library_map)));
}

Task<Reply> get_library_map(Call call, Library& library) {
  const PackedLibraryMap map = co_await library.load(call.path("id"));
  const Lease lease = co_await call.lease(Effort{10} * map.entry.width * map.entry.height);
  const PreparedBody body = co_await prepare_body(lease, [&](JsonWriter& out) {
    out.add_all(write_library_map(map.entry, call.language()));
    write_map_content(out, map.content);
  });
  co_return prepared_reply(call, body);
}

Task<Reply> post_library_map(Call call, const Clock& clock, Limits& limits, SavedMaps& saved_maps,
                             Library& library) {
  const User& user = call.user();
  const Body body(call, {"map", "about"});
  if (user.kind == UserKind::guest)
    throw Refusal(HttpStatus::forbidden, "people_only", Text("server.library.noGuests"));
  const std::string about = read_about(body);
  limits.spend(Rate::new_games, user.id);
  const PackedMap own = co_await saved_maps.load(user.id, body["map"].text());

  PackedLibraryMap prepared;
  {
    const Lease lease =
        co_await call.lease(effort_of_map_work(Effort{10} * own.entry.width * own.entry.height));
    co_await lease.run([&] { prepared = prepare_for_library(own, user, about); });
  }
  const std::function may_publish = [&user, now = clock.now()](Db& db) {
    require_not_silenced(db, nullptr, user, now);
  };
  const auto key = call.request_key(body.json().dump());
  const LibraryMap map =
      co_await library.publish(prepared, key, limits.quota(max_published_maps), may_publish);
  co_return json_reply(write_library_map(map, call.language()), 201)
      .with("Location", "/api/v1/library/" + map.id);
}

Task<Reply> delete_library_map(Call call, Library& library) {
  const User& user = call.user();
  co_await library.withdraw(user, call.path("id"));
  co_return no_content();
}

Task<Reply> post_copy(Call call, const Clock& clock, Limits& limits, SavedMaps& saved_maps,
                      Library& library) {
  const User& user = call.user();
  call.expect_no_body();
  limits.spend(Rate::hard_work, user.id);
  PackedLibraryMap map = co_await library.load(call.path("id"));
  PackedMap copy = copy_of(std::move(map), clock.now());
  const auto key = call.request_key(call.path("id"));
  const OwnMap saved =
      co_await saved_maps.add(user.id, std::move(copy), key, limits.quota(max_maps_per_user));
  co_return json_reply(write_own_map(saved), 201).with("Location", "/api/v1/me/maps/" + saved.id);
}

}  // namespace

Routes library_routes() {
  return {
      {"GET", "/library", get_library},          {"POST", "/library", post_library_map},
      {"GET", "/library/{id}", get_library_map}, {"DELETE", "/library/{id}", delete_library_map},
      {"POST", "/library/{id}/copy", post_copy},
  };
}

}  // namespace hexmarch::server
