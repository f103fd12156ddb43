#include "api/games/game_command.hpp"
#include "api/games/game_wire.hpp"
#include "api/games/new_game_wire.hpp"
#include "api/routes.hpp"
#include "game/absence.hpp"
#include "game/commands.hpp"
#include "game/games.hpp"
#include "game/turn_reader.hpp"
#include "hexmarch/json/map.hpp"
#include "hexmarch/json/ruleset.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_game(Call call, Games& games, const GameWriter& game_writer) {
  const GameRef game = co_await games.find(call.game());
  co_return game_writer.reply(call, *game);
}

Task<Reply> get_classic_rules(Call /*call*/) { co_return json_reply(write_ruleset({})); }

Task<Reply> get_announcements(Call call, Games& games, TurnReader& turns) {
  const GameRef game = co_await games.find(call.game());
  const auto told = co_await turns.announcements_of(game);
  const auto write_one = [tag = call.language().tag()](const Announcement& one) {
    const auto own = one.texts.find(tag);
    const std::string& text = own != one.texts.end() ? own->second : one.texts.at("en");
    return Json{{"at", format_time(one.at)}, {"turn", one.turn.number}, {"text", text}};
  };
  const Json list{{"announcements", write_each(told, write_one)}};
  co_return json_reply(list);
}

template <void (*Vote)(Change&, const User&, bool)>
Task<Reply> put_vote(Call call, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  const Body body(call, {"agree"});
  const bool agree = body["agree"].boolean();
  co_return co_await command_game(games, game_writer, call,
                                  [&](Change& change) { Vote(change, user, agree); });
}

Task<Reply> put_pause_vote(Call call, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  const Body body(call, {"agree", "seconds"});
  std::optional<Duration> length = std::chrono::days(1);
  if (const auto seconds = body.find("seconds")) length = read_turn_length(*seconds);
  if (!body["agree"].boolean()) length.reset();
  co_return co_await command_game(games, game_writer, call,
                                  [&](Change& change) { vote_on_pause(change, user, length); });
}

Task<Reply> put_on_miss(Call call, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  const Body body(call, {"on_miss"});
  std::optional<OnMiss> choice;
  if (const auto named = body.find("on_miss"))
    choice = static_cast<OnMiss>(named->choice(on_miss_names));
  co_return co_await command_game(games, game_writer, call,
                                  [&](Change& change) { choose_on_miss(change, user, choice); });
}

Task<Reply> post_resolve(Call call, Games& games, const GameWriter& game_writer) {
  const User& user = call.user();
  call.expect_no_body();
  const GameRef game = co_await games.force_resolve(call.game(), user, call.turn());
  co_return game_writer.reply(call, *game);
}

}  // namespace

Routes game_routes() {
  return {
      {"GET", "/rules", get_classic_rules},
      {"GET", "/games/{id}", get_game},
      {"GET", "/games/{id}/announcements", get_announcements},
      {"POST", "/games/{id}/cancel", post_command<cancel_on_request>},
      {"POST", "/games/{id}/pause", post_command<pause_on_request>},
      {"POST", "/games/{id}/resume", post_command<resume_on_request>},
      {"POST", "/games/{id}/resign", post_command<resign>},
      {"POST", "/games/{id}/return", post_command<take_seat_back>},
      {"PUT", "/games/{id}/on-miss", put_on_miss},
      {"PUT", "/games/{id}/draw", put_vote<vote_on_draw>},
      {"PUT", "/games/{id}/votes/pause", put_pause_vote},
      {"PUT", "/games/{id}/votes/resume", put_vote<vote_on_resuming>},
      {"PUT", "/games/{id}/votes/end", put_vote<vote_on_ending>},
      {"POST", "/games/{id}/turns/{n}/resolve", post_resolve},
  };
}

}  // namespace hexmarch::server
