#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexmarch/detail/vectors.hpp"
#include "hexmarch/members.hpp"

// What a content file holds. docs/players/cards.md has the rules.
namespace hexmarch::cards {

enum class Reach : std::uint8_t { self, close, range };
inline constexpr std::array<std::string_view, 3> reach_names{"self", "close", "range"};
constexpr const auto& names_of(Reach /*any*/) { return reach_names; }

enum class Shape : std::uint8_t { ball, zone, aura, ray };
inline constexpr std::array<std::string_view, 4> shape_names{"ball", "zone", "aura", "ray"};
constexpr const auto& names_of(Shape /*any*/) { return shape_names; }

enum class Element : std::uint8_t { fire, water, wind, earth, vision, the_void, physical };
inline constexpr std::array<std::string_view, 7> element_names{
    "fire", "water", "wind", "earth", "vision", "void", "physical"};
constexpr const auto& names_of(Element /*any*/) { return element_names; }

enum class Alignment : std::uint8_t { good, neutral, evil };
inline constexpr std::array<std::string_view, 3> alignment_names{"good", "neutral", "evil"};
constexpr const auto& names_of(Alignment /*any*/) { return alignment_names; }

enum class Kind : std::uint8_t { aim, cover, strike, toll, landing, sight, ward, dispel };
inline constexpr std::array<std::string_view, 8> kind_names{"aim",     "cover", "strike", "toll",
                                                            "landing", "sight", "ward",   "dispel"};
constexpr const auto& names_of(Kind /*any*/) { return kind_names; }

enum class Trigger : std::uint8_t { trap, attack };
inline constexpr std::array<std::string_view, 2> trigger_names{"trap", "attack"};
constexpr const auto& names_of(Trigger /*any*/) { return trigger_names; }

struct CardEffect {
  Kind kind = Kind::aim;
  int amount = 0;
  std::optional<Element> against;  ///< Whose shots a ward stops.
  int turns = 1;                   ///< Counting that in which it is played.
  std::optional<int> later;        ///< The amount after the first turn, if it differs.
  std::optional<Trigger> trigger;

  bool operator==(const CardEffect&) const = default;

  static void members(auto& it, auto each) {
    each("kind", it.kind);
    each("amount", it.amount);
    each("against", it.against);
    each("turns", it.turns);
    each("later", it.later);
    each("trigger", it.trigger);
  }
};

struct Card {
  std::string id;
  Reach reach = Reach::self;
  Shape shape = Shape::ball;
  Element element = Element::physical;
  Alignment alignment = Alignment::neutral;
  std::vector<CardEffect> effects;

  [[nodiscard]] bool has(Kind kind) const {
    return std::ranges::count(effects, kind, &CardEffect::kind) > 0;
  }
  [[nodiscard]] bool has(Trigger trigger) const {
    return std::ranges::any_of(effects, [&](const auto& one) { return one.trigger == trigger; });
  }
  bool operator==(const Card&) const = default;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("reach", it.reach);
    each("shape", it.shape);
    each("element", it.element);
    each("alignment", it.alignment);
    each("effects", it.effects);
  }
};

struct Copies {
  std::string card;
  int copies = 0;

  bool operator==(const Copies&) const = default;

  static void members(auto& it, auto each) {
    each("card", it.card);
    each("copies", it.copies);
  }
};

using Deck = std::vector<Copies>;

struct ReadyDeck {
  std::string id;
  Deck cards;

  bool operator==(const ReadyDeck&) const = default;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("cards", it.cards);
  }
};

struct Content {
  std::vector<Card> cards;
  std::vector<ReadyDeck> decks;

  /// Null if there is no such card.
  [[nodiscard]] const Card* find(std::string_view id) const {
    return hexmarch::detail::find_by_id(cards, id);
  }
  bool operator==(const Content&) const = default;

  static void members(auto& it, auto each) {
    each("cards", it.cards);
    each("decks", it.decks);
  }
};

}  // namespace hexmarch::cards
