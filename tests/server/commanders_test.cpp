// Quests' records, the rewards of a day, and what Stripe sends.
#include <fstream>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "catch.hpp"
#include "commanders/catalogue.hpp"
#include "commanders/levels.hpp"
#include "commanders/quests.hpp"
#include "commanders/rewards.hpp"
#include "hexmarch/cards/content.hpp"
#include "hexmarch/json/record.hpp"
#include "shop/stripe.hpp"

namespace hexmarch::server {
namespace {

TEST_CASE("Each quest has a true record of its own world, in which the goal is met") {
  CHECK(all_quests().size() >= 15);
  for (std::set<std::string> earlier; const Quest& quest : all_quests()) {
    INFO(quest.id);
    for (const std::string& id : quest.after) CHECK(earlier.contains(id));
    CHECK(earlier.insert(quest.id).second);

    std::ifstream file(TESTS_DIR "/quests/" + quest.id + ".json");
    REQUIRE(file.is_open());
    const Json document = Json::parse(file);
    const Record record = read_record(Reader(document));
    CHECK(write_map(record.map) == write_map(quest.map.map));
    CHECK(record.start == quest.map.holdings.value_or(std::vector<Holding>{}));
    CHECK(record.rules == quest.rules);
    CHECK(record.setups == (quest.setup.empty() ? Setups{} : Setups{{quest_seat, quest.setup}}));
    CHECK_FALSE(find_difference(record, sha256_of_bytes));
    CHECK(meets_goal(quest.goal, record.result.value(), quest_seat));
  }
}

TEST_CASE("A goal is met by the rules' endings alone") {
  const auto met = [](Objective goal, Ending reason, int winner, int supply = 5) {
    const Result result{reason, {Seat{winner}}, {{.seat = Seat{1}, .supply = supply}}};
    return meets_goal(goal, result, Seat{1});
  };
  const Objective conquer{ObjectiveKind::conquer};
  const Objective lead{ObjectiveKind::lead};
  const Objective supply{ObjectiveKind::supply, 18};
  for (const Objective& goal : {conquer, lead, supply}) {
    CHECK(met(goal, Ending::conquest, 1));
    CHECK_FALSE(met(goal, Ending::conquest, 2, 18));
    for (const Ending chosen : {Ending::agreed, Ending::draw, Ending::abandoned})
      CHECK_FALSE(met(goal, chosen, 1, 18));
  }
  CHECK_FALSE(met(conquer, Ending::turn_limit, 1));
  CHECK(met(lead, Ending::turn_limit, 1));
  CHECK_FALSE(met(lead, Ending::turn_limit, 2));
  CHECK(met(supply, Ending::turn_limit, 2, 18));
  CHECK_FALSE(met(supply, Ending::turn_limit, 1, 17));
}

TEST_CASE("A reward falls with each game against the computer or the same rival in a day") {
  using Rivals = std::vector<UserId>;
  const auto percent = [](const std::vector<Rivals>& earlier, const Rivals& rivals) {
    std::vector<Payout> day{{.quest = "first-furrows"}};
    for (const Rivals& one : earlier) day.push_back({.rivals = one});
    return percent_of_reward(day, rivals);
  };
  const Rivals computer;
  const Rivals bob{"bob"};
  CHECK(percent({}, computer) == 100);
  CHECK(percent({computer}, computer) == 50);
  CHECK(percent({computer, computer, computer}, computer) == 10);
  CHECK(percent({computer, computer, computer, computer}, computer) == 0);
  CHECK(percent({computer, computer}, bob) == 100);
  CHECK(percent({bob, bob}, {"bob", "newcomer"}) == 25);
  CHECK(percent(std::vector(9, bob), {"cy"}) == 100);
  CHECK(percent(std::vector(10, bob), {"cy"}) == 0);
}

TEST_CASE("Levels begin at 100, 300 and 600 experience, and end at 50") {
  for (const auto& [experience, level] :
       {std::pair(0, 1), {99, 1}, {100, 2}, {299, 2}, {300, 3}, {600, 4}, {9'000'000, 50}})
    CHECK(level_at(experience) == level);
}

TEST_CASE("The shop pays less than it asks for every card") {
  for (const cards::Card& card : cards::content_of().cards) {
    CHECK(offer_for_card(card.id) > 0);
    CHECK(offer_for_card(card.id) < price_of_card(card.id));
  }
}

TEST_CASE("A Stripe signature needs the secret, the body, the scheme v1 and a recent time") {
  const std::string code = "35495024f4ef3f94e5a93e22221544c4b75e9a42300cd965ab81cb85cd994e91";
  const Instant then{std::chrono::seconds(1'700'000'000)};
  const auto is_signed = [&](const std::string& header, int age = 0, const char* body = "{}") {
    return is_signed_by_stripe(header, body, "whsec_test", then + std::chrono::seconds(age));
  };
  CHECK(is_signed("t=1700000000,v1=" + code));
  CHECK(is_signed("t=1700000000,v1=00,v0=11,v1=" + code, 300));
  CHECK_FALSE(is_signed("t=1700000000,v1=" + code, 301));
  CHECK_FALSE(is_signed("t=1700000000,v1=" + code, 0, "{ }"));
  CHECK_FALSE(is_signed("t=1700000001,v1=" + code));
  CHECK_FALSE(is_signed("t=1700000000,v0=" + code));
  CHECK_FALSE(is_signed("v1=" + code));
  CHECK_FALSE(is_signed("t=1700000000,v1="));
  CHECK_FALSE(is_signed(""));
}

TEST_CASE("The money returned is the same in whatever order Stripe's news comes") {
  using enum Reversal::Kind;
  // 100 is refunded at 10, and 50 more at 20. The first fails at 30, and 70 is refunded at 40.
  const std::vector<Reversal> news{{refunded, "a", 10, 10, 100},
                                   {refunded, "b", 20, 20, 150},
                                   {refund_failed, "c", 30, 10, 100},
                                   {refunded, "d", 40, 40, 120}};
  for (const auto& [count, returned] : {std::pair(1, 100), {2, 150}, {3, 50}, {4, 120}}) {
    std::vector<Reversal> some(news.begin(), news.begin() + count);
    for (bool more = true; more;
         more = std::ranges::next_permutation(some, {}, &Reversal::at).found)
      CHECK(amount_returned(some, 299) == returned);
  }
  const std::vector<Reversal> both{news[0], {dispute_lost, "e", 50, 50, 299}};
  CHECK(amount_returned(both, 299) == 299);
}

}  // namespace
}  // namespace hexmarch::server
