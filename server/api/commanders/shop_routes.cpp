#include "accounts/names.hpp"
#include "api/commanders/commander_wire.hpp"
#include "api/http/limits.hpp"
#include "api/routes.hpp"
#include "commanders/catalogue.hpp"
#include "hexmarch/cards/content.hpp"
#include "shop/payments.hpp"
#include "shop/shop.hpp"
#include "shop/trades.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_trades_offered = 20;
constexpr std::size_t max_kinds_in_trade = 12;
constexpr int max_copies_in_trade = 99;

Task<Reply> get_shop(Call /*call*/, const Payments& payments) {
  const auto write_card = [](const cards::Card& card) {
    return Json{
        {"card", card.id}, {"price", price_of_card(card.id)}, {"offer", offer_for_card(card.id)}};
  };
  const auto write_look = [](const Look& look) {
    return Json{{"id", look.id()}, {"price", or_null(look.price)}};
  };
  const auto write_product = [](const Product& product) {
    return Json{{"id", product.id()}, {"gold", product.gold}, {"price", product.price}};
  };
  Json json{{"cards", write_each(cards::content_of().cards, write_card)},
            {"looks", write_each(all_looks(), write_look)}};
  if (const PaymentSettings& settings = payments.settings(); settings.is_on()) {
    json["payments"] = {{"currency", settings.currency},
                        {"units", units_in(settings.currency)},
                        {"products", write_each(settings.products(), write_product)}};
  }
  co_return json_reply(json);
}

ShopDeal read_deal(const Call& call, const User& user, const Body& body) {
  ShopDeal deal{.owner = {user.id, call.path("id")},
                .is_bought = body.flag("bought"),
                .key = call.request_key(body.json().dump())};
  const auto look = body.find("look");
  if (!look) {
    deal.id = read_card_id(body["card"]);
    return deal;
  }
  body.allow_only({"look"});
  if (find_look(look->text()) == nullptr) look->fail(Text("server.commanders.noSuchLook"));
  deal.kind = ItemKind::look;
  deal.id = look->text();
  return deal;
}

Task<Reply> post_buy(Call call, Shop& shop) {
  const User& user = call.user();
  const ShopDeal deal = read_deal(call, user, Body(call, {"card", "look", "bought"}));
  const OwnCommander buyer = co_await shop.sell_to(deal);
  co_return json_reply(write_own_commander(buyer, call.language()));
}

Task<Reply> post_sell(Call call, Shop& shop) {
  const User& user = call.user();
  const ShopDeal deal = read_deal(call, user, Body(call, {"card", "bought"}));
  const OwnCommander seller = co_await shop.buy_from(deal);
  co_return json_reply(write_own_commander(seller, call.language()));
}

TradeGoods read_trade_goods(const std::optional<Reader>& from) {
  TradeGoods goods;
  if (!from) return goods;
  from->allow_only({"gold", "cards"});
  if (const auto gold = from->find("gold")) goods.gold = gold->integer(0, max_gold);
  const auto listed = from->find("cards");
  if (!listed) return goods;
  for (const Reader& item : listed->items(max_kinds_in_trade)) {
    item.allow_only({"card", "copies"});
    const std::string card = read_card_id(item["card"]);
    if (std::ranges::count(goods.cards, card, &cards::Copies::card) > 0)
      item["card"].fail(Text("server.trades.cardTwice"));
    goods.cards.push_back({card, item["copies"].integer(1, max_copies_in_trade)});
  }
  return goods;
}

TradeOffer read_trade_offer(const Body& body) {
  TradeOffer offer{read_trade_goods(body.find("give")), read_trade_goods(body.find("get"))};
  if (offer.gives.empty() && offer.gets.empty()) throw InvalidInput(Text("server.trades.empty"));
  return offer;
}

Revision read_seen_revision(const Body& body) {
  return body["revision"].integer(1, std::numeric_limits<int>::max());
}

Task<Reply> get_trades(Call call, Trades& trades) {
  const User& user = call.user();
  const std::vector<Trade> all = co_await trades.list(user.id);
  const auto write_one = [&](const Trade& trade) { return write_trade(trade, user.id); };
  const Json json{{"trades", write_each(all, write_one)}};
  co_return json_reply(json);
}

Task<Reply> post_trade(Call call, Limits& limits, Trades& trades) {
  const User& user = call.user();
  const Body body(call, {"commander", "to", "give", "get"});
  const NewTrade request{user,
                         body["commander"].text(),
                         read_line(body["to"], max_name_length),
                         read_trade_offer(body),
                         call.request_key(body.json().dump()),
                         limits.quota(max_trades_offered)};
  limits.spend(Rate::messages, user.id);
  const Trade trade = co_await trades.propose(request);
  co_return json_reply(write_trade(trade, user.id), 201);
}

Task<Reply> put_trade(Call call, Limits& limits, Trades& trades) {
  const User& user = call.user();
  const Body body(call, {"revision", "give", "get"});
  const TradeOffer offer = read_trade_offer(body);
  const Revision seen = read_seen_revision(body);
  limits.spend(Rate::messages, user.id);
  const Trade trade =
      co_await trades.replace(user, call.path("id"), seen, offer, limits.quota(max_trades_offered));
  co_return json_reply(write_trade(trade, user.id));
}

Task<Reply> post_trade_confirmation(Call call, Trades& trades) {
  const User& user = call.user();
  const Revision seen = read_seen_revision(Body(call, {"revision"}));
  co_await trades.confirm(user, call.path("id"), seen);
  co_return no_content();
}

Task<Reply> delete_own_trade(Call call, Trades& trades) {
  const User& user = call.user();
  co_await trades.remove(user.id, call.path("id"));
  co_return no_content();
}

}  // namespace

Routes shop_routes() {
  return {
      {"GET", "/shop", get_shop},
      {"POST", "/me/commanders/{id}/buy", post_buy},
      {"POST", "/me/commanders/{id}/sell", post_sell},
      {"GET", "/me/trades", get_trades},
      {"POST", "/me/trades", post_trade},
      {"PUT", "/me/trades/{id}", put_trade},
      {"POST", "/me/trades/{id}/confirm", post_trade_confirmation},
      {"DELETE", "/me/trades/{id}", delete_own_trade},
  };
}

}  // namespace hexmarch::server
