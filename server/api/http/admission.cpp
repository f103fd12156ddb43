#include "api/http/admission.hpp"

#include "api/http/credentials.hpp"
#include "api/http/problems.hpp"
#include "base/refusal.hpp"
#include "game/effort.hpp"

namespace hexmarch::server {

Admission::Admission(const Clock& clock, Limits& limits, const Games& games, Operations& operations)
    : clock_(clock), limits_(limits), games_(games), operations_(operations) {
  for (const Language language : all_languages())
    overloaded_.push_back(problem(503, "overloaded", Text("server.http.overloaded"), language));
}

GameRef Admission::game_of(const MountedRoute& route, const Request& request) const {
  return route.game_segment ? games_.find_in_memory(request.path.at(*route.game_segment)) : nullptr;
}

/// Whether a save that is refused now would still be in time.
bool Admission::may_be_sent_again(const MountedRoute& route, const Request& save) const {
  constexpr std::chrono::seconds time_to_send_again{15};
  const GameRef game = game_of(route, save);
  return !game || !game->deadline || *game->deadline - clock_.now() > time_to_send_again;
}

std::optional<Reply> Admission::shed_if_overloaded(const MountedRoute& route,
                                                   const Request& request,
                                                   RequestLogEntry& logged) const {
  Load& load = operations_.load;
  load.note_arrival(logged.start, request.unread_for);
  operations_.metrics.unread_time.add(request.unread_for);
  if (route.priority == Priority::admin || route.priority == Priority::monitoring)
    return std::nullopt;

  const bool are_orders = route.priority == Priority::orders;
  if (are_orders ? load.admits_orders(logged.start, request.unread_for) ||
                       !may_be_sent_again(route, request)
                 : load.admits_work(logged.start, request.unread_for)) {
    return std::nullopt;
  }
  // The waits differ, so that those who were refused do not all come back together.
  const auto count = ++operations_.metrics.shed_requests;
  logged.code = "overloaded";
  return Reply(overloaded_.at(language_of(request).index))
      .with("Retry-After", std::to_string(are_orders ? 1 : 2 + (count % 4)));
}

void Admission::charge_request(const MountedRoute& route, const Call& call) const {
  // A browser with an expired cookie must still be able to look on, and to sign in.
  const bool has_bad_token = !call.sign_in && !bearer_token_of(call.request).value_or("").empty();
  if (route.priority != Priority::monitoring || has_bad_token) {
    const Rate rate = route.priority == Priority::orders ? Rate::saves : Rate::requests;
    limits_.spend(rate, call.who());
    limits_.charge(rate, call.who(), call.request.body.size());
  }
  if (has_bad_token)
    throw Refusal(HttpStatus::unknown_caller, "bad_token", Text("server.http.badToken"));
}

Task<std::shared_ptr<Callers::Slot>> Admission::wait_for_slot(const MountedRoute& route,
                                                              const Call& call) {
  constexpr int most_requests = 256;
  constexpr int most_saves_in_a_game = 16;
  const bool is_limited = limits_.are_enforced() && route.priority != Priority::monitoring &&
                          !call.request.wants_socket && !(call.sign_in && call.user().admin);
  const bool is_save = route.priority == Priority::orders;
  std::string who = is_limited ? call.who() : "";
  if (is_limited && is_save) who += " " + call.game();

  const auto slot = callers_.enter(std::move(who), is_save ? most_saves_in_a_game : most_requests,
                                   call.request.body.size());
  if (!is_save) co_await slot->wait_for_turn();
  const GameRef game = game_of(route, call.request);
  if (!game || effort_of_turn(*game->setup) <= most_small_effort)
    slot->count_towards(operations_.load);
  co_return slot;
}

}  // namespace hexmarch::server
