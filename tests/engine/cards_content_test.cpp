#include <fstream>
#include <hexmarch/json/scenario.hpp>

#include "engine/card_game.hpp"

// The content files, decks, and cards in files.
namespace hexmarch::cards {

using namespace testing;

namespace {

Codes problems_of(const Deck& deck) {
  Codes codes;
  for (const DeckProblem& problem : check_deck(content_of(), deck))
    codes.emplace_back(problem.code);
  return codes;
}

Deck ember_with(const Copies& more) {
  Deck deck = content_of().decks.at(0).cards;
  deck.push_back(more);
  return deck;
}

}  // namespace

TEST_CASE("The engine's cards are those of the content files") {
  for (int version = 1; version <= newest_content; ++version) {
    std::ifstream file(std::string(TESTS_DIR) + "/../engine/include/hexmarch/cards/content-" +
                       std::to_string(version) + ".json");
    const Json json = Json::parse(file);
    Content content;
    read_into(Reader(json), content, IfMissing::keep_default);
    CHECK(content == content_of(version));
  }
  CHECK(content_of(1).cards.size() == 30);
}

TEST_CASE("Content that breaks a rule for cards is refused, with the card and the cause") {
  const auto check_refused = [](const Card& card, const std::string& cause) {
    Content content = content_of();
    content.cards.push_back(card);
    CHECK_THROWS_WITH(validate(content),
                      mentions("member=" + card.id + ", cause=server.cards.content." + cause));
  };
  const CardEffect strike{Kind::strike, 1};
  check_refused({.id = "moat", .effects = {strike}}, "twice");
  check_refused({.id = "a", .effects = {{Kind::strike}}}, "amount");
  check_refused({.id = "b", .effects = {strike, {Kind::ward, 1}}}, "against");
  check_refused({.id = "c", .reach = Reach::range, .shape = Shape::zone, .effects = {strike}},
                "farAndWide");
  check_refused({.id = "d", .effects = {{Kind::aim, 20}}}, "needsAura");
  check_refused({.id = "e", .effects = {{Kind::sight}}}, "useless");
  check_refused({.id = "f", .effects = {strike, {.kind = Kind::dispel, .turns = 2}}}, "dispel");
  check_refused(
      {.id = "g", .effects = {{.kind = Kind::toll, .amount = 1, .trigger = Trigger::trap}, strike}},
      "partlyTrap");
  check_refused(
      {.id = "h", .effects = {strike, {.kind = Kind::landing, .trigger = Trigger::attack}}},
      "triggered");

  Content content = content_of();
  content.decks.at(1).cards.pop_back();
  CHECK_THROWS_WITH(validate(content), mentions("member=bulwark, cause=server.cards.tooFewCards"));
}

TEST_CASE("A deck has forty cards, at most three of a kind, and not both good and evil") {
  CHECK(problems_of(content_of().decks.at(0).cards).empty());
  CHECK(problems_of({}) == Codes{"wrong_size"});
  CHECK(problems_of(ember_with({"storm", 1})) == Codes{"wrong_size"});
  CHECK(problems_of(ember_with({"moat", 1})) == Codes{"good_and_evil", "wrong_size"});
  CHECK(problems_of(ember_with({"volley", INT_MAX})) == Codes{"too_many_copies", "wrong_size"});
  CHECK(problems_of(ember_with({"storm", -1})) == Codes{"bad_count"});
  CHECK(problems_of(ember_with({"Storm", 0})) == Codes{"unknown_card"});
}

TEST_CASE("A seat is dealt from its own deck, or else from a ready one at random") {
  std::set<std::multiset<std::string>> decks_of_blue;
  for (std::uint64_t secret = 0; secret < 20; ++secret) {
    CardGame game;
    const Setups setups{{red, {{"cards", to_plain(Cards::Setup{{{"moat", 40}}})}}}};
    start_expansions(game.map, game.rules, seed_from(secret), game.position, setups);
    CHECK(game.cards_seen_by(red).hand == Ids(7, "moat"));
    const Cards::Seen seen = game.cards_seen_by(blue);
    std::multiset<std::string> deck(seen.hand.begin(), seen.hand.end());
    deck.insert(seen.pile.begin(), seen.pile.end());
    decks_of_blue.insert(deck);
  }
  CHECK(decks_of_blue.size() == 3);
}

TEST_CASE("A scenario gives hands and cards in play, and a wrong one is refused") {
  Json document = Json::parse(R"({
    "map": {"terrain": ["CC"]}, "rules": {"cards": {}},
    "position": {"turn": 2,
      "holdings": [{"hex": [0, 0], "owner": 1, "armies": 1}, {"hex": [1, 0], "owner": 2, "armies": 1}],
      "cards": {"seats": [{"seat": 1, "hand": ["catapult"], "ranks": [{"card": "catapult", "rank": 5}]}],
                "in_play": [{"seat": 2, "card": "titan-skin", "hex": [1, 0], "turn": 1}]}},
    "orders": {"1": [{"type": "play", "card": "catapult", "hex": [1, 0]}]}})");
  document["seed"] = document["secret_seed"] = std::string(64, '0');
  const Scenario turn = read_scenario(Reader(document));
  const Json outcome = write_outcome(
      turn.map, turn.rules,
      resolve(turn.map, turn.rules, turn.position, turn.orders, turn.seed, turn.secret_seed));
  CHECK(outcome["strikes"] ==
        Json::parse(R"([{"hex": [1, 0], "seat": 2, "shots": 5, "lost": 1, "stopped": 1}])"));
  CHECK(write_order_list(turn.orders.lists.at(red)) == document["orders"]["1"]);

  const auto check_refused = [&](const char* cards, const std::string& cause) {
    Json wrong = document;
    wrong["position"]["cards"] = Json::parse(cards);
    CHECK_THROWS_WITH(read_scenario(Reader(wrong)), mentions(cause));
  };
  check_refused(R"({"seats": [{"seat": 1, "pile": ["joker"]}]})", "unknownCard(id=joker)");
  check_refused(R"({"seats": [{"seat": 1}, {"seat": 1}]})", "seatTwice");
  check_refused(R"({"seats": [{"seat": 1, "ranks": [{"card": "moat", "rank": 6}]}]})", "name=rank");
  check_refused(R"({"in_play": [{"seat": 1, "card": "moat", "hex": [9, 9]}]})", "offMap");
  check_refused(R"({"in_play": [{"seat": 1, "card": "rift", "hex": [0, 0]}]})", "needsToward");
}

}  // namespace hexmarch::cards
