#include "commanders/stakes.hpp"

#include "commanders/catalogue.hpp"
#include "commanders/ledger.hpp"
#include "store/commanders.hpp"

namespace hexmarch::server {
namespace {

bool is_winning_seat(const Game& game, const Player& player) {
  return game.is_won_by(player) && game.result->reason != Ending::abandoned;
}

/// A winner takes others' stakes only if it risked one, and is still there.
bool takes_stakes(Db& db, const Game& game, const Player& player) {
  return player.has_own_stake() && is_winning_seat(game, player) && !player.account->deactivated &&
         store::find_commander(db, player.stake->commander);
}

}  // namespace

int worth_of(const Stake& stake) {
  return stake.card.empty() ? stake.gold : price_of_card(stake.card);
}

void settle_stakes(Db& db, const Game& game, Instant now) {
  std::vector<Owner> takers;
  for (const Player& player : game.players) {
    if (takes_stakes(db, game, player)) takers.push_back(player.stake->owner());
  }

  Ledger returned(db, now, Cause::stake_returned, game.setup->id);
  Ledger won(db, now, Cause::stake_won, game.setup->id);
  int gold = 0;
  std::size_t cards_dealt = 0;
  for (const Player& player : game.players) {
    if (!player.stake) continue;
    if (takers.empty() || is_winning_seat(game, player)) {
      returned.add(player.stake->owner(), player.stake->item());
    } else if (player.stake->card.empty()) {
      gold += player.stake->gold;
    } else {
      won.add(takers[cards_dealt++ % takers.size()], player.stake->item());
    }
  }
  for (auto left = static_cast<int>(takers.size()); const Owner& taker : takers) {
    const int share = gold / left--;
    won.add(taker, Item::gold(share));
    gold -= share;
  }
}

}  // namespace hexmarch::server
