#include "store/codec.hpp"

#include "catch.hpp"
#include "hexmarch/expansions/plain.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/match.hpp"
#include "hexmarch/report.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {

TEST_CASE("A position of version 1 is read, with its later members empty") {
  using namespace std::string_literals;
  // Plain; turn 7; two owners; two armies; none starved; one career; 3 turns without a record.
  const auto position = unpack<Position>({"\2\7\2\1\0\2\5\0\0\1\1\1\0\3"s});
  CHECK(position.turn == Turn{7});
  CHECK(holdings_of(position) == std::vector<Holding>{{Hex{0}, Seat{1}, 5}});
  CHECK(position.turns_without_record == 3);
  CHECK(unpack<Position>(pack(position)) == position);
}

TEST_CASE("What expansions add is packed whole, with numbers of any size") {
  const std::size_t length = GENERATE(1, 5000);  // Plain, and deflated.
  const PlainValue values{PlainValue::Object{
      {"all",
       to_plain(std::vector<std::optional<std::int64_t>>{INT64_MIN, -1, std::nullopt, INT64_MAX})},
      {"flag", {true}},
      {"text", {std::string(length, '\xE9')}}}};

  const Position position{.added_supply = {{Hex{3}, 2}},
                          .revealed = {{Hex{4}, Seat{1}}},
                          .expansions = {{"some", values}}};
  CHECK(unpack<Position>(pack(position)) == position);

  const OrderList list{Deploy{{-1, 2}, 3}, ExpansionOrderContent{"some", values}, Scout{}};
  CHECK(unpack<OrderList>(pack(list)) == list);

  const Report report{.battles = {{{Hex{1}}, {}, {{Seat{1}, 20, 5}}}},
                      .strikes = {{Hex{1}, Seat{2}, 3, 1, 2}},
                      .events = {{"some", {.seats = {Seat{2}}}, values}}};
  CHECK(unpack<Report>(pack(report)) == report);
}

TEST_CASE("A strike of version 2 is read, with no shots stopped") {
  using namespace std::string_literals;
  // Plain; ten empty lists; one strike on hex 7 at seat 2, of 3 shots and 1 lost; no events.
  const auto report = unpack<Report>({"\4\0\0\0\0\0\0\0\0\0\0\1\7\2\3\1\0"s});
  CHECK(report.strikes == std::vector<Strike>{{Hex{7}, Seat{2}, 3, 1, 0}});
}

TEST_CASE("Every turn of a game with expansions is packed whole") {
  Json json = parse_json(GENERATE(R"({"cards": {}})", R"({"economy": {}})", R"({"voyage": {}})",
                                  R"({"cards": {}, "economy": {}, "voyage": {}})"));
  json["fog"] = GENERATE(false, true);
  const Ruleset rules = read_ruleset(Reader(json));
  const World world = generate_world({.players = 3, .width = 16, .height = 12, .seed = 1});
  const OddsTable odds(rules);
  Outcome last{starting_position(world.map, rules, world.start)};
  start_expansions(world.map, rules, Seed{}, last.position);
  std::size_t events = 0;
  while (!last.result && last.position.turn < Turn{12}) {
    TurnOrders orders;
    for (const Seat seat : seats_still_in(last.position)) {
      const View view = view_for(world.map, rules, last.position, seat, {});
      const OrderList& list = orders.lists[seat] =
          plan_turn({world.map, rules, view, seat}, odds, 1);
      REQUIRE(unpack<OrderList>(pack(list)) == list);
    }
    last = resolve(world.map, rules, last.position, orders, Seed{}, Seed{});
    REQUIRE(unpack<Position>(pack(last.position)) == last.position);
    REQUIRE(unpack<Report>(pack(last.report)) == last.report);
    events += last.report.events.size();
  }
  CHECK(events > 10);
}

TEST_CASE("Every turn of a siege is packed whole, and so are its roads") {
  const Json json = parse_json(R"({"siege": {"waves": 8}})");
  const Ruleset rules = read_ruleset(Reader(json));
  const Map map = generate_world({.players = 3}, rules).map;
  CHECK(unpack<StoredTerrain>(pack(StoredTerrain::of(map))).roads == map.roads());

  const OddsTable odds(rules);
  Outcome last{starting_position(map, rules, {}, 3)};
  start_expansions(map, rules, {}, last.position);
  while (!last.result) {
    TurnOrders orders;
    for (const Seat seat : seats_still_in(last.position)) {
      const View view = view_for(map, rules, last.position, seat, {});
      const OrderList list =
          plan_turn(Situation(map, rules, view, seat).beside(orders.lists), odds, 1, Skill::easy);
      REQUIRE(unpack<OrderList>(pack(list)) == list);
      orders.lists[seat] = list;
    }
    last = resolve(map, rules, last.position, orders, Seed{});
    REQUIRE(unpack<Position>(pack(last.position)) == last.position);
    REQUIRE(unpack<Report>(pack(last.report)) == last.report);
  }
  CHECK(last.result->reason == Ending::held);
}

TEST_CASE("A blob that is newer, cut short or out of range is refused") {
  Blob newer = pack(Position{});
  newer.bytes.front() = 2 * (blob_version + 1);
  CHECK_THROWS_WITH(unpack<Position>(newer), mentions("from a newer Hexmarch"));

  const std::string whole = pack(OrderList{Move{{1, 2}, {3, 4}, 5}}).bytes;
  for (std::size_t length = 0; length < whole.size(); ++length) {
    CHECK_THROWS_WITH(unpack<OrderList>({whole.substr(0, length)}), mentions("damaged"));
  }
  CHECK_THROWS_WITH(unpack<std::vector<Seat>>({"\4\1\x80\x80\x80\x80\x10"}), mentions("damaged"));
}

}  // namespace hexmarch::server
