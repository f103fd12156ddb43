#include "commanders/rewards.hpp"

#include "base/crypto.hpp"
#include "commanders/ledger.hpp"
#include "commanders/levels.hpp"
#include "commanders/quests.hpp"
#include "hexmarch/cards/content.hpp"
#include "store/commanders.hpp"
#include "store/payouts.hpp"

namespace hexmarch::server {
namespace {

constexpr int most_turns_rewarded = 30;
constexpr int most_rewards_in_a_day = 10;
constexpr std::array percent_by_repeats{100, 50, 25, 10};
constexpr int least_percent_for_card = 50;

/// The other people who really played. Guests and bot accounts cost nothing to make, so a game
/// against them alone counts as one against the computer.
std::vector<UserId> rivals_of(const Game& game, const Player& player) {
  std::vector<UserId> rivals;
  for (const Player& other : game.players) {
    const int turns = other.attendance.turns_due - other.attendance.turns_missed;
    if (other.seat != player.seat && other.account && other.account->kind == UserKind::person &&
        other.account->party() != player.account->party() && turns >= least_own_turns)
      rivals.push_back(other.account->id);
  }
  return rivals;
}

void pay_player(Db& db, const Game& game, const Player& player, const Commander& commander,
                Instant now) {
  const Setup& setup = *game.setup;
  const auto own_turns = store::load_own_turns(db, setup.number, commander.user);
  if (std::ssize(own_turns) < least_own_turns || player.stand_in) return;

  Payout payout{.at = now, .rivals = rivals_of(game, player)};
  payout.percent = percent_of_reward(
      store::list_payouts_since(db, commander.user, now - std::chrono::days(1)), payout.rivals);
  const int turns = std::min(static_cast<int>(own_turns.size()), most_turns_rewarded);
  const bool has_won = game.is_won_by(player);
  const int gold = (10 + turns) * (has_won ? 2 : 1) * payout.percent / 100;
  payout.experience = (10 + turns) * (has_won ? 3 : 2) * payout.percent / 100;
  store::add_payout(db, setup.number, commander.user, payout);

  Ledger ledger(db, now, Cause::game, setup.id);
  ledger.add(commander.owner(), Item::gold(gold));
  if (payout.percent >= least_percent_for_card) {
    const std::vector<cards::Card>& all = cards::content_of().cards;
    ledger.add(commander.owner(), Item::card(all[random_seed_number() % all.size()].id));
  }
  gain_experience(db, commander, payout.experience, setup.id, now);
  for (const auto& card : own_turns) {
    if (card) store::add_card_play(db, commander.id, *card);
  }
}

void pay_for_quest(Db& db, const Game& game, const Commander& commander, Instant now) {
  const Setup& setup = *game.setup;
  const Quest* const quest = find_quest(*setup.quest);
  if (quest == nullptr || !meets_goal(quest->goal, *game.result, quest_seat) ||
      store::find_quests_won(db, commander.user).contains(quest->id))
    return;
  const QuestReward& reward = quest->reward;
  store::add_payout(db, setup.number, commander.user,
                    {.at = now, .experience = reward.experience, .quest = quest->id});
  Ledger ledger(db, now, Cause::quest, setup.id);
  ledger.add(commander.owner(), Item::gold(reward.gold));
  for (const auto& [card, copies] : reward.cards)
    ledger.add(commander.owner(), Item::card(card, Source::given, copies));
  if (reward.look) ledger.add(commander.owner().account(), Item::look(*reward.look, Source::given));
  gain_experience(db, commander, reward.experience, setup.id, now);
}

}  // namespace

int percent_of_reward(std::span<const Payout> last_day, std::span<const UserId> rivals) {
  int rewarded = 0;
  std::size_t against_computer = 0;
  std::map<UserId, std::size_t> against;
  for (const Payout& earlier : last_day) {
    if (earlier.quest || earlier.percent == 0) continue;
    ++rewarded;
    if (earlier.rivals.empty()) ++against_computer;
    for (const UserId& rival : earlier.rivals) ++against[rival];
  }
  std::size_t repeats = rivals.empty() ? against_computer : 0;
  for (const UserId& rival : rivals) repeats = std::max(repeats, against[rival]);
  const bool is_spent = rewarded >= most_rewards_in_a_day || repeats >= percent_by_repeats.size();
  return is_spent ? 0 : percent_by_repeats.at(repeats);
}

void pay_for_game(Db& db, const Game& game, Instant now) {
  if (game.setup->origin || store::has_paid(db, game.setup->number)) return;
  for (const Player& player : game.players) {
    if (!player.commander || player.account->deactivated) continue;
    const auto commander = store::find_commander(db, player.commander->id);
    if (!commander) continue;
    if (!game.setup->quest) {
      pay_player(db, game, player, *commander, now);
    } else if (player.seat == quest_seat && !player.substitute) {
      pay_for_quest(db, game, *commander, now);
    }
  }
}

}  // namespace hexmarch::server
