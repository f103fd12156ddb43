#include "clubs/clan_matches.hpp"

#include "accounts/rating.hpp"
#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "clubs/arranged_game.hpp"
#include "clubs/clan_guards.hpp"
#include "clubs/clan_news.hpp"
#include "store/clan_matches.hpp"
#include "store/clans.hpp"
#include "store/request_keys.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_challenges_sent = 10;

ClanMatch require_match(Db& db, const std::string& id, Instant now) {
  if (auto match = store::find_match(db, id, now)) return std::move(*match);
  throw Refusal(HttpStatus::not_found, "no_such_match", Text("server.clans.noSuchMatch"));
}

void require_unbegun(const ClanMatch& match) {
  if (match.game)
    throw Refusal(HttpStatus::conflict, "already_started", Text("server.games.alreadyStarted"));
}

const MatchSide& require_side_of(Db& db, const ClanMatch& match, const User& user) {
  const auto member = store::find_membership(db, user.id);
  for (const MatchSide& side : match.sides) {
    if (member && member->clan == side.clan.id) return side;
  }
  throw Refusal(HttpStatus::forbidden, "not_a_member", Text("server.clans.membersOnly"));
}

bool has_player(const MatchSide& side, const UserId& user) {
  return std::ranges::count(side.players, user, &User::id) > 0;
}

void require_room_to_challenge(Db& db, const NewChallenge& wish, Instant now) {
  int sent = 0;
  for (const ClanMatch& match : store::list_waiting_matches(db, wish.challenger, now)) {
    if (match.sides[0].clan.id == wish.rival || match.sides[1].clan.id == wish.rival)
      throw Refusal(HttpStatus::conflict, "already_challenged",
                    Text("server.clans.alreadyChallenged"));
    if (match.sides[0].clan.id == wish.challenger) ++sent;
  }
  if (sent >= max_challenges_sent) {
    throw Refusal(HttpStatus::conflict, "too_many_challenges",
                  Text("server.clans.tooManyChallenges", {{"most", max_challenges_sent}}));
  }
}

/// The challenger's players have the first seats.
ArrangedGame plan_match(const ClanMatch& match) {
  const auto& [challenger, rival] = match.sides;
  ArrangedGame game{
      .name = format_text(Text("server.clans.matchName",
                               {{"challenger", challenger.clan.tag}, {"rival", rival.clan.tag}}),
                          challenger.players.front().language()),
      .arrangement = {Occasion::clan_match, challenger.clan.id},
      .settings = match.settings};
  for (const MatchSide& side : match.sides) {
    std::vector<Seat>& team = game.settings.rules.teams.emplace_back();
    for (const User& player : side.players) {
      game.players.emplace_back(player.id, ByExpansion{});
      team.push_back(Seat{static_cast<int>(game.players.size())});
    }
  }
  return game;
}

void add_to_table(Db& db, ClanMatch& match, const Result& result) {
  const auto has_won = [&](int first_seat) {
    return std::ranges::count(result.winners, Seat{first_seat}) > 0;
  };
  const std::array won{has_won(1), has_won(match.side_size + 1)};
  const std::vector<RatedSide> rated = rate({{{match.sides[0].clan.rating}, won[0] ? 1 : 2},
                                             {{match.sides[1].clan.rating}, won[1] ? 1 : 2}});
  for (std::size_t side = 0; side < 2; ++side) {
    Clan& clan = match.sides.at(side).clan;
    clan.rating = rated[side].members.front();
    if (won[0] == won[1]) {
      ++clan.draws;
    } else if (won.at(side)) {
      ++clan.wins;
      match.winner = clan.id;
    } else {
      ++clan.losses;
    }
    if (!clan.disbanded) store::save_clan(db, clan);
  }
}

}  // namespace

template <Borrowing Decide>
Task<ClanMatch> ClanMatches::change(const std::string& id, Decide decide) {
  const Instant now = shared_.clock.now();
  ClanMatch match;
  co_await shared_.write([&](Db& db, Callbacks& once_stored) {
    match = require_match(db, id, now);
    decide(db, match, once_stored);
    match = require_match(db, id, now);
    announce(db, match, once_stored);
  });
  if (!match.is_ready()) co_return match;
  co_await make_game(match);
  co_return co_await shared_.store.read([&](Db& db) { return require_match(db, id, now); });
}

Task<> ClanMatches::start() {
  const Instant now = shared_.clock.now();
  const std::vector<ClanMatch> waiting = co_await shared_.store.read(
      [&](Db& db) { return store::list_waiting_matches(db, std::nullopt, now); });
  for (const ClanMatch& match : waiting) {
    if (match.is_ready()) spawn(shared_.executor, make_game(match));
  }
}

