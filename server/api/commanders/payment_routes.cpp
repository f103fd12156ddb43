#include "api/commanders/commander_wire.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "shop/payments.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t largest_stripe_event = std::size_t{256} << 10U;

void require_payments(const Payments& payments) {
  if (!payments.settings().is_on())
    throw Refusal(HttpStatus::not_found, "not_found", Text("server.http.noRoute"));
}

Product read_product(const Reader& from, const PaymentSettings& settings) {
  const std::vector<Product> products = settings.products();
  std::vector<std::string> ids;
  std::ranges::transform(products, std::back_inserter(ids), &Product::id);
  return products.at(from.choice(ids));
}

Task<Reply> post_purchase(Call call, Limits& limits, Payments& payments) {
  const User& user = call.user();
  require_payments(payments);
  const Body body(call, {"commander", "product"});
  const Product product = read_product(body["product"], payments.settings());
  const auto key = call.request_key(body.json().dump());
  const CommanderId& commander = body["commander"].text();
  limits.spend(Rate::checkouts, user.id);
  call.slot->stop_counting();
  const Purchase purchase = co_await payments.begin(user, commander, product, key);
  const Json json{{"purchase", write_purchase(purchase)}, {"url", or_null(purchase.url)}};
  co_return json_reply(json, 201);
}

Task<Reply> purchases_reply(const Call& call, Payments& payments, std::optional<UserId> buyer) {
  call.allow_query({"cursor", "limit"});
  const int limit = fetch_limit_of(call, 200);
  const auto before = numbered_cursor_of(call);
  std::vector<Purchase> purchases = co_await payments.list(buyer, before, limit);
  co_return json_reply(
      write_numbered_page("purchases", std::move(purchases), limit, write_purchase));
}

Task<Reply> get_own_purchases(Call call, Payments& payments) {
  const std::optional<UserId> buyer = call.user().id;
  co_return co_await purchases_reply(call, payments, buyer);
}

Task<Reply> get_all_purchases(Call call, Payments& payments) {
  call.require_admin();
  co_return co_await purchases_reply(call, payments, std::nullopt);
}

Task<Reply> post_stripe_event(Call call, Payments& payments) {
  require_payments(payments);
  const std::string_view signature = call.request.header("stripe-signature").value_or("");
  co_await payments.receive(signature, call.request.body);
  co_return no_content();
}

}  // namespace

Routes payment_routes() {
  return {
      {"POST", "/me/purchases", post_purchase},
      {"GET", "/me/purchases", get_own_purchases},
      {"GET", "/admin/purchases", get_all_purchases, small_body, Priority::admin},
      {"POST", "/stripe/events", post_stripe_event, largest_stripe_event},
  };
}

}  // namespace hexmarch::server
