#include "game/ratings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "store/profiles.hpp"

namespace hexmarch::server {
namespace {

constexpr Turn first_rated_turn{3};

using Lineup = std::map<Seat, Rating>;

/// All who win share first place, as in a draw.
int place_of(const Result& result, Seat seat) {
  if (std::ranges::count(result.winners, seat) > 0) return 1;
  return std::ranges::find(result.standings, seat, &Standing::seat)->place;
}

/// Nothing unless at least two sides met.
std::optional<Lineup> rate_lineup(const Game& game, Lineup lineup) {
  std::map<Seat, std::vector<Seat>> teams;
  for (const auto& [seat, rating] : lineup) teams[game.setup->rules.team_of(seat)].push_back(seat);
  if (teams.size() < 2) return std::nullopt;

  std::vector<RatedSide> sides;
  for (const auto& [team, seats] : teams) {
    RatedSide& side = sides.emplace_back(RatedSide{{}, place_of(*game.result, seats.front())});
    for (const Seat seat : seats) side.members.push_back(lineup.at(seat));
  }
  sides = rate(sides);
  for (std::size_t side = 0; const auto& [team, seats] : teams) {
    for (std::size_t member = 0; member < seats.size(); ++member) {
      lineup[seats[member]] = sides[side].members[member];
    }
    ++side;
  }
  return lineup;
}

std::optional<UnratedCause> find_unrated_cause(const Game& game) {
  std::map<UserId, std::set<Seat>> seats_of_party;
  for (const Player& player : game.players) {
    if (player.account) seats_of_party[player.account->party()].insert(player.seat);
  }
  for (const FormerPlayer& former : game.former) seats_of_party[former.party].insert(former.seat);
  if (std::ranges::any_of(seats_of_party, [](const auto& one) { return one.second.size() > 1; })) {
    return UnratedCause::one_party;
  }
  const Setup& setup = *game.setup;
  if (setup.rules.fog && setup.start_supplied && seats_of_party.contains(setup.creator.party())) {
    return UnratedCause::known_start;
  }
  return std::nullopt;
}

}  // namespace

void reconsider_rating(Game& game) {
  if (game.status == Status::open) {
    const Terms& terms = game.setup->terms;
    game.rated = terms.rated.value_or(game.setup->rules.has_war && !terms.is_private &&
                                      std::ranges::all_of(game.players, &Player::has_account));
    game.unrated_cause.reset();
  }
  if (!game.rated) return;
  game.unrated_cause = find_unrated_cause(game);
  game.rated = !game.unrated_cause;
}

void reconsider_rating_at_end(Game& game) {
  reconsider_rating(game);
  if (!game.rated || game.turn >= first_rated_turn) return;
  game.rated = false;
  game.unrated_cause = UnratedCause::unplayed;
}

void settle_ratings(Db& db, const Game& game, Instant now) {
  const GameNumber number = game.setup->number;
  std::map<Seat, UserId> starters;
  for (const FormerPlayer& former : game.former) {
    if (!former.substitute) starters[former.seat] = former.user;
  }
  for (const Player& player : game.players) {
    if (player.account && !player.substitute) starters[player.seat] = player.account->id;
  }
  Lineup before;
  for (const auto& [seat, user] : starters) before[seat] = store::load_rating(db, user);
  const std::optional<Lineup> after = rate_lineup(game, before);
  if (!after) return;

  for (const Player& player : game.players) {
    if (!player.account || !player.substitute) continue;
    const auto is_same = [&](const auto& starter) { return starter.second == player.account->id; };
    if (std::ranges::any_of(starters, is_same)) continue;
    const Rating own = store::load_rating(db, player.account->id);
    Lineup lineup = before;
    lineup[player.seat] = own;
    const Rating earned = rate_lineup(game, lineup)->at(player.seat);
    if (earned.score() > own.score())
      store::save_rating(db, player.account->id, earned, number, now);
  }
  for (const auto& [seat, user] : starters) {
    const Player& holder = *game.find(seat);
    const bool left = !holder.account || holder.account->id != user;
    Rating rating = after->at(seat);
    // A leaver takes the seat's loss and none of its gain, not even that of being better known.
    if (left) rating = {std::min(rating.mu, before.at(seat).mu), before.at(seat).sigma};
    store::save_rating(db, user, rating, number, now);
  }
}

}  // namespace hexmarch::server
