#include "api/clubs/clan_wire.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "clubs/quick_pairing.hpp"
#include "game/calendar.hpp"
#include "game/seating.hpp"

namespace hexmarch::server {
namespace {

Reply pairing_reply(const std::optional<PairingRequest>& request) {
  return json_reply(Json{{"request", write_pairing_request(request)}});
}

Task<Reply> get_pairing(Call call, QuickPairing& pairing) {
  const User& user = call.user();
  co_return pairing_reply(co_await pairing.request_of(user.id));
}

Task<Reply> put_pairing(Call call, Limits& limits, QuickPairing& pairing) {
  const User& user = call.user();
  const Body body(call, {"preset", "zone"});
  const auto preset = static_cast<Preset>(body["preset"].choice(preset_names));
  std::string zone = "UTC";
  if (const auto named = body.find("zone"); named && preset == Preset::classic) {
    zone = named->text();
    named->blame([&] { check_zone(zone); });
  }
  limits.spend(Rate::clubs, user.id);
  co_await pairing.ask(user, preset, zone, limits.quota(max_seats_per_user));
  co_return pairing_reply(co_await pairing.request_of(user.id));
}

Task<Reply> delete_pairing(Call call, QuickPairing& pairing) {
  const User& user = call.user();
  co_return pairing_reply(co_await pairing.stop_asking(user.id));
}

Task<Reply> post_pairing_with_computer(Call call, Limits& limits, QuickPairing& pairing) {
  const User& user = call.user();
  call.expect_no_body();
  limits.spend(Rate::new_games, user.id);
  co_await pairing.take_computer(user.id);
  co_return pairing_reply(co_await pairing.request_of(user.id));
}

}  // namespace

Routes pairing_routes() {
  return {
      {"GET", "/me/pairing", get_pairing},
      {"PUT", "/me/pairing", put_pairing},
      {"DELETE", "/me/pairing", delete_pairing},
      {"POST", "/me/pairing/computer", post_pairing_with_computer},
  };
}

}  // namespace hexmarch::server
