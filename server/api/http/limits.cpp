#include "api/http/limits.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

namespace hexmarch::server {
namespace {

/// So many at once, then one each period.
struct Allowance {
  int burst;
  Duration period;
};

Allowance allowance_for(Rate rate) {
  using namespace std::chrono_literals;
  switch (rate) {
    case Rate::requests:
    case Rate::saves: return {1500, 10ms};
    case Rate::sign_ups: return {120, 1min};
    case Rate::sign_ins: return {200, 5s};
    case Rate::password_tries: return {10, 1min};
    case Rate::new_games: return {30, 1min};
    case Rate::hard_work: return {100, 1s};
    case Rate::messages: return {20, 2s};
    case Rate::clubs: return {60, 2s};
    case Rate::deliveries:
    case Rate::checkouts: return {10, 5min};
  }
  return {};
}

}  // namespace

void Limits::charge(Rate rate, const std::string& who, std::size_t bytes) {
  constexpr std::size_t bytes_per_use = std::size_t{64} << 10U;
  if (!enforced_ || bytes < bytes_per_use) return;
  const Duration now = clock_.steady_now();
  Duration& allowance_full_at = allowance_full_at_.try_emplace({rate, who}, now).first->second;
  allowance_full_at = std::max(allowance_full_at, now) +
                      (allowance_for(rate).period * static_cast<int>(bytes / bytes_per_use));
}

void Limits::spend(Rate rate, const std::string& who) {
  if (!enforced_) return;
  const Duration now = clock_.steady_now();
  if (allowance_full_at_.size() > sweep_at_size_) {
    std::erase_if(allowance_full_at_, [&](const auto& entry) { return entry.second <= now; });
    sweep_at_size_ = 1000 + (2 * allowance_full_at_.size());
  }

  const auto [burst, period] = allowance_for(rate);
  Duration& allowance_full_at = allowance_full_at_.try_emplace({rate, who}, now).first->second;
  const Duration next = std::max(allowance_full_at, now) + period;
  const Duration wait = next - now - (burst * period);
  if (wait <= Duration{}) {
    allowance_full_at = next;
    return;
  }
  const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(wait).count());
  throw Refusal(HttpStatus::too_often, "too_often",
                Text("server.http.tooOften", {{"seconds", seconds}}), seconds);
}

}  // namespace hexmarch::server
