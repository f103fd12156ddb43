#include "commanders/quests.hpp"

#include "commanders/catalogue.hpp"
#include "hexmarch/cards/content.hpp"
#include "hexmarch/expansions/calls.hpp"
#include "hexmarch/json/ruleset.hpp"

namespace hexmarch::server {
namespace {

QuestReward read_quest_reward(const Reader& from) {
  auto reward = read_with_defaults<QuestReward>(from);
  for (const auto& [card, copies] : reward.cards) {
    if (cards::content_of().find(card) == nullptr) from["cards"].fail(cards::unknown_card(card));
  }
  if (reward.look && find_look(*reward.look) == nullptr)
    from["look"].fail(Text("server.commanders.noSuchLook"));
  return reward;
}

Quest read_quest(const Reader& from) {
  from.allow_only({"id", "giver", "place", "after", "goal", "reward", "seats", "skill", "rules",
                   "styles", "map"});
  Quest quest{.id = from["id"].text(),
              .giver = from["giver"].text(),
              .place = read_coord(from["place"]),
              .after = read_with_defaults<std::vector<std::string>>(from["after"]),
              .goal = read_with_defaults<Objective>(from["goal"]),
              .reward = read_quest_reward(from["reward"]),
              .seats = from["seats"].integer(1, max_seats),
              .skill = std::string(skill_names.at(from["skill"].choice(skill_names))),
              .rules = read_ruleset(from["rules"]),
              .map = read_map_file(from["map"])};
  if (const auto styles = from.find("styles")) {
    const auto names = read_with_defaults<std::vector<std::string>>(*styles);
    quest.setup = styles->blame([&] { return setup_in_styles(quest.rules, names); });
  }
  return quest;
}

}  // namespace

Text Quest::words(std::string_view part) const {
  return Text(std::string("server.quest.") + id + "." + std::string(part));
}

std::span<const Quest> all_quests() {
  static const std::vector<Quest> quests = [] {
    constexpr auto files = std::to_array<std::string_view>({
#include "quests.inc"
    });
    std::vector<Quest> all;
    for (const std::string_view file : files) {
      const Json document = Json::parse(file);
      all.push_back(read_quest(Reader(document)));
    }
    return all;
  }();
  return quests;
}

const Quest* find_quest(std::string_view id) {
  const auto quest = std::ranges::find(all_quests(), id, &Quest::id);
  return quest == all_quests().end() ? nullptr : &*quest;
}

}  // namespace hexmarch::server
