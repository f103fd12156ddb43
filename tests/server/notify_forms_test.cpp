// What is sent, against published vectors, and what each answer means.
#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "catch.hpp"
#include "notify/mail.hpp"
#include "notify/next_step.hpp"
#include "notify/payloads.hpp"

using namespace hexmarch::server;
using namespace std::chrono_literals;

namespace {

std::string decoded(std::string_view text) { return from_base64url(text).value(); }

NextStep::Next next_after(ChannelType type, int status) {
  return next_step_after(type, {.outcome = SendResult::Outcome::declined, .status = status}).next;
}

}  // namespace

TEST_CASE("A push is encrypted as in RFC 8291's example") {
  const KeyPair sender{
      decoded("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"),
      decoded("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3j"
              "l7A8")};
  const PushReceiver receiver{
      decoded("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoI"
              "Aiw4"),
      decoded("BTBZMqHH6r4Tts7J_aSIgg")};
  const std::string salt = decoded("DGv6ra1nlYgDCS1FRnbzlw");

  CHECK(to_base64url(
            encrypt_push("When I grow up, I want to be a watermelon", receiver, sender, salt)) ==
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWA"
        "mS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxs"
        "j_Qulcy4a-fN");
  CHECK(encrypt_push(std::string(3993, 'a'), receiver, sender, salt).size() == 4096);
  CHECK_THROWS(encrypt_push(std::string(3994, 'a'), receiver, sender, salt));
}

TEST_CASE("A public key must be a point of the curve") {
  std::string point = make_key_pair().public_key;
  CHECK(is_public_key(point));
  CHECK_FALSE(is_public_key(point.substr(1)));
  point.back() = static_cast<char>(point.back() ^ 1);
  CHECK_FALSE(is_public_key(point));
}

TEST_CASE("A push service gets the same token for an hour") {
  Vapid vapid(make_key_pair(), std::nullopt);
  const Instant noon(500'000h);
  const std::string first = vapid.authorization("https://example.org", noon);
  CHECK(vapid.authorization("https://example.org", noon + 1h) == first);
  CHECK(vapid.authorization("https://example.net", noon + 1h) != first);
  CHECK(vapid.authorization("https://example.org", noon + 61min) != first);
}

TEST_CASE("A webhook is signed as in Standard Webhooks' example") {
  CHECK(sign_webhook("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek",
                     1614265330, R"({"test": 2432232314})") ==
        "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
}

TEST_CASE("Discord's limit holds for text that is all marks") {
  const Delivery delivery{
      .channel = {.address = "https://example.org/hook"},
      .notice = {
          .title = std::string(900, '*'), .text = std::string(900, '_'), .deadline = Instant()}};
  const auto body = nlohmann::json::parse(pack_discord(delivery, "https://example.org").body);
  CHECK(body["content"].get<std::string>().size() <= 2000);
}

TEST_CASE("No text breaks out of a mail's header") {
  CHECK(encode_header("Turn 3") == "Turn 3");
  CHECK(encode_header("a\r\nb") == "=?UTF-8?B?YQ0KYg==?=");
  CHECK(encode_header("=?a") == "=?UTF-8?B?PT9h?=");
  // The 39th byte would halve a letter, so the first word stops before it.
  CHECK(encode_header(std::string(38, 'a') + "é").ends_with("?=\r\n =?UTF-8?B?w6k=?="));
}

TEST_CASE("Times in mail are in two units at most") {
  CHECK(format_text(duration_in_words(45s), english) == "45 seconds");
  CHECK(format_text(duration_in_words(61s), english) == "1 minute");
  CHECK(format_text(duration_in_words(115min), english) == "1 hour 55 minutes");
  CHECK(format_text(duration_in_words(2h - 20ms), english) == "2 hours");
  CHECK(format_text(duration_in_words(49h + 30min), english) == "2 days 1 hour");
}

TEST_CASE("A mail server's refusal is judged by its stage and its enhanced code") {
  using enum NextStep::Next;
  using enum SendResult::MailStage;
  const auto [stage, said, next, warns] =
      GENERATE(table<SendResult::MailStage, std::string, NextStep::Next, bool>({
          {before_recipient, "530 5.7.0 Authentication required", retry, true},
          {before_recipient, "550 5.1.0 Sender refused", retry, true},
          {before_recipient, "421 Try later", retry, true},
          {recipient, "530 Authentication required", retry, true},
          {recipient, "554 5.7.1 Relay access denied", retry, true},
          {recipient, "553 5.1.8 Sender's domain not found", retry, true},
          {recipient, "550-5.1.1 No such user", drop_channel, false},
          {recipient, "552 5.2.2 Mailbox full", give_up, false},
          {recipient, "451 4.7.1 Greylisted", retry, false},
          {message, "550 5.4.5 Daily limit exceeded", retry, true},
          {message, "550 5.1.1 Odd here", retry, true},
          {message, "550 Not taken", give_up, false},
          {message, "451 Not now", retry, false},
      }));
  CAPTURE(said);
  const NextStep step =
      next_step_after(ChannelType::email, {.outcome = SendResult::Outcome::declined,
                                           .status = std::stoi(said),
                                           .said = said,
                                           .stage = stage});
  CHECK(step.next == next);
  CHECK(step.operator_fault.has_value() == warns);
}

TEST_CASE("Each kind of receiver is understood by its own customs") {
  using enum NextStep::Next;
  for (const ChannelType type : {ChannelType::push, ChannelType::discord, ChannelType::slack}) {
    CHECK(next_after(type, 404) == drop_channel);
    CHECK(next_after(type, 410) == drop_channel);
    CHECK(next_after(type, 400) == give_up);
    CHECK(next_after(type, 403) == give_up);
    CHECK(next_after(type, 429) == retry);
    CHECK(next_after(type, 503) == retry);
  }
  CHECK(next_after(ChannelType::webhook, 404) == retry);
  CHECK(next_after(ChannelType::webhook, 410) == drop_channel);
  CHECK(next_after(ChannelType::push, 406) == retry);
  CHECK(next_after(ChannelType::slack, 406) == give_up);

  const SendResult in_milliseconds{
      .outcome = SendResult::Outcome::declined, .status = 429, .retry_after = 60'000s};
  CHECK(next_step_after(ChannelType::discord, in_milliseconds).wait == 1h);
}

TEST_CASE("Retries wait four times as long each time, and end") {
  CHECK(back_off(1, 0).value() == 30s);
  CHECK(back_off(2, 0).value() == 2min);
  CHECK(back_off(2, 1).value() == 150s);
  CHECK(back_off(6, 0).value() == 512min);
  CHECK_FALSE(back_off(7, 0).has_value());
}
