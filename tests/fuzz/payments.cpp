// What Stripe sends: a signature, a checkout and an event.
#include <spdlog/spdlog.h>

#include "fuzz.hpp"
#include "shop/stripe.hpp"

namespace hexmarch::fuzz {

void try_input(std::string_view input) {
  using namespace server;
  spdlog::set_level(spdlog::level::off);
  const Instant now{std::chrono::seconds(1'900'000'000)};
  require(!is_signed_by_stripe(input, "{}", "a secret that no input holds", now),
          "nothing is signed without the secret");
  const auto checkout = read_checkout(
      {.outcome = SendResult::Outcome::taken, .status = 200, .body = std::string(input)});
  require(!checkout || checkout->url.starts_with("http"), "a buyer is sent only to a web page");
  read_stripe_event(input);
}

}  // namespace hexmarch::fuzz
