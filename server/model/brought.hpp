#pragma once

#include <map>
#include <optional>
#include <string>

#include "hexmarch/cards/content_types.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/ruleset.hpp"

// What a commander brings to a game, as the expansions' rules and a seat's set-up have it.
namespace hexmarch::server {

/// The plays of each kind of card.
using CardPlays = std::map<std::string, int>;

bool has_owned_decks(const Ruleset& rules);
/// The most gold that a seat may turn into cash.
int most_gold_into_cash(const Ruleset& rules);

cards::Deck deck_in(const ByExpansion& setup);
int gold_in(const ByExpansion& setup);

/// A seat that chose no deck gets none.
void set_ranks(ByExpansion& setup, const CardPlays& plays);
void drop_deck(ByExpansion& setup);
void drop_gold(ByExpansion& setup);

std::optional<std::string> card_played_in(const OrderList& list);

}  // namespace hexmarch::server