Task<ClanMatch> ClanMatches::challenge(const User& asker, const NewChallenge& wish,
                                       const std::optional<IdempotencyKey>& key) {
  co_await shared_.store.read([&](Db& db) { require_leader(db, wish.challenger, asker); });
  co_await try_world_of(shared_.workers, asker, wish.settings, 2 * wish.side_size);
  const Instant now = shared_.clock.now();
  ClanMatch match{
      .id = random_id(), .created_at = now, .side_size = wish.side_size, .settings = wish.settings};
  co_await shared_.write([&](Db& db, Callbacks& once_stored) {
    if (const auto earlier = store::claim_request_key(db, key, match.id, now)) {
      match = require_match(db, *earlier, now);
      return;
    }
    require_leader(db, wish.challenger, asker);
    match.sides = {MatchSide{store::require_clan(db, wish.challenger)},
                   MatchSide{store::require_clan(db, wish.rival)}};
    require_welcome_in(db, wish.rival, asker);
    require_room_to_challenge(db, wish, now);
    store::drop_expired_matches(db, now);
    store::save_match(db, match);
    announce(db, match, once_stored);
    for (const ClanMember& member : store::list_members(db, wish.rival)) {
      if (member.leads())
        send_clan_news(shared_, db, match.sides[1].clan, member.user, ClanNews::challenged, now,
                       once_stored);
    }
  });
  co_return match;
}

Task<ClanMatch> ClanMatches::accept(const std::string& id, const User& asker) {
  const Instant now = shared_.clock.now();
  co_return co_await change(id, [&](Db& db, ClanMatch& match, Callbacks& once_stored) {
    require_leader(db, match.sides[1].clan.id, asker);
    if (match.state != MatchState::proposed) return;
    match.state = MatchState::accepted;
    store::save_match(db, match);
    for (const MatchSide& side : match.sides) {
      if (std::ssize(side.players) == match.side_size) continue;
      for (const ClanMember& member : store::list_members(db, side.clan.id)) {
        if (member.user.id != asker.id && !has_player(side, member.user.id))
          send_clan_news(shared_, db, side.clan, member.user, ClanNews::accepted, now, once_stored);
      }
    }
  });
}

Task<> ClanMatches::call_off(const std::string& id, const User& asker) {
  const Instant now = shared_.clock.now();
  co_await shared_.write([&](Db& db, Callbacks& once_stored) {
    const std::optional<ClanMatch> match = store::find_match(db, id, now);
    if (!match) return;
    require_leader(db, require_side_of(db, *match, asker).clan.id, asker);
    require_unbegun(*match);
    store::delete_match(db, id);
    announce(db, *match, once_stored);
    for (const MatchSide& side : match->sides) {
      for (const ClanMember& member : store::list_members(db, side.clan.id)) {
        if (member.user.id != asker.id && (member.leads() || has_player(side, member.user.id)))
          send_clan_news(shared_, db, side.clan, member.user, ClanNews::called_off, now,
                         once_stored);
      }
    }
  });
}

Task<ClanMatch> ClanMatches::take_place(const std::string& id, const User& user) {
  co_return co_await change(id, [&](Db& db, const ClanMatch& match, Callbacks& /*once_stored*/) {
    const MatchSide& side = require_side_of(db, match, user);
    if (has_player(side, user.id)) return;
    require_unbegun(match);
    if (std::ssize(side.players) >= match.side_size)
      throw Refusal(HttpStatus::conflict, "side_full", Text("server.clans.sideFull"));
    store::add_match_player(db, id, {user, side.clan.id});
  });
}

Task<ClanMatch> ClanMatches::free_place(const std::string& id, const User& asker,
                                        const UserId& user) {
  co_return co_await change(id, [&](Db& db, const ClanMatch& match, Callbacks& /*once_stored*/) {
    const MatchSide& side = require_side_of(db, match, asker);
    if (user != asker.id) require_leader(db, side.clan.id, asker);
    require_unbegun(match);
    if (has_player(side, user)) store::remove_match_player(db, id, user);
  });
}

std::function<void()> ClanMatches::record(Db& db, const Game& before, const Change& change) {
  const Game& game = change.game;
  if (!game.setup->is_for(Occasion::clan_match) || before.is_over() == game.is_over())
    return nullptr;
  if (!game.is_over())
    throw Refusal(HttpStatus::conflict, "game_over", Text("server.games.resultIsFinal"));

  ClanMatch match = store::load_match_of_game(db, game.setup->id);
  match.state = game.result ? MatchState::finished : MatchState::cancelled;
  if (game.result) add_to_table(db, match, *game.result);
  store::save_match(db, match);
  Callbacks once_stored;
  announce(db, match, once_stored);
  return once_stored;
}

Task<> ClanMatches::make_game(ClanMatch match) {
  const Instant now = shared_.clock.now();
  Callbacks once_stored;
  ArrangedGame game = plan_match(match);
  game.claim = [&](Db& db, const GameId& id) {
    std::optional<ClanMatch> current = store::find_match(db, match.id, now);
    if (!current || !current->is_ready() || plan_match(*current).players != game.players)
      throw NoLongerWanted();
    current->state = MatchState::playing;
    current->game = id;
    store::save_match(db, *current);
    announce(db, *current, once_stored);
  };
  co_await make_arranged_game(shared_.games, game);
  once_stored();
}

void ClanMatches::announce(Db& db, const ClanMatch& match, Callbacks& once_stored) const {
  for (const MatchSide& side : match.sides) announce_clan(shared_, db, side.clan.id, once_stored);
}

}  // namespace hexmarch::server
