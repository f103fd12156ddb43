#include "accounts/accounts.hpp"
#include "accounts/preferences.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/accounts/setting_wire.hpp"
#include "api/routes.hpp"
#include "base/text.hpp"
#include "game/games.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::days longest_absence{30};

Task<Reply> get_settings(Call call, Preferences& preferences) {
  const UserId& user = call.user().id;
  const std::string stored = co_await preferences.settings_of(user);
  co_return json_reply(write_settings(stored));
}

std::string read_settings(const Json& json) {
  constexpr auto themes = std::to_array<std::string_view>({"system", "light", "dark"});
  const Reader body(json);
  body.allow_only({"auto_confirm", "patterns", "sound", "theme"});
  Json changes = Json::object();
  for (const auto& [name, value] : body.members()) {
    changes[name] = name == "theme" ? Json(themes.at(value.choice(themes))) : Json(value.boolean());
  }
  return changes.dump();
}

Task<Reply> patch_settings(Call call, Preferences& preferences) {
  const UserId& user = call.user().id;
  const std::string changes = read_settings(call.body());
  const std::string stored = co_await preferences.merge_settings(user, changes);
  co_return json_reply(write_settings(stored));
}

Task<Reply> put_language(Call call, Accounts& accounts, Games& games) {
  const UserId& id = call.user().id;
  const Body body(call, {"chosen"});
  std::vector<std::string_view> tags;
  std::ranges::transform(all_languages(), std::back_inserter(tags), &Language::tag);
  std::optional<Language> chosen;
  if (const auto tag = body.find("chosen")) chosen = all_languages().at(tag->choice(tags));
  const std::function edit = [&](User& user) {
    user.chosen_language = chosen;
    user.browser_language = language_of(call.request);
  };
  const User user = co_await accounts.change(id, edit);
  co_await games.refresh_user(user);
  co_return json_reply(write_languages(user));
}

std::string program_name_of(const Call& call) {
  try {
    return tidy_line(call.path("name"), 40);
  } catch (const InvalidInput& invalid) {
    throw InvalidJson("name", invalid.text());
  }
}

Task<Reply> get_programs(Call call, Preferences& preferences) {
  const UserId& user = call.user().id;
  const Lease lease = co_await call.lease(0);
  const auto programs = co_await preferences.programs_of(lease, user);
  co_return co_await json_reply_on(
      lease, [&] { return Json{{"programs", write_each(programs, write_program)}}; });
}

Task<Reply> put_program(Call call, Preferences& preferences) {
  const UserId& user = call.user().id;
  const Body body(call, {"source"});
  const Program program{program_name_of(call), read_text(body["source"], 20'000)};
  co_await preferences.save_program(user, program);
  co_return json_reply(write_program(program));
}

Task<Reply> delete_program(Call call, Preferences& preferences) {
  const UserId& user = call.user().id;
  const std::string name = program_name_of(call);
  co_await preferences.delete_program(user, name);
  co_return no_content();
}

Task<Reply> get_absence(Call call, const Clock& clock) {
  User user = call.user();
  if (user.away_until <= clock.now()) user.away_until.reset();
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

Task<Reply> patch_absence(Call call, const Clock& clock, Accounts& accounts, Games& games) {
  const UserId& id = call.user().id;
  const Json json = call.body();
  const Instant now = clock.now();
  const std::function edit = [&](User& user) { edit_absence(user, Reader(json), now); };
  const User user = co_await accounts.change(id, edit);
  co_await games.refresh_user(user);
  co_return json_reply(write_absence(user));
}

}  // namespace

Routes setting_routes() {
  return {
      {"GET", "/me/settings", get_settings},
      {"PATCH", "/me/settings", patch_settings},
      {"PUT", "/me/language", put_language},
      {"GET", "/me/absence", get_absence},
      {"PATCH", "/me/absence", patch_absence},
      {"GET", "/me/programs", get_programs},
      {"PUT", "/me/programs/{name}", put_program},
      {"DELETE", "/me/programs/{name}", delete_program},
  };
}

}  // namespace hexmarch::server
