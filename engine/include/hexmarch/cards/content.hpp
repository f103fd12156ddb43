#pragma once

#include <optional>
#include <vector>

#include "hexmarch/cards/content_data.hpp"
#include "hexmarch/cards/deck.hpp"

namespace hexmarch::cards {

namespace detail {

inline std::optional<Text> find_fault(const CardEffect& effect) {
  const bool takes_amount =
      effect.kind != Kind::landing && effect.kind != Kind::sight && effect.kind != Kind::dispel;
  if (takes_amount != (effect.amount > 0)) return Text("server.cards.content.amount");
  if ((effect.kind == Kind::ward) != effect.against.has_value())
    return Text("server.cards.content.against");
  if (effect.trigger && (effect.turns > 1 || effect.kind == Kind::landing))
    return Text("server.cards.content.triggered");
  if (effect.kind == Kind::dispel && (effect.turns > 1 || effect.trigger))
    return Text("server.cards.content.dispel");
  return std::nullopt;
}

inline std::optional<Text> find_fault(const Card& card) {
  for (const CardEffect& effect : card.effects) {
    if (auto fault = find_fault(effect)) return fault;
    if (card.has(Trigger::trap) && effect.trigger != Trigger::trap)
      return Text("server.cards.content.partlyTrap");
  }
  const bool is_wide = card.shape == Shape::zone || card.shape == Shape::aura;
  if (card.reach == Reach::range && is_wide && !card.has(Trigger::trap))
    return Text("server.cards.content.farAndWide");
  const bool hits = card.has(Kind::strike) || card.has(Kind::toll);
  if (!hits && !card.has(Kind::aim) && !card.has(Kind::cover))
    return Text("server.cards.content.useless");
  if (!hits && card.effects.size() == 1 && card.shape != Shape::aura)
    return Text("server.cards.content.needsAura");
  return std::nullopt;
}

}  // namespace detail

/// What a content file's schema cannot say. Throws InvalidInput, naming the card or the deck.
inline void validate(const Content& content) {
  const auto refuse = [](const std::string& id, const Text& cause) {
    throw InvalidInput(Text("server.input.inMember", {{"member", id}, {"cause", cause}}));
  };
  for (const Card& card : content.cards) {
    if (content.find(card.id) != &card) refuse(card.id, Text("server.cards.content.twice"));
    if (const auto fault = detail::find_fault(card)) refuse(card.id, *fault);
  }
  for (const auto& [id, deck] : content.decks) {
    for (const DeckProblem& problem : check_deck(content, deck)) refuse(id, problem.message);
  }
}

/// A game keeps the version that it began with.
inline const Content& content_of(int version = newest_content) {
  static const std::vector<Content> versions = [] {
    std::vector<Content> all = make_all_content();
    for (const Content& content : all) validate(content);
    return all;
  }();
  return versions.at(static_cast<std::size_t>(version - 1));
}

}  // namespace hexmarch::cards
