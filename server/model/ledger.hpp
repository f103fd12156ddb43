#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "model/user.hpp"

namespace hexmarch::server {

using CommanderId = std::string;

/// The most gold that one request may name.
inline constexpr int max_gold = 100'000;

/// Gold and cards are a commander's. Looks, the badge and a debt are its account's.
enum class ItemKind : std::uint8_t { gold, card, look, badge, debt };
inline constexpr std::array<std::string_view, 5> item_kind_names{"gold", "card", "look", "badge",
                                                                 "debt"};

/// Only what is earned can be traded or staked. What is given cannot be sold either.
enum class Source : std::uint8_t { earned, given, bought };
inline constexpr std::array<std::string_view, 3> source_names{"earned", "given", "bought"};

struct Item {
  ItemKind kind = ItemKind::gold;
  std::string id;  ///< Of a card or a look.
  Source source = Source::earned;
  int amount = 1;

  static Item gold(int amount, Source source = Source::earned) {
    return {ItemKind::gold, "", source, amount};
  }
  static Item card(std::string id, Source source = Source::earned, int copies = 1) {
    return {ItemKind::card, std::move(id), source, copies};
  }
  static Item look(std::string id, Source source) {
    return {ItemKind::look, std::move(id), source};
  }
  static Item badge(int count = 1) { return {ItemKind::badge, "", Source::bought, count}; }
  static Item debt(int gold) { return {ItemKind::debt, "", Source::bought, gold}; }
};

/// From any source, unless one is given.
inline int count_in(std::span<const Item> items, ItemKind kind, std::string_view id = "",
                    std::optional<Source> source = std::nullopt) {
  int count = 0;
  for (const Item& item : items) {
    if (item.kind == kind && item.id == id && item.source == source.value_or(item.source))
      count += item.amount;
  }
  return count;
}

struct Owner {
  UserId user;
  CommanderId commander;  ///< Empty for the account itself.

  [[nodiscard]] Owner account() const { return {user, ""}; }
};

enum class Cause : std::uint8_t {
  start,
  game,
  level,
  quest,
  buy,
  sell,
  trade,
  stake,
  stake_returned,
  stake_won,
  cash,
  cash_returned,
  purchase,
  refund,
  repayment,
  deletion,
};
inline constexpr auto cause_names = std::to_array<std::string_view>(
    {"start", "game", "level", "quest", "buy", "sell", "trade", "stake", "stake_returned",
     "stake_won", "cash", "cash_returned", "purchase", "refund", "repayment", "deletion"});

/// Whether an entry's subject is a game.
inline bool is_of_game(Cause cause) {
  using enum Cause;
  return cause == game || cause == level || cause == quest || cause == stake ||
         cause == stake_returned || cause == stake_won || cause == cash || cause == cash_returned;
}

struct LedgerEntry {
  Instant at;
  Owner owner;
  Item item;  ///< Its amount is negative if it left.
  Cause cause = Cause::start;
  std::string subject;  ///< The id of the game, trade or purchase, if any.
  std::int64_t number = 0;
  std::string commander_name;
};

}  // namespace hexmarch::server
