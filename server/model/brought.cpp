#include "model/brought.hpp"

#include "hexmarch/cards/types.hpp"
#include "hexmarch/economy/types.hpp"

namespace hexmarch::server {
namespace {

using cards::Cards;
using economy::Economy;

/// The defaults, if the expansion has no member.
template <class Part>
Part part_of(const ByExpansion& all, std::string_view expansion) {
  const auto own = all.find(expansion);
  return own == all.end() ? Part{} : from_plain<Part>(own->second);
}

template <class Expansion, class Edit>
void edit_setup(ByExpansion& setup, Edit edit) {
  const auto own = setup.find(Expansion::name);
  if (own == setup.end()) return;
  auto part = from_plain<typename Expansion::Setup>(own->second);
  edit(part);
  own->second = to_plain(part);
}

}  // namespace

bool has_owned_decks(const Ruleset& rules) {
  return part_of<Cards::Rules>(rules.expansions, Cards::name).decks == cards::Decks::owned;
}

int most_gold_into_cash(const Ruleset& rules) {
  return part_of<Economy::Rules>(rules.expansions, Economy::name).most_gold;
}

cards::Deck deck_in(const ByExpansion& setup) {
  return part_of<Cards::Setup>(setup, Cards::name).deck;
}

int gold_in(const ByExpansion& setup) { return part_of<Economy::Setup>(setup, Economy::name).gold; }

void set_ranks(ByExpansion& setup, const CardPlays& plays) {
  edit_setup<Cards>(setup, [&](Cards::Setup& own) {
    own.ranks.clear();
    for (const auto& [card, count] : plays) {
      const int rank = cards::rank_after(count);
      if (rank > 1 && std::ranges::count(own.deck, card, &cards::Copies::card) > 0)
        own.ranks.push_back({card, rank});
    }
  });
}

void drop_deck(ByExpansion& setup) { setup.erase(std::string(Cards::name)); }

void drop_gold(ByExpansion& setup) {
  edit_setup<Economy>(setup, [](Economy::Setup& own) { own.gold = 0; });
}

std::optional<std::string> card_played_in(const OrderList& list) {
  for (const Order& order : list) {
    const auto* const own = std::get_if<ExpansionOrder>(&order);
    if (own != nullptr && (*own)->type == Cards::Play::type)
      return from_plain<Cards::Play>((*own)->values).card;
  }
  return std::nullopt;
}

}  // namespace hexmarch::server
