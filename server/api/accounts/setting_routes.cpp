#include "api/accounts/setting_wire.hpp"
#include "api/routes.hpp"
#include "base/text.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_programs_per_user = 50;
constexpr std::chrono::days longest_absence{30};

Task<Reply> get_settings(Services& services, Call call) {
  const UserId& user = call.user().id;
  const std::string stored =
      co_await services.store.read([&](Db& db) { return store::load_settings(db, user); });
  co_return json_reply(write_settings(stored));
}

std::string read_settings(const Json& json) {
  constexpr auto themes = std::to_array<std::string_view>({"system", "light", "dark"});
  const Reader body(json);
  body.allow_only({"auto_confirm", "patterns", "theme"});
  Json changes = Json::object();
  for (const auto& [name, value] : body.members()) {
    changes[name] = name == "theme" ? Json(themes.at(value.choice(themes))) : Json(value.boolean());
  }
  return changes.dump();
}

Task<Reply> patch_settings(Services& services, Call call) {
  const UserId& user = call.user().id;
  const std::string changes = read_settings(call.body());
  const std::string stored = co_await services.store.write(
      [&](Db& db) { return store::merge_settings(db, user, changes); });
  co_return json_reply(write_settings(stored));
}

std::string program_name_of(const Call& call) {
  try {
    return tidy_line(call.path("name"), 40);
  } catch (const InvalidInput& invalid) {
    throw InvalidJson("name", invalid.text());
  }
}

Task<Reply> get_programs(Services& services, Call call) {
  const UserId& user = call.user().id;
  co_return co_await read_reply(services, call, [&](Db& db) {
    return json_reply(
        Json{{"programs", write_each(store::load_programs(db, user), write_program)}});
  });
}

Task<Reply> put_program(Services& services, Call call) {
  const UserId& user = call.user().id;
  const Body body(call, {"source"});
  const store::Program program{program_name_of(call), read_text(body["source"], 20'000)};
  co_await services.store.write([&](Db& db) {
    store::save_program(db, user, program);
    if (store::count_programs(db, user) <= max_programs_per_user) return;
    throw Refusal(HttpStatus::conflict, "too_many_programs",
                  Text("server.accounts.tooManyPrograms"));
  });
  co_return json_reply(write_program(program));
}

Task<Reply> delete_program(Services& services, Call call) {
  const UserId& user = call.user().id;
  const std::string name = program_name_of(call);
  co_await services.store.write([&](Db& db) { store::delete_program(db, user, name); });
  co_return no_content();
}

Task<Reply> get_absence(Services& services, Call call) {
  User user = call.user();
  if (user.away_until <= services.clock.now()) user.away_until.reset();
  co_return json_reply(write_absence(user));
}

void edit_absence(User& user, const Reader& body, Instant now) {
  body.allow_only({"on_miss", "away_until"});
  if (const auto choice = body.find("on_miss")) {
    user.on_miss = static_cast<OnMiss>(choice->choice(on_miss_names));
  }
  if (body.json().contains("away_until") || user.away_until <= now) user.away_until.reset();
  if (const auto until = body.find("away_until")) {
    user.away_until = read_time(*until);
    if (user.away_until <= now || user.away_until > now + longest_absence) {
      until->fail(Text("server.accounts.absenceTooLong"));
    }
  }
}

Task<Reply> patch_absence(Services& services, Call call) {
  const UserId& id = call.user().id;
  const Json json = call.body();
  const Instant now = services.clock.now();
  const std::function edit = [&](Db& /*db*/, User& user) { edit_absence(user, Reader(json), now); };
  const User user = co_await services.accounts.change(id, edit);
  co_await services.games.refresh_user(user);
  co_return json_reply(write_absence(user));
}

}  // namespace

Routes setting_routes() {
  return {
      {"GET", "/me/settings", get_settings},
      {"PATCH", "/me/settings", patch_settings},
      {"GET", "/me/absence", get_absence},
      {"PATCH", "/me/absence", patch_absence},
      {"GET", "/me/programs", get_programs},
      {"PUT", "/me/programs/{name}", put_program},
      {"DELETE", "/me/programs/{name}", delete_program},
  };
}

}  // namespace hexmarch::server
