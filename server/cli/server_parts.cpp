#include "cli/server_parts.hpp"

#include <thread>

#include "api/clubs/clan_wire.hpp"
#include "api/routes.hpp"
#include "ops/retention.hpp"
#include "store/games.hpp"

namespace hexmarch::server {
namespace {

/// A manual clock carries on from where it stood.
std::optional<Instant> manual_start(const Settings& settings, Store& store) {
  if (settings.clock != "manual") return std::nullopt;
  if (settings.clock_start) return parse_time(*settings.clock_start);
  std::optional<Instant> start;
  store.read_now([&](Db& db) { start = store::last_seen_up(db); });
  return start.value_or(system_time());
}

ClubListeners club_listeners(EventSockets& sockets) {
  return {
      [&](const std::string& id) {
        sockets.tell_tournament_watchers(id, write_club_event("tournament", id));
      },
      [&](const UserId& user, const std::string& clan) {
        sockets.tell_user(user, write_club_event("clan", clan));
      },
      [&](const UserId& user) { sockets.tell_user(user, write_club_event("pairing")); },
      std::bind_front(&EventSockets::refresh_user, &sockets),
      std::bind_front(&EventSockets::is_online, &sockets),
  };
}

NotifySettings with_public_url(NotifySettings settings, const std::string& public_url) {
  settings.public_url = public_url;
  return settings;
}

}  // namespace

ServerParts::ServerParts(const Executor& executor, const Settings& settings, Listener& listener,
                         ClientFiles client, const std::string& public_url)
    : client_(client),
      store_(settings.data),
      workers_(std::thread::hardware_concurrency()),
      clock_(executor, manual_start(settings, store_)),
      operations_(settings, listener, store_, clock_, public_url),
      sockets_(executor, client.build, [this] { return clock_.now(); }),
      accounts_(store_, clock_, settings.admin_token),
      notifier_(executor, store_, clock_, with_public_url(settings.notify, public_url),
                [this](const UserId& user, std::string event) {
                  sockets_.tell_user(user, share(std::move(event)));
                }),
      games_(executor, store_, workers_, clock_,
             {std::bind_front(&EventSockets::announce, &sockets_),
              {&notifier_},
              [this](Duration lag) { operations_.metrics.deadline_lag.add(lag); }},
             std::bind_front(&Listener::after_reading, &listener)),
      payments_(store_, clock_, settings.payments, with_public_url(settings.notify, public_url)),
      administration_(store_, clock_, accounts_, public_url),
      clubs_{executor, store_, workers_, clock_, games_, notifier_, club_listeners(sockets_)},
      limits_(clock_, settings.rate_limits == "on"),
      credentials_(accounts_, public_url),
      game_writer_(clock_, sockets_, public_url),
      router_({all_routes(), monitoring_routes()},
              {clock_,          workers_,     limits_,      cache_,
               sockets_,        credentials_, client_,      accounts_,
               administration_, preferences_, profiles_,    personal_data_,
               saved_maps_,     saved_decks_, games_,       game_writer_,
               lobby_,          seat_notes_,  seat_plans_,  truces_,
               turns_,          chat_,        moderation_,  notifier_.channels(),
               notifier_,       operations_,  commanders_,  shop_,
               trades_,         payments_,    tournaments_, clans_,
               clan_matches_,   pairing_,     library_,     second_factors_}) {
  games_.add_recorder(tournament_runner_);
  games_.add_recorder(clan_matches_);
  games_.add_recorder(library_plays_);
  accounts_.on_deactivated = std::bind_front(&Clans::remove_deactivated, &clans_);
  accounts_.on_signed_out = std::bind_front(&EventSockets::disconnect, &sockets_);
}

Task<std::optional<std::string>> ServerParts::start() {
  co_await accounts_.start();
  co_await notifier_.start();
  co_await library_.start();
  co_await tournament_runner_.give_time_back();
  co_await games_.start();
  co_await tournament_runner_.start();
  co_await clan_matches_.start();
  co_await pairing_.start();
  co_await enforce_retention(store_, clock_);
  operations_.backups.start();
  co_return co_await accounts_.admin_link(operations_.settings.admin_link);
}

void ServerParts::stop() {
  clock_.stop();
  tournament_runner_.stop();
  games_.stop();
  workers_.stop();
  sockets_.stop();
  notifier_.stop();
  payments_.stop();
}

}  // namespace hexmarch::server
