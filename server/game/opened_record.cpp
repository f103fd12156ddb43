#include "game/opened_record.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/turns.hpp"
#include "hexmarch/json/reader.hpp"
#include "store/codec.hpp"
#include "store/games.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

constexpr int records_kept_per_user = 5;
constexpr int most_opened_turns = 1000;
constexpr std::int64_t most_opened_hex_turns = 5'000'000;
constexpr std::size_t most_opened_bytes = 4'000'000;  // Saves of orders wait while it is stored.

[[noreturn]] void refuse_long_record() {
  throw Refusal(HttpStatus::unusable, "record_too_long", Text("server.replays.tooLong"));
}

OpenedTurn pack_position_of(const Record& record, const Position& position) {
  return {{.turn = position.turn,
           .position = pack(position),
           .standings = pack(standings_of(record.map, record.rules, position))}};
}

std::size_t bytes_in(const OpenedTurn& turn) {
  std::size_t bytes = turn.opening.position.bytes.size() + turn.closing->report.bytes.size();
  for (const auto& [seat, list] : turn.lists) bytes += list.bytes.size();
  return bytes;
}

/// Gives the final position.
Position replay_into(OpenedRecord& opened, const Record& record, Instant now) {
  Position last;
  std::size_t bytes = 0;
  const auto keep = [&](const Position& before, const RecordedTurn& played,
                        const Outcome& outcome) {
    OpenedTurn& turn = opened.turns.emplace_back(pack_position_of(record, before));
    turn.opening.seed = played.seed;
    turn.opening.secret_seed = played.secret_seed;
    for (const auto& [seat, list] : played.orders.lists) turn.lists[seat] = pack(list);
    turn.closing = pack_closing(before.turn, now, played.orders, outcome);
    bytes += bytes_in(turn);
    if (bytes > most_opened_bytes) refuse_long_record();
    if (opened.turns.size() == record.turns.size()) last = outcome.position;
  };
  if (const auto difference = find_difference(record, sha256_of_bytes, keep)) {
    throw Refusal(HttpStatus::unusable, "false_record",
                  Text("server.replays.false", {{"cause", *difference}}));
  }
  opened.turns.push_back(pack_position_of(record, last));
  return last;
}

}  // namespace

OpenedRecord open_record(const Record& record, Setup setup) {
  const std::int64_t turns = std::ssize(record.turns);
  if (turns == 0) throw Refusal(HttpStatus::unusable, "empty_record", Text("server.replays.empty"));
  if (turns > most_opened_turns || turns * record.map.size() > most_opened_hex_turns)
    refuse_long_record();

  OpenedRecord opened{.map = {pack(StoredTerrain::of(record.map)), pack(record.start)},
                      .start_secret_seed = record.start_secret_seed};
  const Position last = replay_into(opened, record, setup.created_at);
  Game& game = opened.game;
  game.turn = last.turn;
  game.result = record.result;
  game.status = record.result ? Status::finished : Status::cancelled;

  std::vector<std::string>& names = *setup.recorded_names;
  setup.seats = static_cast<int>(last.careers.size());
  if (last.careers.back().seat.number != setup.seats)
    throw InvalidJson("start", Text("server.maps.seatsWithGap"));
  names.resize(last.careers.size());
  for (const Career& career : last.careers) {
    Player& player =
        game.players.emplace_back(Player{.seat = career.seat, .out = career.out_on.has_value()});
    if (record.setups.contains(career.seat)) player.setup = record.setups.at(career.seat);
    std::string& name = names.at(game.players.size() - 1);
    if (name.empty())
      name =
          format_text(Text("server.names.seat", {{"seat", career.seat}}), setup.creator.language());
  }
  setup.id = random_id();
  setup.rules = record.rules;
  setup.terms = {.is_private = true, .talk = Talk::none, .rated = false};
  setup.width = record.map.grid().width;
  setup.height = record.map.grid().height;
  setup.hexes_to_win = hexes_to_win(record.map, record.rules);
  game.setup = std::make_shared<const Setup>(std::move(setup));
  return opened;
}

GameId store_opened_record(Db& db, const OpenedRecord& opened,
                           const std::optional<IdempotencyKey>& key) {
  Setup setup = *opened.game.setup;
  if (auto earlier = store::claim_request_key(db, key, setup.id, setup.created_at)) return *earlier;

  setup.number = store::add_game(db, setup);
  store::add_map(db, setup.number, opened.map);
  if (opened.start_secret_seed)
    store::save_start_secret_seed(db, setup.number, *opened.start_secret_seed);
  for (const auto& [opening, lists, closing] : opened.turns) {
    store::open_turn(db, setup.number, opening);
    for (const auto& [seat, list] : lists)
      store::save_orders(db, setup.number, opening.turn, seat, {.list = list});
    if (closing) store::close_turn(db, setup.number, *closing);
  }
  Game empty;
  Game game = opened.game;
  game.setup = empty.setup = std::make_shared<const Setup>(setup);
  store::update_game(db, empty, game);
  store::drop_opened_records(db, setup.creator.id, records_kept_per_user);
  return setup.id;
}

}  // namespace hexmarch::server
