#include "api/routes.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_events(Services& services, Call call) {
  if (!call.request.wants_socket) {
    throw Refusal(HttpStatus::invalid, "not_a_websocket", Text("server.http.notAWebsocket"));
  }
  Reply reply;
  reply.listener = services.sockets.subscribe(services, std::move(call.sign_in));
  co_return reply;
}

/// It is built and embedded with the client, under the same path.
Task<Reply> get_openapi(Services& services, Call call) {
  co_return serve_client_file(services.client, call.request).value();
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

Task<Reply> post_clock(Services& services, Call call) {
  call.require_admin();
  if (!services.clock.is_manual()) {
    throw Refusal(HttpStatus::conflict, "clock_not_manual", Text("server.admin.clockNotManual"));
  }
  const Duration by = read_advance(call.body());
  Uptime& uptime = services.games.uptime;
  if (uptime.is_disk_failing()) co_await uptime.note_time();
  co_await services.clock.advance(by);
  co_await uptime.note_time();
  const Json time{{"now", format_time(services.clock.now())}};
  co_return json_reply(time);
}

}  // namespace

Routes server_routes() {
  return {
      {"GET", "/events", get_events},
      {"GET", "/openapi.json", get_openapi},
      {"POST", "/clock", post_clock},
  };
}

}  // namespace hexmarch::server
