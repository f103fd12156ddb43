#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hexmarch/cards/content_types.hpp"
#include "model/commander.hpp"

// The cards and looks that there are, and their prices in gold.
namespace hexmarch::server {

/// What the shop asks for a card, and what it pays for one.
int price_of_card(std::string_view card);
int offer_for_card(std::string_view card);

/// A banner, or a part of a portrait.
struct Look {
  std::string_view slot;
  std::string_view choice;
  std::optional<int> price = 0;  ///< 0 if everyone has it; nothing if only a quest gives it.

  /// Such as `hat.crown`.
  [[nodiscard]] std::string id() const { return std::string(slot) + "." + std::string(choice); }
};

std::span<const Look> all_looks();
/// Null if there is none.
const Look* find_look(std::string_view id);

/// Refuses a look that does not exist, or that is not free and not among the account's items.
void require_looks(const Portrait& portrait, std::span<const Item> owned);

}  // namespace hexmarch::server
