#include "api/http/limits.hpp"
#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "game/effort.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"
#include "game/odds_tables.hpp"
#include "game/turn_reader.hpp"
#include "hexmarch/story.hpp"

namespace hexmarch::server {
namespace {

/// The map's owners after a turn, as runs of hexes with the same one.
void write_frame(JsonWriter& out, Turn turn, const ByHex<Seat>& owners) {
  std::vector<int> runs;
  for (const Seat owner : owners) {
    if (runs.empty() || runs[runs.size() - 2] != owner.number)
      runs.insert(runs.end(), {owner.number, 0});
    ++runs.back();
  }
  out.open_object();
  out.add("turn", turn.number);
  out.add_each("owners", runs, [](int number) { return number; });
  out.close();
}

class StorySource final : public JsonSource {
 public:
  StorySource(TurnReader& turns, FairWorkers& workers, std::string quota_account, GameRef game)
      : turns_(turns),
        workers_(workers),
        quota_account_(std::move(quota_account)),
        game_(std::move(game)) {}

  Task<> write_more(JsonWriter& out) override {
    const Effort each_turn = effort_of_turn(*game_->setup);
    const auto turns = static_cast<int>(std::max<Effort>(1, most_medium_effort / 2 / each_turn));
    const Turn end{std::min(next_.number + turns, game_->turn.number)};
    const Lease lease = co_await workers_.lease(Purpose::request, quota_account_,
                                                each_turn * (1 + end.number - next_.number));
    if (!map_) co_await begin(lease, out);

    const TurnReader::OnReport add = [&](Turn turn, const Report& report, const auto& standings) {
      const Ruleset& rules = game_->setup->rules;
      add_turn(story_, *map_, rules, *odds_for(rules), turn, report, standings);
      if (turn.number % turns_per_frame() == 0 || turn.next() == game_->turn)
        write_frame(out, turn, story_.owners);
    };
    co_await turns_.visit_whole_reports(lease, game_, next_, end, add);
    next_ = end;
    co_await lease.run([&] {
      out.compress_text();
      if (next_ == game_->turn) finish(out);
    });
  }

 private:
  [[nodiscard]] int turns_per_frame() const {
    const Effort most_frames = std::clamp<Effort>(2'000'000 / hexes_of(*game_->setup), 8, 120);
    return 1 + static_cast<int>(game_->turn.number / (most_frames + 1));
  }

  Task<> begin(const Lease& lease, JsonWriter& out) {
    const SeatView start = co_await turns_.view_of_turn(lease, game_, next_, nobody);
    map_ = start.map;
    story_.owners = start.view->owners;
    out.open_array("frames");
    co_await lease.run([&] { write_frame(out, Turn{0}, story_.owners); });
  }

  void finish(JsonWriter& out) const {
    const auto write_second = [&](const auto& one) {
      return write_value(one.second, map_->grid());
    };
    out.close();
    out.add("turning_points", write_value(turning_points(story_), map_->grid()));
    out.add("luck", write_each(story_.luck, write_second));
    out.add("mistakes", write_each(story_.mistakes, write_second));
    out.close();
  }

  TurnReader& turns_;
  FairWorkers& workers_;
  std::string quota_account_;
  GameRef game_;
  MapRef map_;
  Story story_;
  Turn next_{1};
};

Task<Reply> get_story(Call call, Limits& limits, Games& games, TurnReader& turns) {
  limits.spend(Rate::hard_work, call.who());
  const GameRef game = co_await games.find(call.game());
  require_finished(*game);
  auto source = std::make_unique<StorySource>(turns, call.workers, call.quota_account(), game);
  co_return co_await streamed_reply(call, std::move(source));
}

}  // namespace

Routes story_routes() { return {{"GET", "/games/{id}/story", get_story}}; }

}  // namespace hexmarch::server
