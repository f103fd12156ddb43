#include "notify/next_step.hpp"

#include <nlohmann/json.hpp>
#include <regex>

namespace hexmarch::server {
namespace {

using Next = NextStep::Next;

/// Such as `5.1.1`, of RFC 3463. Empty if the server gives none.
std::string enhanced_code_of(const std::string& line) {
  static const std::regex shape(R"(^\d{3}[ -]([45]\.\d{1,3}\.\d{1,3})\b)");
  std::smatch parts;
  return std::regex_search(line, parts, shape) ? parts.str(1) : "";
}

/// A refusal that is about neither this recipient nor this mail would meet every other mail too.
NextStep next_step_after_mail(const SendResult& result) {
  using Stage = SendResult::MailStage;
  const std::string code = enhanced_code_of(result.said);
  const Text refused =
      Text("server.delivery.mailRefused", {{"code", std::to_string(result.status)}});
  const bool is_about_this_mail =
      result.outcome == SendResult::Outcome::declined && result.stage != Stage::before_recipient;
  if (is_about_this_mail && result.status < 500) return {Next::retry, refused};
  if (is_about_this_mail) {
    const bool is_about_sender = code == "5.1.7" || code == "5.1.8";
    if (result.stage == Stage::recipient && !is_about_sender &&
        (code.starts_with("5.1.") || code == "5.2.1")) {
      return {Next::drop_channel, Text("server.delivery.noSuchAddress")};
    }
    if (code.starts_with("5.2.") || code.starts_with("5.6.") || code == "5.3.4" ||
        (code.empty() && result.status >= 550)) {
      return {Next::give_up, refused};
    }
  }
  return {Next::retry,
          Text("server.delivery.mailNotSent"),
          {},
          Text("server.status.mailFailing",
               {{"cause", result.said.empty() ? result.cause : result.said}})};
}

/// Apple's one word, such as `BadJwtToken`. Nothing else of a stranger's reply is passed on.
std::string reason_in(const std::string& body) {
  const auto json = nlohmann::json::parse(body, nullptr, false);
  if (!json.is_object() || !json.contains("reason") || !json["reason"].is_string()) return "";
  const auto reason = json["reason"].get<std::string>();
  const auto is_letter = [](unsigned char letter) { return std::isalpha(letter) != 0; };
  return reason.size() <= 40 && std::ranges::all_of(reason, is_letter) ? reason : "";
}

NextStep next_step_after_status(ChannelType type, const SendResult& result) {
  using namespace std::chrono_literals;
  const int status = result.status;
  const bool is_push = type == ChannelType::push;
  const std::string reason = is_push ? reason_in(result.said) : "";
  const std::string answered = std::to_string(status) + (reason.empty() ? "" : " " + reason);

  if (is_push && (status == 401 || status == 403)) {
    return {Next::give_up,
            Text("server.delivery.answered", {{"answer", answered}}),
            {},
            Text("server.status.pushRefused", {{"answer", answered}})};
  }
  // A program's own webhook may be 404 while it is deployed, so only 410 ends it.
  const bool is_program = type == ChannelType::webhook;
  if (status == 410 || (status == 404 && !is_program)) {
    return {Next::drop_channel, Text("server.delivery.gone", {{"answer", answered}})};
  }
  // Windows' push service says 406 where others say 429.
  const bool is_throttled = status == 429 || (is_push && status == 406);
  const Next next =
      is_program || status >= 500 || status == 408 || is_throttled ? Next::retry : Next::give_up;
  // Discord has been known to give milliseconds.
  const Duration longest_wait = type == ChannelType::discord ? 1h : 24h;
  return {next,
          status < 400 ? Text("server.delivery.redirected", {{"answer", answered}})
                       : Text("server.delivery.answered", {{"answer", answered}}),
          std::min(result.retry_after, longest_wait)};
}

}  // namespace

NextStep next_step_after(ChannelType type, const SendResult& result) {
  if (result.outcome == SendResult::Outcome::taken) return {};
  if (type == ChannelType::email) return next_step_after_mail(result);
  if (result.outcome == SendResult::Outcome::declined) return next_step_after_status(type, result);
  if (result.outcome == SendResult::Outcome::private_address) {
    return {Next::give_up, Text("server.delivery.privateAddress")};
  }
  return {Next::retry, Text("server.delivery.notReached", {{"cause", result.cause}})};
}

std::optional<Duration> back_off(int failures, double jitter) {
  constexpr int most_retries = 6;
  if (failures > most_retries) return std::nullopt;
  const std::chrono::seconds wait(30 << (2 * (failures - 1)));
  return std::chrono::round<Duration>(wait * (1 + (jitter / 4)));
}

}  // namespace hexmarch::server
