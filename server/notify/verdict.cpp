#include "notify/verdict.hpp"

namespace hexmarch::server {
namespace {

using Next = Verdict::Next;

Verdict judge_mail(const Answer& answer) {
  if (answer.fate != Answer::Fate::declined) {
    return {Next::retry, "This server could not send mail. Its log tells its operator why."};
  }
  return {answer.status >= 500 ? Next::give_up : Next::retry,
          "The mail server refused the mail, with code " + std::to_string(answer.status) + "."};
}

Verdict judge_status(ChannelType type, const Answer& answer) {
  using namespace std::chrono_literals;
  const int status = answer.status;
  const std::string error = "The receiver answered " + std::to_string(status);
  // A program's own webhook may be 404 while it is deployed, so only 410 ends it.
  const bool is_program = type == ChannelType::webhook;
  if (status == 410 || (status == 404 && !is_program)) {
    return {Next::drop_channel, error + ": this address no longer exists."};
  }
  const Next next =
      is_program || status >= 500 || status == 408 || status == 429 ? Next::retry : Next::give_up;
  // Discord has been known to give milliseconds.
  const Duration longest_wait = type == ChannelType::discord ? 1h : 24h;
  return {next, error + (status < 400 ? ", a redirect, which is never followed." : "."),
          std::min(answer.retry_after, longest_wait)};
}

}  // namespace

Verdict judge_answer(ChannelType type, const Answer& answer) {
  if (answer.fate == Answer::Fate::taken) return {};
  if (type == ChannelType::email) return judge_mail(answer);
  if (answer.fate == Answer::Fate::declined) return judge_status(type, answer);
  if (answer.fate == Answer::Fate::barred) {
    return {Next::give_up, "The URL leads to a private address, which this server may not call."};
  }
  return {Next::retry, "The receiver was not reached. " + answer.cause + "."};
}

std::optional<Duration> back_off(int failures, double jitter) {
  constexpr int most_retries = 6;
  if (failures > most_retries) return std::nullopt;
  const std::chrono::seconds wait(30 << (2 * (failures - 1)));
  return std::chrono::round<Duration>(wait * (1 + (jitter / 4)));
}

}  // namespace hexmarch::server
