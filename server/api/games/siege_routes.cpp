#include "accounts/profiles.hpp"
#include "api/accounts/account_wire.hpp"
#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "hexmarch/json/values.hpp"
#include "hexmarch/siege/content.hpp"

namespace hexmarch::server {
namespace {

Task<Reply> get_siege(Call call) {
  const int version = call.query_version(siege::newest_content);
  const Json json = write_value(siege::content_of(version));
  co_return json_reply(json);
}

ScoreTable read_score_table(const Call& call) {
  call.allow_query({"difficulty", "seats"});
  const std::string difficulty =
      call.query("difficulty").value_or(std::string(siege::difficulty_names.front()));
  if (std::ranges::count(siege::difficulty_names, difficulty) == 0)
    throw InvalidInput(Text("server.siege.unknownDifficulty"));
  const auto seats = call.query_number("seats", 1, max_seats_without_war).value_or(1);
  return {difficulty, static_cast<int>(seats), siege::newest_content};
}

Json write_best_score(const BestScore& best) {
  return {{"waves", best.waves},
          {"played_at", format_time(best.played_at)},
          {"game", or_null(best.game)},
          {"players", write_each(best.players, write_user)}};
}

Task<Reply> get_siege_scores(Call call, Profiles& profiles) {
  constexpr int most_listed = 50;
  const ScoreTable table = read_score_table(call);
  const Lease lease = co_await call.lease(0);
  const auto scores = co_await profiles.best_scores(lease, table, most_listed);
  co_return co_await json_reply_on(
      lease, [&] { return Json{{"scores", write_each(scores, write_best_score)}}; });
}

}  // namespace

Routes siege_routes() {
  return {{"GET", "/siege", get_siege}, {"GET", "/siege/scores", get_siege_scores}};
}

}  // namespace hexmarch::server
