#include "game/play_on.hpp"

#include "base/catalogue.hpp"
#include "base/refusal.hpp"
#include "game/guards.hpp"
#include "store/codec.hpp"
#include "store/leased_read.hpp"

namespace hexmarch::server {
namespace {

/// Saves of orders wait while the turns are copied.
constexpr std::int64_t most_megabytes_copied = 16;

void require_still_in(Db& db, const Game& game, const PlayOn& wish) {
  const auto stored = store::load_standings(db, game.setup->number, wish.turn, wish.turn);
  const auto standings = unpack<std::vector<Standing>>(stored.at(wish.turn));
  if (!std::ranges::find(standings, wish.seat, &Standing::seat)->out_on) return;
  throw Refusal(HttpStatus::conflict, "out_of_game",
                Text("server.playOn.seatOut", {{"seat", wish.seat}, {"turn", wish.turn}}));
}

}  // namespace

Task<NewGame> plan_playing_on(Store& store, const Lease& lease, GameRef game, PlayOn wish) {
  require_finished(*game);
  require_resolved(*game, wish.turn);
  const Setup& old = *game->setup;
  NewGame request{.setup = plain_copy_of(old), .source = game};
  request.map = co_await read_under(store, lease, [&](Db& db) {
    require_not_rolled_back(db, *game);
    require_still_in(db, *game, wish);
    if (store::count_bytes_through(db, old.number, wish.turn) > most_megabytes_copied * 1'000'000) {
      throw Refusal(HttpStatus::conflict, "too_long_to_copy",
                    Text("server.playOn.tooLarge", {{"megabytes", most_megabytes_copied}}));
    }
    return store::load_map(db, old.number);
  });

  Setup& setup = request.setup;
  // The old name may be a person's, which deleting that account must be able to remove.
  setup.name =
      format_text(Text("server.playOn.name", {{"turn", wish.turn}}), wish.asker.language());
  setup.origin = {old.id, wish.turn};
  setup.quest.reset();
  setup.skill = wish.skill;
  setup.start_supplied = true;
  setup.turn_length = std::chrono::days(setup.rules.has_war ? 1 : 0);
  setup.terms = {.is_private = true, .rated = false};
  request.players.push_back({wish.seat, wish.asker.name, false, "seat"});
  request.computers = game->seats_where([&](const Player& one) { return one.seat != wish.seat; });
  co_return request;
}

}  // namespace hexmarch::server
