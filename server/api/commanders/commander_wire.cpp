#include "api/commanders/commander_wire.hpp"

#include "api/accounts/account_wire.hpp"
#include "base/catalogue.hpp"
#include "commanders/catalogue.hpp"
#include "commanders/levels.hpp"
#include "hexmarch/cards/content.hpp"
#include "shop/payment_settings.hpp"

namespace hexmarch::server {
namespace {

/// Also those that it has played and no longer has, since it keeps their ranks.
Json write_collection(const OwnCommander& own, Language language) {
  Json collection = Json::array();
  for (const cards::Card& card : cards::content_of().cards) {
    const int plays = own.plays.contains(card.id) ? own.plays.at(card.id) : 0;
    if (plays == 0 && count_in(own.items, ItemKind::card, card.id) == 0) continue;
    Json json{{"card", card.id},
              {"name", name_of_card(card.id, language)},
              {"price", price_of_card(card.id)},
              {"plays", plays},
              {"rank", cards::rank_after(plays)}};
    for (const Source source : {Source::earned, Source::given, Source::bought})
      json[name_in(source_names, source)] = count_in(own.items, ItemKind::card, card.id, source);
    collection.push_back(std::move(json));
  }
  return collection;
}

}  // namespace

std::string read_card_id(const Reader& from) {
  if (cards::content_of().find(from.text()) == nullptr) from.fail(cards::unknown_card(from.text()));
  return from.text();
}

std::string name_of_card(const std::string& id, Language language) {
  return format_text(Text(cards::name_key_of(id)), language);
}

std::optional<Stake> read_stake(const Reader& from) {
  from.allow_only({"card", "gold"});
  const auto card = from.find("card");
  const auto gold = from.find("gold");
  if (card && gold) gold->fail(Text("server.stakes.cardOrGold"));
  if (card) return Stake{.card = read_card_id(*card)};
  return gold ? std::optional(Stake{.gold = gold->integer(1, max_gold)}) : std::nullopt;
}

Json write_stake(const Stake& stake, Language language) {
  if (stake.card.empty()) return {{"gold", stake.gold}};
  return {{"card", stake.card}, {"name", name_of_card(stake.card, language)}};
}

Json write_own_commander(const OwnCommander& own, Language language) {
  const int level = own.shown.level;
  Json json = write_value(own.shown);
  json.update({{"active", own.is_active},
               {"starter", own.commander.starter},
               {"created_at", format_time(own.commander.created_at)},
               {"experience", own.commander.experience},
               {"level_from", experience_for(level)},
               {"level_to", level < top_level ? Json(experience_for(level + 1)) : Json()},
               {"gold",
                {{"earned", count_in(own.items, ItemKind::gold, "", Source::earned)},
                 {"bought", count_in(own.items, ItemKind::gold, "", Source::bought)}}},
               {"cards", write_collection(own, language)}});
  return json;
}

Json write_roster(const Roster& roster, Language language) {
  Json looks = Json::array();
  for (const Item& item : roster.account_items) {
    if (item.kind == ItemKind::look) looks.push_back(item.id);
  }
  return {{"commanders", write_each(roster.commanders, in_language(language, write_own_commander))},
          {"most", max_commanders},
          {"looks", std::move(looks)},
          {"debt", count_in(roster.account_items, ItemKind::debt)}};
}

Json write_ledger_entry(const LedgerEntry& entry) {
  const CommanderId& commander = entry.owner.commander;
  const Item& item = entry.item;
  return {{"at", format_time(entry.at)},
          {"commander",
           commander.empty() ? Json() : Json{{"id", commander}, {"name", entry.commander_name}}},
          {"kind", name_in(item_kind_names, item.kind)},
          {"item", item.id.empty() ? Json() : Json(item.id)},
          {"source", name_in(source_names, item.source)},
          {"amount", item.amount},
          {"cause", name_in(cause_names, entry.cause)},
          {"game", is_of_game(entry.cause) ? Json(entry.subject) : Json()}};
}

Json write_trade(const Trade& trade, const UserId& reader) {
  const bool is_proposer = trade.proposer.user.id == reader;
  const TradeSide& own = is_proposer ? trade.proposer : trade.partner;
  const TradeSide& other = is_proposer ? trade.partner : trade.proposer;
  return {{"id", trade.id},
          {"revision", trade.revision},
          {"offered_at", format_time(trade.offered_at)},
          {"expires_at", format_time(trade.offered_at + trade_lifetime)},
          {"confirmed", is_proposer},
          {"commander", own.commander.id},
          {"with",
           {{"user", write_user(other.user)},
            {"commander", other.commander.name},
            {"portrait", write_value(other.commander.portrait)}}},
          {"give", write_value(own.gives)},
          {"get", write_value(other.gives)}};
}

Json write_purchase(const Purchase& purchase) {
  return {{"id", purchase.id},
          {"buyer", write_user(purchase.buyer)},
          {"created_at", format_time(purchase.created_at)},
          {"gold", purchase.product.gold},
          {"price", purchase.product.price},
          {"currency", purchase.currency},
          {"units", units_in(purchase.currency)},
          {"state", name_in(purchase_state_names, purchase.state)},
          {"returned", purchase.returned},
          {"granted", purchase.granted},
          {"payment", or_null(purchase.payment)}};
}

}  // namespace hexmarch::server
