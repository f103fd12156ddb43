#include "commanders/levels.hpp"

#include "base/crypto.hpp"
#include "commanders/ledger.hpp"
#include "hexmarch/cards/content.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"

namespace hexmarch::server {
namespace {

/// It cannot be sold, so it is one that a deck could use more of, for as long as there is one.
std::string draw_card_for_level(Db& db, const Owner& owner) {
  const std::vector<Item> items = store::load_balances(db, owner);
  const std::vector<cards::Card>& all = cards::content_of().cards;
  std::vector<cards::Card> useful;
  std::ranges::copy_if(all, std::back_inserter(useful), [&](const cards::Card& card) {
    return count_in(items, ItemKind::card, card.id) < cards::most_copies;
  });
  const std::vector<cards::Card>& pool = useful.empty() ? all : useful;
  return pool[random_seed_number() % pool.size()].id;
}

}  // namespace

ShownCommander show_commander(Db& db, const Commander& commander) {
  return {commander.id, commander.name, commander.portrait, level_at(commander.experience),
          store::balance_of(db, commander.owner().account(), Item::badge()) > 0};
}

std::optional<ShownCommander> show_active_commander(Db& db, const UserId& user) {
  const auto active = store::find_active_commander(db, user);
  return active ? std::optional(show_commander(db, *active)) : std::nullopt;
}

void gain_experience(Db& db, Commander commander, int experience, const std::string& game,
                     Instant now) {
  const int level_before = level_at(commander.experience);
  commander.experience += experience;
  store::update_commander(db, commander);
  // Given, and not earned: or the quick first levels of new commanders would mint cards.
  Ledger ledger(db, now, Cause::level, game);
  for (int level = level_before; level < level_at(commander.experience); ++level)
    ledger.add(commander.owner(),
               Item::card(draw_card_for_level(db, commander.owner()), Source::given));
}

}  // namespace hexmarch::server
