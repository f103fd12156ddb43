#include "api/turns/save_reader.hpp"

#include <random>

#include "catch.hpp"
#include "hexmarch/json/orders.hpp"

namespace hexmarch::server {
namespace {

constexpr std::string_view plain_save =
    R"({"ready":true,"orders":[{"type":"deploy","hex":[1,2],"armies":3},)"
    R"({"armies":4,"to":[5,6],"from":[7,8],"type":"move"},)"
    R"({"type":"scout","from":[9,10],"to":[11,12]}]})";

/// Cuts text into its JSON tokens.
std::vector<std::string> tokens_of(std::string_view text) {
  std::vector<std::string> tokens;
  while (!text.empty()) {
    tokens.emplace_back(text.substr(0, std::max<std::size_t>(1, text.find_first_of("{}[],:"))));
    text.remove_prefix(tokens.back().size());
  }
  return tokens;
}

}  // namespace

TEST_CASE("A plain save is taken by the quick reader") {
  const auto save = read_plain_save(plain_save);
  REQUIRE(save);
  CHECK(save->ready);
  CHECK(write_order_list(save->orders) == Json::parse(plain_save)["orders"]);
}

TEST_CASE("Whatever the quick reader takes, the general one takes and reads alike") {
  const std::vector<std::string> tokens = tokens_of(plain_save);
  std::vector<std::string> swaps = tokens;
  swaps.insert(swaps.end(),
               {"", "null", "-1", "1.5", "99999999999", "false", "[]", "{}", "[1]", "[1,2,3]",
                "[1,2]", R"("other")", R"(,"armies":1)", R"(,"orders":[])"});
  std::mt19937 random(1);
  int taken = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::vector<std::string> changed = tokens;
    for (int edit = 0; edit <= round % 2; ++edit) {
      std::string& token = changed[random() % changed.size()];
      token = (random() % 4 == 0 ? token : "") + swaps[random() % swaps.size()];
    }
    std::string text;
    for (const std::string& token : changed) text += token;
    const auto save = read_plain_save(text);
    if (!save) continue;

    ++taken;
    INFO(text);
    const Json json = parse_json(text);
    const Reader body(json);
    body.allow_only({"orders", "ready"});
    REQUIRE(write_order_list(save->orders) == write_order_list(read_order_list(body["orders"])));
    REQUIRE(save->ready == body.flag("ready"));
  }
  CHECK(taken > 200);
}

}  // namespace hexmarch::server
