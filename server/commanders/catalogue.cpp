#include "commanders/catalogue.hpp"

#include "base/refusal.hpp"
#include "hexmarch/cards/content.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {
namespace {

constexpr std::nullopt_t by_quest = std::nullopt;

constexpr auto looks = std::to_array<Look>({
    {"skin", "pale"},
    {"skin", "tan"},
    {"skin", "olive"},
    {"skin", "brown"},
    {"skin", "dark"},

    {"hair", "short"},
    {"hair", "long"},
    {"hair", "curly"},
    {"hair", "bun"},
    {"hair", "bald"},
    {"hair", "braids", 40},
    {"hair", "crest", 40},

    {"hair_colour", "black"},
    {"hair_colour", "brown"},
    {"hair_colour", "blond"},
    {"hair_colour", "red"},
    {"hair_colour", "grey"},
    {"hair_colour", "blue", 30},

    {"face", "plain"},
    {"face", "freckles"},
    {"face", "moustache"},
    {"face", "beard"},
    {"face", "spectacles"},
    {"face", "scar", 40},
    {"face", "patch", 60},
    {"face", "paint", 60},

    {"hat", "none"},
    {"hat", "cap"},
    {"hat", "hood"},
    {"hat", "helmet", 80},
    {"hat", "turban", 80},
    {"hat", "horns", 150},
    {"hat", "laurel", 200},
    {"hat", "tricorn", by_quest},
    {"hat", "crown", by_quest},

    {"cloak", "red"},
    {"cloak", "blue"},
    {"cloak", "green"},
    {"cloak", "grey"},
    {"cloak", "purple", 50},
    {"cloak", "armour", 120},

    {"banner", "plain"},
    {"banner", "halves"},
    {"banner", "stripes", 50},
    {"banner", "chequers", 50},
    {"banner", "chevrons", 80},
    {"banner", "waves", 80},
    {"banner", "sun", 150},
    {"banner", "stars", 150},
    {"banner", "hexes", by_quest},
    {"banner", "battlements", by_quest},
});

}  // namespace

/// The fewer commanders begin with a card, the more it costs.
int price_of_card(std::string_view card) {
  const cards::Content& content = cards::content_of();
  if (content.find(card)->alignment != cards::Alignment::neutral) return 120;
  const auto has_it = [&](const cards::ReadyDeck& deck) {
    return std::ranges::count(deck.cards, card, &cards::Copies::card) > 0;
  };
  return std::ranges::count_if(content.decks, has_it) > 1 ? 60 : 80;
}

int offer_for_card(std::string_view card) { return price_of_card(card) / 4; }

std::span<const Look> all_looks() { return looks; }

const Look* find_look(std::string_view id) {
  const auto* const look = std::ranges::find(looks, id, &Look::id);
  return look == looks.end() ? nullptr : look;
}

void require_looks(const Portrait& portrait, std::span<const Item> owned) {
  Portrait::members(portrait, [&](const std::string& slot, const std::string& choice) {
    const Look* const look = find_look(slot + "." + choice);
    if (look == nullptr)
      throw InvalidJson("portrait." + slot, Text("server.commanders.noSuchLook"));
    if (look->price == 0 || count_in(owned, ItemKind::look, look->id()) > 0) return;
    throw Refusal(HttpStatus::conflict, "look_not_owned",
                  Text("server.commanders.lookNotOwned", {{"look", look->id()}}));
  });
}

}  // namespace hexmarch::server
