#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "hexmarch/cards/content_types.hpp"
#include "hexmarch/text.hpp"

namespace hexmarch::cards {

inline constexpr int deck_size = 40;
inline constexpr int most_copies = 3;
inline constexpr int hand_size = 7;
inline constexpr int top_rank = 5;

/// A commander's rank in a kind of card, after so many plays of it in finished games.
inline int rank_after(int plays) {
  constexpr std::array steps{5, 15, 30, 50};
  return 1 +
         static_cast<int>(std::ranges::count_if(steps, [&](int step) { return plays >= step; }));
}

/// The message that names a card: `cards.name.fireAttack` for `fire-attack`.
inline std::string name_key_of(std::string_view id) {
  std::string key = "cards.name.";
  for (char before = 0; const char letter : id) {
    if (letter != '-') key += before == '-' ? static_cast<char>(letter - 'a' + 'A') : letter;
    before = letter;
  }
  return key;
}

inline Text name_of(const Card& card) { return Text(name_key_of(card.id)); }

/// The id is unchecked input, of any length.
inline Text unknown_card(std::string_view id) {
  return Text("server.cards.unknownCard", {{"id", id.substr(0, 40)}});
}

struct DeckProblem {
  std::string_view code;
  Text message;
  std::vector<std::string> cards;  ///< The known ones that are at fault.
};

/// All that keeps a deck from being played. A card may be listed more than once.
inline std::vector<DeckProblem> check_deck(const Content& content, const Deck& deck) {
  constexpr int most_entries = 10 * deck_size;
  if (std::ssize(deck) > most_entries)
    return {{"wrong_size", Text("server.cards.tooManyEntries", {{"most", most_entries}})}};

  std::vector<DeckProblem> problems;
  std::map<const Card*, std::int64_t> counts;
  std::int64_t total = 0;
  for (const auto& [id, copies] : deck) {
    total += std::max(0, copies);
    const Card* const card = content.find(id);
    if (card == nullptr) {
      problems.push_back({"unknown_card", unknown_card(id)});
    } else if (copies < 1) {
      problems.push_back(
          {"bad_count", Text("server.cards.badCount", {{"card", name_of(*card)}}), {id}});
    } else {
      counts[card] += copies;
    }
  }

  std::map<Alignment, std::vector<std::string>> aligned;
  for (const auto& [card, copies] : counts) {
    aligned[card->alignment].push_back(card->id);
    if (copies <= most_copies) continue;
    problems.push_back({"too_many_copies",
                        Text("server.cards.tooManyCopies",
                             {{"card", name_of(*card)}, {"most", most_copies}, {"copies", copies}}),
                        {card->id}});
  }
  if (aligned.contains(Alignment::good) && aligned.contains(Alignment::evil)) {
    std::vector<std::string> both = aligned[Alignment::good];
    const std::vector<std::string>& evil = aligned[Alignment::evil];
    const Text message("server.cards.goodAndEvil",
                       {{"good", name_of(*content.find(both.front()))},
                        {"evil", name_of(*content.find(evil.front()))}});
    both.insert(both.end(), evil.begin(), evil.end());
    problems.push_back({"good_and_evil", message, std::move(both)});
  }
  if (total < deck_size) {
    problems.push_back({"wrong_size", Text("server.cards.tooFewCards",
                                           {{"size", deck_size}, {"missing", deck_size - total}})});
  } else if (total > deck_size) {
    problems.push_back({"wrong_size", Text("server.cards.deckTooLarge",
                                           {{"size", deck_size}, {"excess", total - deck_size}})});
  }
  return problems;
}

/// Throws InvalidInput with the first problem.
inline void require_playable(const Content& content, const Deck& deck) {
  const std::vector<DeckProblem> problems = check_deck(content, deck);
  if (!problems.empty()) throw InvalidInput(problems.front().message);
}

}  // namespace hexmarch::cards
