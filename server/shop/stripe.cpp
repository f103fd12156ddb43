#include "shop/stripe.hpp"

#include <spdlog/spdlog.h>

#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <ranges>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {
namespace {

constexpr std::chrono::seconds oldest_signature{300};

std::string encode_form(std::initializer_list<std::pair<std::string, std::string>> fields) {
  std::string form;
  for (const auto& [name, value] : fields) {
    form += (form.empty() ? "" : "&") + boost::urls::encode(name, boost::urls::unreserved_chars) +
            "=" + boost::urls::encode(value, boost::urls::unreserved_chars);
  }
  return form;
}

std::string text_in(const Json& object, const char* name) {
  const auto member = object.find(name);
  return member != object.end() && member->is_string() ? member->get<std::string>() : "";
}

std::int64_t read_stripe_time(const Reader& from) {
  if (!from.json().is_number_integer()) from.fail(Text("server.payments.badTime"));
  return from.json().get<std::int64_t>();
}

std::optional<PurchaseState> state_after(const std::string& type, const Reader& checkout) {
  if (type == "checkout.session.expired") return PurchaseState::expired;
  if (type == "checkout.session.async_payment_failed") return PurchaseState::failed;
  if (type != "checkout.session.completed" && type != "checkout.session.async_payment_succeeded")
    return std::nullopt;
  return checkout["payment_status"].text() == "paid" ? PurchaseState::paid
                                                     : PurchaseState::processing;
}

std::optional<Reversal> read_reversal(const std::string& type, const Reader& object,
                                      std::int64_t at) {
  using enum Reversal::Kind;
  if (type == "charge.refunded") {
    const int total = object["amount_refunded"].integer();
    return Reversal{refunded, std::to_string(at) + " " + std::to_string(total), at, at, total};
  }
  if (type == "refund.failed") {
    return Reversal{refund_failed, object["id"].text(), at, read_stripe_time(object["created"]),
                    object["amount"].integer()};
  }
  if (type == "charge.dispute.closed" && object["status"].text() == "lost")
    return Reversal{dispute_lost, object["id"].text(), at, at, object["amount"].integer()};
  return std::nullopt;
}

}  // namespace

OutgoingMessage checkout_request(const PaymentSettings& settings, const Purchase& purchase,
                                 const std::string& public_url) {
  const std::string page = public_url + "/shop/support";
  const std::string item = "line_items[0]";
  const Text name("server.payments.product", {{"gold", purchase.product.gold}});
  return {
      .address = settings.stripe_url + "/v1/checkout/sessions",
      .headers = {"Authorization: Bearer " + *settings.stripe_key,
                  "Stripe-Version: 2026-08-26.dahlia", "Idempotency-Key: hexmarch-" + purchase.id,
                  "Content-Type: application/x-www-form-urlencoded"},
      .body = encode_form({
          {"mode", "payment"},
          {"success_url", page + "?purchase=" + purchase.id},
          {"cancel_url", page},
          {"client_reference_id", purchase.id},
          {"payment_intent_data[metadata][purchase]", purchase.id},
          {item + "[quantity]", "1"},
          {item + "[price_data][currency]", purchase.currency},
          {item + "[price_data][unit_amount]", std::to_string(purchase.product.price)},
          {item + "[price_data][product_data][name]", format_text(name, purchase.buyer.language())},
      }),
      .wanted_header = "Stripe-Should-Retry"};
}

bool is_worth_retrying(const SendResult& result) {
  using enum SendResult::Outcome;
  if (result.outcome != declined) return result.outcome == failed;
  if (!result.wanted_header.empty()) return result.wanted_header == "true";
  return result.status == 409 || result.status >= 500;
}

std::optional<Checkout> read_checkout(const SendResult& result) {
  const Json reply = Json::parse(result.body, nullptr, false);
  Checkout checkout{text_in(reply, "id"), text_in(reply, "url")};
  if (result.outcome == SendResult::Outcome::taken && !checkout.id.empty() &&
      (checkout.url.starts_with("https://") || checkout.url.starts_with("http://")))
    return checkout;
  // Not Stripe's message, which may quote a part of the key.
  const Json error = reply.contains("error") ? reply["error"] : Json();
  spdlog::warn("Stripe made no checkout: status {}, {}", result.status,
               result.status == 0
                   ? result.cause
                   : detail::quote(text_in(error, "code") + " " + text_in(error, "param")));
  return std::nullopt;
}

bool is_signed_by_stripe(std::string_view header, std::string_view body, std::string_view secret,
                         Instant now) {
  std::string time;
  std::vector<std::string> signatures;
  for (const auto& piece : std::views::split(header, ',')) {
    const std::string_view part(piece.begin(), piece.end());
    if (part.starts_with("t=")) time = part.substr(2);
    if (part.starts_with("v1=")) signatures.emplace_back(part.substr(3));
  }
  const auto seconds = parse_whole_number(time);
  const auto oldest = std::chrono::floor<std::chrono::seconds>(now - oldest_signature);
  if (secret.empty() || !seconds || *seconds < oldest.time_since_epoch().count()) return false;
  const std::string code = hmac_sha256(secret, time + "." + std::string(body));
  const std::string right = to_hex({bytes_of(code), code.size()});
  return std::ranges::any_of(signatures,
                             [&](const std::string& one) { return are_same_secret(one, right); });
}

StripeNews read_stripe_event(std::string_view body) {
  const Json document = parse_json(body);
  const Reader event(document);
  const std::string& type = event["type"].text();
  const auto data = event.find("data");
  if (!data) return {};
  const Reader object = (*data)["object"];
  const auto payment = object.find("payment_intent");

  if (const auto state = state_after(type, object)) {
    const auto purchase = object.find("client_reference_id");
    const auto price = object.find("amount_total");
    if (!purchase || !price) return {};
    return CheckoutNews{purchase->text(),
                        object["id"].text(),
                        *state,
                        payment ? std::optional(payment->text()) : std::nullopt,
                        price->integer(),
                        object["currency"].text(),
                        event["livemode"].boolean()};
  }
  const auto reversal = read_reversal(type, object, read_stripe_time(event["created"]));
  if (!reversal || !payment) return {};
  return ReversalNews{payment->text(), *reversal};
}

int amount_returned(std::span<const Reversal> reversals, int price) {
  using enum Reversal::Kind;
  Reversal latest;
  for (const Reversal& one : reversals) {
    if (one.kind == refunded && std::tie(one.at, one.amount) > std::tie(latest.at, latest.amount))
      latest = one;
  }
  std::int64_t refunds = latest.amount;
  std::int64_t lost = 0;
  for (const Reversal& one : reversals) {
    // A total counts the refunds that had been made by then, and had not yet failed.
    if (one.kind == refund_failed && one.begun_at <= latest.at && one.at >= latest.at)
      refunds -= one.amount;
    if (one.kind == dispute_lost) lost += one.amount;
  }
  return static_cast<int>(
      std::clamp<std::int64_t>(std::max<std::int64_t>(refunds, 0) + lost, 0, price));
}

}  // namespace hexmarch::server
