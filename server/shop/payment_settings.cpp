#include "shop/payment_settings.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <stdexcept>

#include "base/text.hpp"

namespace hexmarch::server {
namespace {

constexpr int highest_price = 1'000'000;

/// As Stripe has them, which is not always as ISO 4217 does.
constexpr auto whole_currencies =
    std::to_array<std::string_view>({"bif", "clp", "djf", "gnf", "jpy", "kmf", "krw", "mga", "pyg",
                                     "rwf", "vnd", "vuv", "xaf", "xof", "xpf"});
/// Those with thousandths, and one that Stripe lists both with hundredths and without.
constexpr auto unclear_currencies =
    std::to_array<std::string_view>({"bhd", "jod", "kwd", "omr", "tnd", "ugx"});

Product read_gold_pack(const std::string& text) {
  const std::size_t sign = text.find('=');
  const auto gold = parse_whole_number(text.substr(0, sign));
  const auto price = parse_whole_number(sign == std::string::npos ? "" : text.substr(sign + 1));
  if (gold >= 1 && gold <= max_gold && price >= 1 && price <= highest_price)
    return {static_cast<int>(*gold), static_cast<int>(*price)};
  throw std::invalid_argument(
      "must be GOLD=PRICE in whole numbers, such as 300=299 for 300 gold at 2.99, with at most "
      "100000 gold and a price of at most 1000000");
}

void require_setting(bool holds, const char* fault) {
  if (!holds) throw std::invalid_argument(fault);
}

bool is_key_text(std::string_view key) {
  return std::ranges::all_of(key, [](unsigned char letter) { return std::isgraph(letter) != 0; });
}

}  // namespace

bool PaymentSettings::is_live() const {
  return stripe_key && (stripe_key->starts_with("sk_live_") || stripe_key->starts_with("rk_live_"));
}

std::vector<Product> PaymentSettings::products() const {
  std::vector<Product> all;
  std::ranges::transform(gold_packs, std::back_inserter(all), read_gold_pack);
  if (supporter_price > 0) all.push_back({0, supporter_price});
  return all;
}

std::string tidy_currency(const std::string& text) {
  const std::string code = fold_case(text);
  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  require_setting(code.size() == 3 && std::ranges::all_of(code, is_letter),
                  "must be a code of three letters, such as usd");
  require_setting(std::ranges::count(unclear_currencies, code) == 0,
                  "must be one that Stripe counts in hundredths or in whole units");
  return code;
}

std::string tidy_gold_pack(const std::string& text) {
  std::string pack = text;
  std::erase(pack, ' ');
  read_gold_pack(pack);
  return pack;
}

void check_settings(const PaymentSettings& settings) {
  require_setting(settings.stripe_key.has_value() == settings.stripe_webhook_secret.has_value(),
                  "stripe_key and stripe_webhook_secret need each other");
  if (!settings.is_on()) return;
  const std::string& key = *settings.stripe_key;
  require_setting(
      (settings.is_live() || key.starts_with("sk_test_") || key.starts_with("rk_test_")) &&
          is_key_text(key),
      "stripe_key must be a secret or restricted key, which begins sk_ or rk_ and has no spaces");
  const std::string& secret = *settings.stripe_webhook_secret;
  require_setting(secret.starts_with("whsec_") && secret != "whsec_" && is_key_text(secret),
                  "stripe_webhook_secret must be the endpoint's signing secret, which begins "
                  "whsec_ and has no spaces");
  require_setting(!settings.is_live() || settings.stripe_url.starts_with("https:"),
                  "stripe_url must be https with a live key");

  std::set<std::string> ids;
  for (const Product& product : settings.products()) {
    require_setting(ids.insert(product.id()).second, "gold_packs has the same amount twice");
    require_setting(settings.currency != "isk" || product.price % 100 == 0,
                    "with the currency isk, each price must end in 00");
  }
  require_setting(!ids.empty(), "gold_packs and supporter_price leave nothing to sell");
}

int units_in(std::string_view currency) {
  return std::ranges::count(whole_currencies, currency) > 0 ? 1 : 100;
}

}  // namespace hexmarch::server
