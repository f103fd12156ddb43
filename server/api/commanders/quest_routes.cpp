#include "api/games/game_wire.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "commanders/commanders.hpp"
#include "game/commander_seats.hpp"
#include "hexmarch/json/ruleset.hpp"

namespace hexmarch::server {
namespace {

bool is_unlocked(const Quest& quest, const QuestProgress& progress) {
  return std::ranges::all_of(quest.after,
                             [&](const std::string& id) { return progress.won.contains(id); });
}

Json write_quest(const Quest& quest, const QuestProgress& progress, Language language) {
  const char* const unless_won = is_unlocked(quest, progress) ? "open" : "locked";
  const auto game = progress.under_way.find(quest.id);
  Json json{{"id", quest.id},
            {"giver", quest.giver},
            {"place", write_coord(quest.place)},
            {"after", quest.after},
            {"goal", write_value(quest.goal)},
            {"reward", write_value(quest.reward)},
            {"seats", quest.seats},
            {"skill", quest.skill},
            {"rules", write_ruleset(quest.rules)},
            {"state", progress.won.contains(quest.id) ? "won" : unless_won},
            {"game", game == progress.under_way.end() ? Json() : Json(game->second)}};
  for (const char* const part : {"name", "brief", "hint", "thanks"})
    json[part] = format_text(quest.words(part), language);
  return json;
}

Task<Reply> get_quests(Call call, Commanders& commanders) {
  QuestProgress progress;
  if (call.sign_in) progress = co_await commanders.progress_of(call.user().id);
  const Lease lease = co_await call.lease(0);
  const auto write_one = [&](const Quest& quest) {
    return write_quest(quest, progress, call.language());
  };
  co_return co_await json_reply_on(
      lease, [&] { return Json{{"quests", write_each(all_quests(), write_one)}}; });
}

Task<Reply> post_quest_start(Call call, Limits& limits, Games& games, const GameWriter& game_writer,
                             Commanders& commanders) {
  const User& user = call.user();
  call.expect_no_body();
  const Quest* const quest = find_quest(call.path("id"));
  if (quest == nullptr)
    throw Refusal(HttpStatus::not_found, "no_such_quest", Text("server.quests.noSuch"));
  const auto active = co_await commanders.show_active(user.id);
  if (!active)
    throw Refusal(HttpStatus::conflict, "no_commander", Text("server.commanders.needed"));
  const QuestProgress progress = co_await commanders.progress_of(user.id);
  if (!is_unlocked(*quest, progress))
    throw Refusal(HttpStatus::conflict, "quest_locked", Text("server.quests.locked"));

  limits.spend(Rate::new_games, user.id);
  NewGames creation{.creator = user, .has_quota = limits.are_enforced()};
  {
    const Lease lease = co_await call.lease(0);
    co_await lease.run([&] { creation.games.push_back(plan_quest(*quest, user)); });
  }
  const std::vector<GameRef> created = co_await games.create(std::move(creation));
  co_return game_writer.reply(call, *created.front(), 201);
}

}  // namespace

Routes quest_routes() {
  return {{"GET", "/quests", get_quests}, {"POST", "/quests/{id}/start", post_quest_start}};
}

}  // namespace hexmarch::server
