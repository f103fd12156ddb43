#include "api/accounts/setting_wire.hpp"
#include "api/http/event_sockets.hpp"
#include "api/routes.hpp"
#include "game/games.hpp"
#include "game/seat_notes.hpp"

namespace hexmarch::server {
namespace {

Reply notes_reply(const VisibleNotes& notes) {
  Json team_pins = Json::array();
  for (const auto& [mate, pins] : notes.team_pins) {
    for (const Pin& pin : pins) team_pins.emplace_back(write_value(pin))["seat"] = mate.number;
  }
  const Notes& own = notes.own;
  const Json json{{"text", own.text},
                  {"pins", write_value(own.pins)},
                  {"team_pins", std::move(team_pins)},
                  {"revision", own.revision},
                  {"seen_turn", own.seen_turn.number}};
  return with_revision(json_reply(json), own.revision);
}

Notes read_notes(const Json& json, const Setup& setup) {
  const Reader body(json);
  body.allow_only({"text", "pins"});
  Notes notes{.text = read_text(body["text"], 10'000)};
  const Grid grid = setup.bounds();
  for (const Reader& pin : body["pins"].items(100)) {
    pin.allow_only({"hex", "label"});
    notes.pins.push_back({grid.coord(read_hex(pin["hex"], grid)), read_text(pin["label"], 60)});
  }
  return notes;
}

Task<Reply> get_notes(Call call, Games& games, SeatNotes& seat_notes) {
  const GameRef game = co_await find_own_game(games, call);
  const Seat seat = call.seat_in(*game);
  const VisibleNotes notes = co_await seat_notes.read(game, seat);
  co_return notes_reply(notes);
}

Task<Reply> put_notes(Call call, EventSockets& sockets, Games& games, SeatNotes& seat_notes) {
  const GameRef game = co_await find_own_game(games, call);
  const Seat seat = call.seat_in(*game);
  Notes written = read_notes(call.body(), *game->setup);
  written.seat = seat;
  const VisibleNotes saved = co_await seat_notes.save(game, written, call.if_match());
  sockets.announce(*game, {GameEvent::Kind::notes,
                           saved.pins_changed ? game->side_of(seat) : std::vector{seat}});
  co_return notes_reply(saved);
}

Task<Reply> put_seen(Call call, Games& games, SeatNotes& seat_notes) {
  const GameRef game = co_await find_own_game(games, call);
  const Seat seat = call.seat_in(*game);
  const Body body(call, {"turn"});
  const Turn turn{body["turn"].integer(1, game->turn.number)};
  co_await seat_notes.mark_seen(game, seat, turn);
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
