#include "api/http/event_sockets.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "clubs/tournaments.hpp"
#include "game/games.hpp"
#include "net/client_files.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_sockets_per_user = 30;

Task<Reply> get_events(Call call, Limits& limits, EventSockets& sockets, Games& games) {
  if (!call.request.wants_socket) {
    throw Refusal(HttpStatus::invalid, "not_a_websocket", Text("server.http.notAWebsocket"));
  }
  Reply reply;
  reply.listener =
      sockets.subscribe(games, call.sign_in, call.language(), limits.quota(max_sockets_per_user));
  co_return reply;
}

/// It is built and embedded with the client, under the same path.
Task<Reply> get_openapi(Call call, const ClientFiles& client) {
  co_return serve_client_file(client, call.request).value();
}

Duration read_advance(const Json& json) {
  constexpr double a_year = 366 * 24 * 3600;
  const Reader body(json);
  body.allow_only({"seconds"});
  const Reader member = body["seconds"];
  const double seconds = member.json().is_number() ? member.json().get<double>() : -1;
  if (seconds < 0 || seconds > a_year) member.fail(Text("server.admin.badAdvance"));
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

Task<Reply> post_clock(Call call, const Clock& clock, Games& games, Tournaments& tournaments) {
  call.require_admin();
  if (!clock.is_manual()) {
    throw Refusal(HttpStatus::conflict, "clock_not_manual", Text("server.admin.clockNotManual"));
  }
  const Duration by = read_advance(call.body());
  co_await tournaments.catch_up();
  co_await games.advance_clock(by);
  const Json time{{"now", format_time(clock.now())}};
  co_return json_reply(time);
}

}  // namespace

Routes server_routes() {
  return {
      {"GET", "/events", get_events},
      {"GET", "/openapi.json", get_openapi},
      {"POST", "/clock", post_clock, small_body, Priority::admin},
  };
}

}  // namespace hexmarch::server
