#pragma once

#include "api/http/call.hpp"
#include "commanders/commanders.hpp"
#include "model/purchase.hpp"
#include "model/trade.hpp"

// Commanders and what they have, as schema/commanders.yaml and schema/shop.yaml describe them.
namespace hexmarch::server {

/// The id of a card that exists.
std::string read_card_id(const Reader& from);
std::string name_of_card(const std::string& id, Language language);

/// Nothing for an empty object.
std::optional<Stake> read_stake(const Reader& from);
Json write_stake(const Stake& stake, Language language);

Json write_own_commander(const OwnCommander& own, Language language);
Json write_roster(const Roster& roster, Language language);
Json write_ledger_entry(const LedgerEntry& entry);

/// As one of its two sides sees it.
Json write_trade(const Trade& trade, const UserId& reader);
Json write_purchase(const Purchase& purchase);

}  // namespace hexmarch::server
