#include "clubs/quick_pairing.hpp"

#include <cmath>

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "base/zone.hpp"
#include "clubs/arranged_game.hpp"
#include "store/games.hpp"
#include "store/pairing.hpp"
#include "store/talk.hpp"

namespace hexmarch::server {
namespace {

using namespace std::chrono_literals;

constexpr int most_requests_at_once = 500;
constexpr double first_skill_gap = 3;

/// The gap in skill that will do grows by one in so long.
Duration widening_step(Preset preset) {
  return preset == Preset::blitz ? Duration(5s) : Duration(1min);
}

/// Both players of a classic game share its quiet hours, so their nights must be near.
bool have_near_clocks(const PairingRequest& one, const PairingRequest& other, Instant now) {
  const Zone::LocalTime noon = Zone("UTC").day_of(now) + 12h;
  const auto instant_in = [&](const std::string& zone) {
    return Zone(zone).instant_of(noon, Zone::Occurrence::earliest);
  };
  const Duration apart = std::chrono::abs(instant_in(one.zone) - instant_in(other.zone)) % 24h;
  return std::min<Duration>(apart, 24h - apart) <= 3h;
}

bool block_each_other(Db& db, const User& one, const User& other) {
  return store::has_blocked(db, one.party(), other.id) ||
         store::has_blocked(db, other.party(), one.id) ||
         store::has_blocked(db, one.id, other.id) || store::has_blocked(db, other.id, one.id);
}

/// `first` has waited longer.
bool may_meet(Db& db, const PairingRequest& first, const PairingRequest& other, Instant now) {
  const auto steps = static_cast<double>((now - first.since) / widening_step(first.preset));
  return first.preset == other.preset &&
         std::abs(first.skill - other.skill) <= first_skill_gap + steps &&
         first.user.party() != other.user.party() &&
         (first.user.kind == UserKind::bot) == (other.user.kind == UserKind::bot) &&
         (first.preset != Preset::classic || have_near_clocks(first, other, now)) &&
         !block_each_other(db, first.user, other.user);
}

/// Whoever has waited longest gets the nearest rival that will do. Those paired leave `waiting`.
std::vector<std::vector<PairingRequest>> find_pairs(Db& db, std::vector<PairingRequest>& waiting,
                                                    Instant now) {
  std::vector<std::vector<PairingRequest>> pairs;
  for (auto first = waiting.begin(); first != waiting.end();) {
    auto best = waiting.end();
    for (auto other = first + 1; other != waiting.end(); ++other) {
      const bool is_nearer = best == waiting.end() || std::abs(first->skill - other->skill) <
                                                          std::abs(first->skill - best->skill);
      if (is_nearer && may_meet(db, *first, *other, now)) best = other;
    }
    if (best == waiting.end()) {
      ++first;
      continue;
    }
    pairs.push_back({*first, *best});
    waiting.erase(best);
    first = waiting.erase(first);
  }
  return pairs;
}

GameSettings settings_of(const PairingRequest& request) {
  constexpr std::array<Duration, 3> turn_lengths{1min, 2h, 24h};
  GameSettings settings{.turn_length = turn_lengths.at(static_cast<std::size_t>(request.preset)),
                        .rules = {.conquest_percent = 60},
                        .terms = {.suggest = false},
                        .world = {.width = 30, .height = 22, .empires = 1}};
  if (request.preset == Preset::classic) settings.terms.quiet = {request.zone, 23h, 7h};
  return settings;
}

std::string computer_skill_for(double skill) {
  if (skill < 20) return "easy";
  if (skill < 28) return "normal";
  return skill < 34 ? "hard" : "master";
}

}  // namespace

Task<std::optional<PairingRequest>> QuickPairing::request_of(const UserId& user) {
  const Instant now = shared_.clock.now();
  co_return co_await shared_.store.read(
      [&](Db& db) { return store::find_pairing_request(db, user, now); });
}

Task<> QuickPairing::ask(const User& user, Preset preset, const std::string& zone,
                         std::optional<int> seat_quota) {
  const Instant now = shared_.clock.now();
  co_await shared_.store.write([&](Db& db) {
    store::drop_expired_pairing_requests(db, now);
    const auto earlier = store::find_pairing_request(db, user.id, now);
    if (earlier && earlier->preset == preset) return;
    if (seat_quota && store::count_seats_in_play(db, user.id) >= *seat_quota) {
      throw Refusal(HttpStatus::conflict, "too_many_games",
                    Text("server.games.tooManySeats", {{"quota", *seat_quota}}));
    }
    store::save_pairing_request(
        db, {user, preset, zone, now,
             now + (preset == Preset::blitz ? Duration(10min) : Duration(24h))});
  });
  co_await pair_all();
}

Task<std::optional<PairingRequest>> QuickPairing::stop_asking(const UserId& user) {
  const Instant now = shared_.clock.now();
  co_return co_await shared_.store.write([&](Db& db) {
    auto request = store::find_pairing_request(db, user, now);
    store::delete_pairing_request(db, user);
    return request;
  });
}

Task<> QuickPairing::take_computer(const UserId& user) {
  const std::optional<PairingRequest> request = co_await request_of(user);
  if (!request)
    throw Refusal(HttpStatus::conflict, "not_waiting", Text("server.pairing.notWaiting"));
  if (request->game) co_return;
  std::vector<PairingRequest> alone{*request};
  co_await make_game(std::move(alone));
}

Task<> QuickPairing::start() {
  std::vector<Task<>> first;
  first.push_back(pair_all());
  return gather(std::move(first));
}

Task<> QuickPairing::pair_all() {
  const Semaphore::Permit permit = co_await queue_.acquire();
  const Instant now = shared_.clock.now();
  wake_in(widening_step(Preset::blitz));  // In case this attempt fails.

  std::vector<PairingRequest> waiting;
  std::array<int, preset_names.size()> left{};
  const auto pairs = co_await shared_.store.read(
      [&](Db& db) {
        waiting = store::list_waiting_requests(db, now, most_requests_at_once);
        for (const PairingRequest& one : waiting) ++left.at(static_cast<std::size_t>(one.preset));
        // Nobody is given a game of one-minute turns while its page is closed.
        std::erase_if(waiting, [&](const PairingRequest& one) {
          return one.preset == Preset::blitz && one.user.kind != UserKind::bot &&
                 !shared_.listeners.is_online(one.user.id);
        });
        return find_pairs(db, waiting, now);
      },
      Store::ReadKind::lengthy);
  for (const auto& pair : pairs) co_await make_game(pair);

  if (left.front() > 1) co_return;
  if (std::ranges::max(left) > 1) {
    wake_in(widening_step(Preset::daily));
  } else {
    shared_.clock.clear_alarm("pairing");
  }
}

Task<> QuickPairing::make_game(std::vector<PairingRequest> requests) {
  const Instant now = shared_.clock.now();
  const PairingRequest first = requests.front();
  ArrangedGame game{.name = format_text(Text("server.pairing.gameName",
                                             {{"preset", name_in(preset_names, first.preset)}}),
                                        first.user.language()),
                    .settings = settings_of(first)};
  Dice(random_seed_number()).shuffle(requests);
  for (const PairingRequest& one : requests) game.players.emplace_back(one.user.id, ByExpansion{});
  if (requests.size() == 1) {
    game.computer = computer_skill_for(first.skill);
    game.settings.terms.is_private = game.settings.terms.suggest = true;
  }
  game.claim = [&](Db& db, const GameId& id) {
    if (block_each_other(db, requests.front().user, requests.back().user)) throw NoLongerWanted();
    for (const PairingRequest& one : requests) {
      auto current = store::find_pairing_request(db, one.user.id, now);
      if (!current || current->game || current->preset != one.preset) throw NoLongerWanted();
      current->game = id;
      store::save_pairing_request(db, *current);
    }
  };
  co_await make_arranged_game(shared_.games, game);
  for (const PairingRequest& one : requests) shared_.listeners.on_paired(one.user.id);
}

void QuickPairing::wake_in(Duration wait) {
  shared_.clock.set_alarm("pairing", shared_.clock.now() + wait, [this] { return pair_all(); });
}

}  // namespace hexmarch::server
