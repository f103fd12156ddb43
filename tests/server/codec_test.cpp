#include "store/codec.hpp"

#include "catch.hpp"
#include "hexmarch/expansions/plain.hpp"
#include "hexmarch/report.hpp"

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
                      .strikes = {{Hex{1}, Seat{2}, 3, 1}},
                      .events = {{"some", {.seats = {Seat{2}}}, values}}};
  CHECK(unpack<Report>(pack(report)) == report);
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
