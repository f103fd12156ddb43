#include "api/map_wire.hpp"
#include "api/routes.hpp"
#include "base/crypto.hpp"
#include "maps/review.hpp"
#include "store/codec.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_maps_per_user = 50;
/// Strangers may send these bodies. It leaves room for a start of over 60,000 hexes.
constexpr ValueLimit map_value_limit{
    400'000, [] { throw InvalidInput("the request holds too many values"); }};

/// Each holds its body, of up to 8 MiB, while it waits.
constexpr std::size_t most_waiting_for_map_work = 16;

Task<Gate::Pass> queue_for_map_work(Services& services, const Call& call) {
  services.limits.spend(Rate::hard_work, call.who());
  if (services.map_work.waiting() >= most_waiting_for_map_work) {
    throw Refusal(Why::too_often, "busy", "The server is busy with other maps. Try again shortly.",
                  2);
  }
  co_return co_await services.map_work.enter();
}

/// A route that saves nothing.
template <Json (*Answer)(const Reader&)>
Task<Reply> post_map_work(Services& services, Call call) {
  const Gate::Pass pass = co_await queue_for_map_work(services, call);
  co_return co_await services.workers.run([&] {
    const Json body = call.body(map_value_limit);
    return json_reply(Answer(Reader(body)));
  });
}

struct MapToKeep {
  OwnMap entry;
  StoredMap content;
  std::optional<Receipt> receipt;
};

MapToKeep parse_map_to_keep(const Call& call) {
  const Json json = call.body(map_value_limit);
  const Reader body(json);
  body.allow_only({"name", "map"});
  MapToKeep kept;
  kept.entry.name = read_line(body["name"], 60);
  const MapFile file = read_sound_map(body["map"]);
  const Grid& grid = file.map.grid();
  const std::vector<Holding> start = file.holdings.value_or(std::vector<Holding>{});
  kept.entry.width = grid.width;
  kept.entry.height = grid.height;
  kept.entry.seats = maps::seats_of_start(start);
  kept.content = {pack(StoredTerrain{grid.layout, file.map.rows()}), pack(start)};
  kept.receipt = call.receipt(json.dump());
  return kept;
}

Task<MapToKeep> read_map_to_keep(Services& services, const Call& call) {
  const Gate::Pass pass = co_await queue_for_map_work(services, call);
  MapToKeep kept = co_await services.workers.run([&] { return parse_map_to_keep(call); });
  kept.entry.updated_at = services.clock.now();
  co_return kept;
}

void require_room_for_map(Db& db, const UserId& user, std::optional<int> quota) {
  if (!quota || store::count_own_maps(db, user) < *quota) return;
  throw Refusal(Why::conflict, "too_many_maps",
                "You have " + std::to_string(*quota) + " maps already. Delete one first.");
}

Task<Reply> post_own_map(Services& services, Call call) {
  const User& user = call.user();
  MapToKeep kept = co_await read_map_to_keep(services, call);
  kept.entry.id = random_id();
  const std::optional<int> quota = services.limits.quota(max_maps_per_user);
  const OwnMap saved = co_await services.store.write([&](Db& db) {
    const auto earlier =
        store::claim_receipt(db, kept.receipt, kept.entry.id, kept.entry.updated_at);
    if (earlier) return store::require_own_map(db, user.id, *earlier);
    require_room_for_map(db, user.id, quota);
    store::save_own_map(db, user.id, kept.entry, kept.content);
    return kept.entry;
  });
  co_return with_revision(json_reply(write_own_map(saved), 201), saved.revision)
      .with("Location", "/api/v1/me/maps/" + saved.id);
}

Task<Reply> put_own_map(Services& services, Call call) {
  const User& user = call.user();
  MapToKeep kept = co_await read_map_to_keep(services, call);
  co_await services.store.write([&](Db& db) {
    const OwnMap before = store::require_own_map(db, user.id, call.path("id"));
    if (call.if_match().value_or(before.revision) != before.revision) {
      throw Refusal(Why::stale, "stale_revision", "This map was changed elsewhere.");
    }
    kept.entry.id = before.id;
    kept.entry.revision = before.revision + 1;
    store::save_own_map(db, user.id, kept.entry, kept.content);
  });
  co_return with_revision(json_reply(write_own_map(kept.entry)), kept.entry.revision);
}

Task<Reply> get_own_maps(Services& services, Call call) {
  const User& user = call.user();
  const std::vector<OwnMap> maps =
      co_await services.store.read([&](Db& db) { return store::list_own_maps(db, user.id); });
  const Json list{{"maps", write_each(maps, [](const OwnMap& map) { return write_own_map(map); })}};
  co_return json_reply(list);
}

Task<Reply> get_own_map(Services& services, Call call) {
  const User& user = call.user();
  co_return co_await services.store.read([&](Db& db) {
    const OwnMap map = store::require_own_map(db, user.id, call.path("id"));
    return with_revision(json_reply(write_own_map(map, store::load_own_map(db, map))),
                         map.revision);
  });
}

Task<Reply> delete_own_map(Services& services, Call call) {
  const User& user = call.user();
  co_await services.store.write(
      [&](Db& db) { store::delete_own_map(db, user.id, call.path("id")); });
  co_return no_content();
}

}  // namespace

Routes map_routes() {
  return {
      {"POST", "/maps/generate", post_map_work<answer_generate>},
      {"POST", "/maps/inspect", post_map_work<answer_inspect>, large_body},
      {"POST", "/maps/import", post_map_work<answer_import>, large_body},
      {"POST", "/maps/export", post_map_work<answer_export>, large_body},
      {"GET", "/me/maps", get_own_maps},
      {"POST", "/me/maps", post_own_map, large_body},
      {"GET", "/me/maps/{id}", get_own_map},
      {"PUT", "/me/maps/{id}", put_own_map, large_body},
      {"DELETE", "/me/maps/{id}", delete_own_map},
  };
}

}  // namespace hexmarch::server
