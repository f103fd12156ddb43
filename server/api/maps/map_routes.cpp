#include "api/games/game_wire.hpp"
#include "api/http/long_replies.hpp"
#include "api/maps/map_wire.hpp"
#include "api/routes.hpp"
#include "base/crypto.hpp"
#include "maps/review.hpp"
#include "store/codec.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_maps_per_user = 50;
/// Strangers may send these bodies. It leaves room for a start of over 60,000 hexes.
constexpr JsonSize map_value_limit{.values = 400'000, .parts = 800'000};

Task<Lease> lease_for_map_work(Services& services, const Call& call, Effort effort) {
  services.limits.spend(Rate::hard_work, call.who());
  return lease_for(services, call, effort);
}

Task<Reply> reply_on(Services& services, const Call& call, const Lease& lease,
                     const std::function<Json()>& answer) {
  const PreparedBody body =
      co_await prepare_body(lease, [&](JsonWriter& out) { out.add_all(answer()); });
  co_return prepared_reply(services, call, body);
}

/// A route that saves nothing. A compressed file may hold `Expansion` times its size.
template <Json (*Answer)(const Reader&), int Expansion = 1>
Task<Reply> post_map_work(Services& services, Call call) {
  const Effort effort = effort_of_map_work(Effort{4} * Expansion * std::ssize(call.request.body));
  const Lease lease = co_await lease_for_map_work(services, call, effort);
  const std::function answer = [&] {
    const Json body = call.body(map_value_limit);
    return Answer(Reader(body));
  };
  co_return co_await reply_on(services, call, lease, answer);
}

Task<Reply> post_generate(Services& services, Call call) {
  services.limits.spend(Rate::hard_work, call.who());
  const Body body(call, {"players", "width", "height", "continents", "natives", "seed"});
  const WorldSpec spec = read_world_spec(body, body["players"].integer(min_seats, max_seats));
  call.place->stop_counting();
  Task<World> generating = generate_for(services.workers, call.quota_account(), spec, {});
  World world = co_await std::move(generating);
  const Lease lease = co_await lease_for(services, call, Effort{4} * world.map.size());
  const std::function answer = [&] { return write_generated(std::move(world), spec.seed); };
  co_return co_await reply_on(services, call, lease, answer);
}

struct MapToKeep {
  OwnMap entry;
  StoredMap content;
  std::optional<IdempotencyKey> request_key;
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
  kept.request_key = call.request_key(json.dump());
  return kept;
}

Task<MapToKeep> read_map_to_keep(Services& services, const Call& call) {
  const Lease lease = co_await lease_for_map_work(services, call, effort_of_map_body(call));
  MapToKeep kept = co_await lease.run([&] { return parse_map_to_keep(call); });
  kept.entry.updated_at = services.clock.now();
  co_return kept;
}

void require_room_for_map(Db& db, const UserId& user, std::optional<int> quota) {
  if (!quota || store::count_own_maps(db, user) < *quota) return;
  throw Refusal(HttpStatus::conflict, "too_many_maps",
                Text("server.maps.tooManyMaps", {{"quota", *quota}}));
}

Task<Reply> post_own_map(Services& services, Call call) {
  const User& user = call.user();
  MapToKeep kept = co_await read_map_to_keep(services, call);
  kept.entry.id = random_id();
  const std::optional<int> quota = services.limits.quota(max_maps_per_user);
  const OwnMap saved = co_await services.store.write([&](Db& db) {
    const auto earlier =
        store::claim_request_key(db, kept.request_key, kept.entry.id, kept.entry.updated_at);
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
      throw Refusal(HttpStatus::stale, "stale_revision", Text("server.maps.staleMap"));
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
  StoredMap content;
  const OwnMap map = co_await services.store.read([&](Db& db) {
    OwnMap found = store::require_own_map(db, user.id, call.path("id"));
    content = store::load_own_map(db, found);
    return found;
  });
  const Lease lease = co_await lease_for(services, call, Effort{10} * map.width * map.height);
  const PreparedBody body =
      co_await prepare_body(lease, [&](JsonWriter& out) { write_own_map(out, map, content); });
  co_return with_revision(prepared_reply(services, call, body), map.revision);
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
      {"POST", "/maps/generate", post_generate},
      {"POST", "/maps/inspect", post_map_work<answer_inspect>, large_body},
      {"POST", "/maps/import", post_map_work<answer_import, 20>, large_body},
      {"POST", "/maps/export", post_map_work<answer_export>, large_body},
      {"GET", "/me/maps", get_own_maps},
      {"POST", "/me/maps", post_own_map, large_body},
      {"GET", "/me/maps/{id}", get_own_map},
      {"PUT", "/me/maps/{id}", put_own_map, large_body},
      {"DELETE", "/me/maps/{id}", delete_own_map},
  };
}

}  // namespace hexmarch::server
