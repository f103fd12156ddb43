#include "api/accounts/setting_wire.hpp"
#include "api/routes.hpp"
#include "store/games.hpp"

namespace hexmarch::server {
namespace {

Reply notes_reply(Db& db, const Game& game, Seat seat) {
  const Notes own = store::load_notes(db, game.setup->number, seat);
  Json team_pins = Json::array();
  for (const Seat mate : game.side_of(seat)) {
    if (mate == seat) continue;
    for (const Pin& pin : store::load_notes(db, game.setup->number, mate).pins) {
      team_pins.emplace_back(write_value(pin))["seat"] = mate.number;
    }
  }
  const Json notes{{"text", own.text},
                   {"pins", write_value(own.pins)},
                   {"team_pins", std::move(team_pins)},
                   {"revision", own.revision},
                   {"seen_turn", own.seen_turn.number}};
  return with_revision(json_reply(notes), own.revision);
}

Notes read_notes(const Json& json, const Setup& setup) {
  const Reader body(json);
  body.allow_only({"text", "pins"});
  Notes notes{.text = read_text(body["text"], 10'000)};
  const Grid grid{Layout::odd_r, setup.width, setup.height};
  for (const Reader& pin : body["pins"].items(100)) {
    pin.allow_only({"hex", "label"});
    notes.pins.push_back({grid.coord(read_hex(pin["hex"], grid)), read_text(pin["label"], 60)});
  }
  return notes;
}

Task<Reply> get_notes(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Seat seat = call.seat_in(*game);
  co_return co_await services.store.read([&](Db& db) { return notes_reply(db, *game, seat); });
}

Task<Reply> put_notes(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Seat seat = call.seat_in(*game);
  const Notes written = read_notes(call.body(), *game->setup);
  bool pins_changed = false;
  Reply reply = co_await services.store.write([&](Db& db) {
    Notes notes = store::load_notes(db, game->setup->number, seat);
    if (call.if_match().value_or(notes.revision) != notes.revision) {
      throw Refusal(HttpStatus::stale, "stale_revision", Text("server.games.staleNotes"));
    }
    pins_changed = notes.pins != written.pins;
    notes = {seat, notes.revision + 1, notes.seen_turn, written.pins, written.text};
    store::save_notes(db, game->setup->number, notes);
    return notes_reply(db, *game, seat);
  });
  services.sockets.announce(
      *game, {GameEvent::Kind::notes, pins_changed ? game->side_of(seat) : std::vector{seat}});
  co_return reply;
}

Task<Reply> put_seen(Services& services, Call call) {
  const GameRef game = co_await find_own_game(services, call);
  const Seat seat = call.seat_in(*game);
  const Body body(call, {"turn"});
  const Turn turn{body["turn"].integer(1, game->turn.number)};
  co_await services.store.write([&](Db& db) {
    Notes notes = store::load_notes(db, game->setup->number, seat);
    notes.seen_turn = std::max(notes.seen_turn, turn);
    store::save_notes(db, game->setup->number, notes);
  });
  co_return no_content();
}

}  // namespace

Routes note_routes() {
  return {
      {"GET", "/games/{id}/notes", get_notes},
      {"PUT", "/games/{id}/notes", put_notes},
      {"PUT", "/games/{id}/seen", put_seen},
  };
}

}  // namespace hexmarch::server
