#include "api/games/new_game_wire.hpp"
#include "api/http/limits.hpp"
#include "api/http/long_replies.hpp"
#include "api/maps/map_wire.hpp"
#include "api/routes.hpp"
#include "base/crypto.hpp"
#include "maps/review.hpp"
#include "maps/saved_maps.hpp"

namespace hexmarch::server {
namespace {

/// Strangers may send these bodies. The limit leaves room for a start of over 60,000 hexes.
Json read_map_body(const Call& call) {
  try {
    return call.body({.values = 400'000, .parts = 800'000});
  } catch (const JsonTooLarge& too_large) {
    throw InvalidInput(too_large.text());
  }
}

Task<Lease> lease_for_map_work(Limits& limits, const Call& call, Effort effort) {
  limits.spend(Rate::hard_work, call.who());
  return call.lease(effort);
}

Task<Reply> reply_on(const Call& call, const Lease& lease, const std::function<Json()>& answer) {
  const PreparedBody body =
      co_await prepare_body(lease, [&](JsonWriter& out) { out.add_all(answer()); });
  co_return prepared_reply(call, body);
}

/// A route that saves nothing. A compressed file may hold `Expansion` times its size.
template <Json (*Answer)(const Reader&, Language), int Expansion = 1>
Task<Reply> post_map_work(Call call, Limits& limits) {
  const Effort effort = effort_of_map_work(Effort{4} * Expansion * std::ssize(call.request.body));
  const Lease lease = co_await lease_for_map_work(limits, call, effort);
  const std::function answer = [&] {
    const Json body = read_map_body(call);
    return Answer(Reader(body), call.language());
  };
  co_return co_await reply_on(call, lease, answer);
}

Task<Reply> post_generate(Call call, Limits& limits) {
  limits.spend(Rate::hard_work, call.who());
  const Body body(call, {"players", "width", "height", "continents", "empires", "natives", "seed"});
  const WorldSpec spec = read_world_spec(body, body["players"].integer(min_seats, max_seats));
  call.slot->stop_counting();
  Task<World> generating = generate_for(call.workers, call.quota_account(), spec, {});
  World world = co_await std::move(generating);
  const Lease lease = co_await call.lease(Effort{4} * world.map.size());
  const std::function answer = [&] { return write_generated(std::move(world), spec.seed); };
  co_return co_await reply_on(call, lease, answer);
}

struct MapToKeep {
  PackedMap map;
  std::optional<IdempotencyKey> request_key;
};

Task<MapToKeep> read_map_to_keep(const Clock& clock, Limits& limits, const Call& call) {
  const Lease lease = co_await lease_for_map_work(limits, call, effort_of_map_body(call));
  const Instant now = clock.now();
  co_return co_await lease.run([&] {
    const Json json = read_map_body(call);
    const Reader body(json);
    body.allow_only({"name", "map"});
    std::string name = read_line(body["name"], 60);
    return MapToKeep{pack_own_map(std::move(name), read_playable_map(body["map"]), now),
                     call.request_key(json.dump())};
  });
}

Task<Reply> post_own_map(Call call, const Clock& clock, Limits& limits, SavedMaps& saved_maps) {
  const User& user = call.user();
  MapToKeep kept = co_await read_map_to_keep(clock, limits, call);
  const OwnMap saved = co_await saved_maps.add(user.id, std::move(kept.map), kept.request_key,
                                               limits.quota(max_maps_per_user));
  co_return with_revision(json_reply(write_own_map(saved), 201), saved.revision)
      .with("Location", "/api/v1/me/maps/" + saved.id);
}

Task<Reply> put_own_map(Call call, const Clock& clock, Limits& limits, SavedMaps& saved_maps) {
  const User& user = call.user();
  MapToKeep kept = co_await read_map_to_keep(clock, limits, call);
  const OwnMap saved =
      co_await saved_maps.replace(user.id, call.path("id"), std::move(kept.map), call.if_match());
  co_return with_revision(json_reply(write_own_map(saved)), saved.revision);
}

Task<Reply> get_own_maps(Call call, SavedMaps& saved_maps) {
  const User& user = call.user();
  const std::vector<OwnMap> maps = co_await saved_maps.list(user.id);
  const Json list{{"maps", write_each(maps, [](const OwnMap& map) { return write_own_map(map); })}};
  co_return json_reply(list);
}

Task<Reply> get_own_map(Call call, SavedMaps& saved_maps) {
  const User& user = call.user();
  const PackedMap packed = co_await saved_maps.load(user.id, call.path("id"));
  const OwnMap& map = packed.entry;
  const Lease lease = co_await call.lease(Effort{10} * map.width * map.height);
  const PreparedBody body =
      co_await prepare_body(lease, [&](JsonWriter& out) { write_own_map(out, packed); });
  co_return with_revision(prepared_reply(call, body), map.revision);
}

Task<Reply> delete_own_map(Call call, SavedMaps& saved_maps) {
  const User& user = call.user();
  co_await saved_maps.remove(user.id, call.path("id"));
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
