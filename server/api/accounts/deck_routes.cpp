#include "accounts/saved_decks.hpp"
#include "api/accounts/deck_wire.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "hexmarch/cards/content.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_decks_per_user = 50;
constexpr std::size_t max_deck_name_length = 40;

cards::Deck read_deck_cards(const Reader& from) {
  cards::Deck deck;
  read_into(from, deck, IfMissing::refuse);
  return deck;
}

SavedDeck read_deck_to_keep(const Body& body, Instant now) {
  SavedDeck deck{.name = read_line(body["name"], max_deck_name_length),
                 .updated_at = now,
                 .cards = read_deck_cards(body["cards"])};
  if (const auto commander = body.find("commander")) deck.commander = commander->text();
  body["cards"].blame([&] { cards::require_playable(cards::content_of(), deck.cards); });
  return deck;
}

Reply deck_reply(const SavedDeck& deck, int status = 200) {
  return with_revision(json_reply(write_saved_deck(deck), status), deck.revision);
}

Task<Reply> get_cards(Call call) {
  const int version = call.query_version(cards::newest_content);
  Json json = write_value(cards::content_of(version));
  json.update(
      {{"version", version}, {"deck_size", cards::deck_size}, {"most_copies", cards::most_copies}});
  co_return json_reply(json);
}

Task<Reply> post_deck_check(Call call) {
  const Body body(call, {"cards"});
  const auto problems = cards::check_deck(cards::content_of(), read_deck_cards(body["cards"]));
  const auto write_one = [&](const cards::DeckProblem& one) {
    return Json{{"code", one.code},
                {"message", format_text(one.message, call.language())},
                {"cards", one.cards}};
  };
  const Json json{{"problems", write_each(problems, write_one)}};
  co_return json_reply(json);
}

Task<Reply> get_decks(Call call, SavedDecks& decks) {
  const std::vector<SavedDeck> all = co_await decks.list(call.user().id);
  const Json json{{"decks", write_each(all, write_saved_deck)}};
  co_return json_reply(json);
}

Task<Reply> post_deck(Call call, const Clock& clock, Limits& limits, SavedDecks& decks) {
  const User& user = call.user();
  const Body body(call, {"name", "cards", "commander"});
  const SavedDeck deck = read_deck_to_keep(body, clock.now());
  const auto key = call.request_key(body.json().dump());
  const SavedDeck saved = co_await decks.add(user.id, deck, key, limits.quota(max_decks_per_user));
  co_return deck_reply(saved, 201).with("Location", "/api/v1/me/decks/" + saved.id);
}

Task<Reply> get_deck(Call call, SavedDecks& decks) {
  const User& user = call.user();
  const SavedDeck deck = co_await decks.load(user.id, call.path("id"));
  co_return deck_reply(deck);
}

Task<Reply> put_deck(Call call, const Clock& clock, SavedDecks& decks) {
  const User& user = call.user();
  SavedDeck deck = read_deck_to_keep(Body(call, {"name", "cards", "commander"}), clock.now());
  deck.id = call.path("id");
  const SavedDeck saved = co_await decks.replace(user.id, deck, call.if_match());
  co_return deck_reply(saved);
}

Task<Reply> delete_saved_deck(Call call, SavedDecks& decks) {
  const User& user = call.user();
  co_await decks.remove(user.id, call.path("id"));
  co_return no_content();
}

}  // namespace

Routes deck_routes() {
  return {
      {"GET", "/cards", get_cards},
      {"POST", "/decks/check", post_deck_check},
      {"GET", "/me/decks", get_decks},
      {"POST", "/me/decks", post_deck},
      {"GET", "/me/decks/{id}", get_deck},
      {"PUT", "/me/decks/{id}", put_deck},
      {"DELETE", "/me/decks/{id}", delete_saved_deck},
  };
}

}  // namespace hexmarch::server
