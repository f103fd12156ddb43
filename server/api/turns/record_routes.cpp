#include "api/http/limits.hpp"
#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "api/turns/turn_wire.hpp"
#include "game/effort.hpp"
#include "game/games.hpp"
#include "game/guards.hpp"
#include "game/turn_reader.hpp"

namespace hexmarch::server {
namespace {

class RecordSource final : public JsonSource {
 public:
  RecordSource(TurnReader& turns, FairWorkers& workers, std::string quota_account, GameRef game)
      : turns_(turns),
        workers_(workers),
        quota_account_(std::move(quota_account)),
        game_(std::move(game)) {}

  Task<> write_more(JsonWriter& out) override {
    const Effort each_turn = (8 * hexes_of(*game_->setup)) + 1000;
    const auto turns = static_cast<int>(std::max<Effort>(1, most_medium_effort / 2 / each_turn));
    const Turn end{std::min(next_.number + turns, std::max(1, game_->turn.number))};
    const Lease lease = co_await workers_.lease(Purpose::request, quota_account_,
                                                each_turn * (1 + end.number - next_.number));
    if (next_.number == 1) {
      Record record = co_await turns_.record_without_turns(lease, game_);
      co_await lease.run([&] { write_game_record(out, *game_, std::move(record)); });
      out.open_array("turns");
    }
    const std::function<void(Turn, RecordedTurn)> write =
        std::bind_front(write_turn_of_record, std::ref(out));
    co_await turns_.visit_recorded_turns(lease, game_, next_, end, write);
    co_await lease.run([&] { out.compress_text(); });
    next_ = end;
    if (next_ < game_->turn) co_return;
    out.close();
    out.close();
  }

 private:
  TurnReader& turns_;
  FairWorkers& workers_;
  std::string quota_account_;
  GameRef game_;
  Turn next_{1};
};

Task<Reply> get_record(Call call, Limits& limits, Games& games, TurnReader& turns) {
  limits.spend(Rate::hard_work, call.who());
  const GameRef game = co_await games.find(call.game());
  require_open_record(*game);
  auto source = std::make_unique<RecordSource>(turns, call.workers, call.quota_account(), game);
  co_return co_await streamed_reply(call, std::move(source));
}

}  // namespace

Routes record_routes() { return {{"GET", "/games/{id}/record", get_record}}; }

}  // namespace hexmarch::server
