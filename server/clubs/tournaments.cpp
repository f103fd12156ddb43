#include "clubs/tournaments.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "clubs/arranged_game.hpp"
#include "clubs/clan_guards.hpp"
#include "clubs/tournament_steps.hpp"
#include "game/commands.hpp"
#include "store/admin.hpp"
#include "store/clans.hpp"
#include "store/leased_read.hpp"
#include "store/request_keys.hpp"
#include "store/talk.hpp"
#include "store/tournaments.hpp"
#include "talk/permissions.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_clans_per_tournament = 100;

void require_unfinished(const Tournament& tournament) {
  if (tournament.is_over())
    throw Refusal(HttpStatus::conflict, "tournament_over", Text("server.tournaments.over"));
}

void require_open(const Tournament& tournament) {
  require_unfinished(tournament);
  if (tournament.status != TournamentStatus::open)
    throw Refusal(HttpStatus::conflict, "already_started", Text("server.tournaments.started"));
}

/// The organiser has a say only until the start. An admin keeps one, unless it organises and plays.
void require_organiser(Db& db, const Tournament& tournament, const User& user) {
  const bool is_own = tournament.organiser.id == user.id;
  if (is_own && tournament.status == TournamentStatus::open) return;
  if (user.admin && (!is_own || store::list_entries_of_party(db, tournament, user.party()).empty()))
    return;
  throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.tournaments.organiserOnly"));
}

void audit_tournament(Db& db, const Tournament& tournament, const User& asker, const char* act,
                      Instant now) {
  if (asker.admin) store::audit(db, {now, asker, act, std::nullopt, tournament.name});
}

void require_welcome(Db& db, const Tournament& tournament, const User& user) {
  if (store::has_blocked(db, tournament.organiser.id, user.id))
    throw Refusal(HttpStatus::forbidden, "not_welcome", Text("server.tournaments.blocked"));
}

/// Before the start, the only notice that an entrant can have is the call to check in.
std::function<void()> retract_call_to_check_in(Notifier& notifier, Db& db,
                                               const Tournament& tournament, const UserId& user) {
  if (tournament.status != TournamentStatus::open) return nullptr;
  return notifier.retract_club_notice(db, user, thread_of_tournament(tournament.id));
}

Entry new_entry(Db& db, const Tournament& tournament, const User& user, std::optional<int> quota) {
  require_open(tournament);
  require_welcome(db, tournament, user);
  if (tournament.players >= tournament.most_players)
    throw Refusal(HttpStatus::conflict, "tournament_full", Text("server.tournaments.full"));
  if (!store::list_entries_of_party(db, tournament, user.party()).empty())
    throw Refusal(HttpStatus::forbidden, "one_party", Text("server.tournaments.oneParty"));
  if (quota && store::count_entered(db, user.id) >= *quota) {
    throw Refusal(HttpStatus::conflict, "too_many_tournaments",
                  Text("server.tournaments.tooManyEntered", {{"most", *quota}}));
  }

  Entry entry{user};
  if (!tournament.clan_best) return entry;
  const auto member = store::find_membership(db, user.id);
  if (!member || std::ranges::count(store::list_entered_clans(db, tournament), member->clan) == 0)
    throw Refusal(HttpStatus::forbidden, "clan_not_entered",
                  Text("server.tournaments.clanNotEntered"));
  entry.clan = member->clan;
  return entry;
}

}  // namespace

template <Borrowing Decide>
Task<> Tournaments::change(const TournamentId& id, Decide decide) {
  co_await shared_.write([&](Db& db, Callbacks& once_stored) {
    Tournament tournament = store::require_tournament(db, id);
    decide(db, tournament, once_stored);
    once_stored.add(runner_.after_change(id));
  });
}

Task<std::vector<Tournament>> Tournaments::list(const Lease& lease,
                                                const TournamentFilter& filter) {
  co_return co_await read_under(shared_.store, lease,
                                [&](Db& db) { return store::list_tournaments(db, filter); });
}

Task<Tournament> Tournaments::find(const TournamentId& id) {
  co_return co_await shared_.store.read([&](Db& db) { return store::require_tournament(db, id); });
}

Task<TournamentState> Tournaments::load(const Lease& lease, const TournamentId& id) {
  co_return co_await read_under(shared_.store, lease, [&](Db& db) {
    TournamentState state{store::require_tournament(db, id)};
    const Tournament& tournament = state.tournament;
    state.entries = store::list_entries(db, tournament);
    state.competition =
        competition_of(tournament, state.entries, store::load_rounds(db, tournament));
    for (const ClanId& clan : store::list_entered_clans(db, tournament))
      state.clans.push_back(*store::find_clan(db, clan));
    return state;
  });
}

Task<std::optional<Entry>> Tournaments::entry_of(const TournamentId& id, const UserId& user) {
  co_return co_await shared_.store.read(
      [&](Db& db) { return store::find_entry(db, store::require_tournament(db, id), user); });
}

Task<TournamentId> Tournaments::organise(Tournament tournament,
                                         const std::optional<IdempotencyKey>& key,
                                         std::optional<int> quota) {
  const User& organiser = tournament.organiser;
  co_await try_world_of(shared_.workers, organiser, tournament.settings, tournament.table_size);
  const Instant now = shared_.clock.now();
  tournament.id = random_id();
  co_await shared_.write([&](Db& db, Callbacks& once_stored) {
    if (const auto earlier = store::claim_request_key(db, key, tournament.id, now)) {
      tournament.id = *earlier;
      return;
    }
    require_not_silenced(db, nullptr, organiser, now);
    if (quota && store::count_organised(db, organiser.party()) >= *quota) {
      throw Refusal(HttpStatus::conflict, "too_many_tournaments",
                    Text("server.tournaments.tooManyOrganised", {{"most", *quota}}));
    }
    store::add_tournament(db, tournament);
    audit_tournament(db, tournament, organiser, "create_tournament", now);
    once_stored.add(runner_.after_change(tournament.id));
  });
  co_return tournament.id;
}

Task<> Tournaments::start_now(const TournamentId& id, const User& asker) {
  const Instant now = shared_.clock.now();
  co_await change(id, [&](Db& db, Tournament& tournament, Callbacks& /*once_stored*/) {
    if (tournament.status == TournamentStatus::running && tournament.organiser.id == asker.id)
      return;
    require_organiser(db, tournament, asker);
    if (tournament.status == TournamentStatus::running) return;
    require_open(tournament);
    // Otherwise an organiser could start while its strongest rivals are still on their way.
    const std::vector<Entry> entries = store::list_entries(db, tournament);
    if (entries.size() < 2 || std::ranges::count(entries, EntryState::signed_up, &Entry::state) > 0)
      throw Refusal(HttpStatus::conflict, "not_checked_in",
                    Text("server.tournaments.notCheckedIn"));
    tournament.starts_at = now;
    start_tournament(db, tournament);
    audit_tournament(db, tournament, asker, "start_tournament", now);
  });
}

Task<> Tournaments::cancel(const TournamentId& id, const User& asker) {
  const Instant now = shared_.clock.now();
  Round last;
  co_await change(id, [&](Db& db, Tournament& tournament, Callbacks& /*once_stored*/) {
    const bool is_repeat = tournament.status == TournamentStatus::cancelled;
    if (is_repeat && tournament.round == 0 && tournament.organiser.id == asker.id) return;
    require_organiser(db, tournament, asker);
    if (tournament.round > 0) last = store::load_rounds(db, tournament).back();
    if (is_repeat) return;
    require_unfinished(tournament);
    cancel_tournament(db, tournament);
    audit_tournament(db, tournament, asker, "cancel_tournament", now);
  });
  for (const Table& table : last) {
    if (table.done || !table.game) continue;
    co_await shared_.games.change(*table.game, [&](Change& change) {
      if (!change.game.is_over()) server::cancel(change, CancelCause::request);
    });
  }
}

Task<Entry> Tournaments::enter(const TournamentId& id, const User& user,
                               const std::optional<ByExpansion>& setup, std::optional<int> quota) {
  const Instant now = shared_.clock.now();
  Entry entry;
  co_await change(id, [&](Db& db, const Tournament& tournament, Callbacks& once_stored) {
    require_unfinished(tournament);
    const std::optional<Entry> earlier = store::find_entry(db, tournament, user.id);
    entry = earlier ? *earlier : new_entry(db, tournament, user, quota);
    if (entry.state != EntryState::checked_in) require_open(tournament);
    if (now >= tournament.check_in_at) entry.state = EntryState::checked_in;
    if (entry.untold == EntryNews::check_in) entry.untold.reset();
    once_stored.add(retract_call_to_check_in(shared_.notifier, db, tournament, user.id));
    if (setup) entry.setup = *setup;
    store::save_entry(db, tournament, entry);
    // A set-up has no bearing on pairing, and so must not make that begin again.
    if (tournament.status == TournamentStatus::open) store::update_tournament(db, tournament);
  });
  co_return entry;
}

Task<> Tournaments::withdraw(const TournamentId& id, const User& asker, const UserId& user) {
  const Instant now = shared_.clock.now();
  co_await change(id, [&](Db& db, const Tournament& tournament, Callbacks& once_stored) {
    if (user != asker.id) {
      require_organiser(db, tournament, asker);
      audit_tournament(db, tournament, asker, "remove_entrant", now);
    }
    require_unfinished(tournament);
    withdraw_entry(db, tournament, user);
    once_stored.add(retract_call_to_check_in(shared_.notifier, db, tournament, user));
  });
}

Task<> Tournaments::enter_clan(const TournamentId& id, const User& asker, const ClanId& clan) {
  co_await change(id, [&](Db& db, const Tournament& tournament, Callbacks& /*once_stored*/) {
    require_leader(db, clan, asker);
    require_open(tournament);
    require_welcome(db, tournament, asker);
    if (!tournament.clan_best)
      throw Refusal(HttpStatus::conflict, "not_for_clans", Text("server.tournaments.notForClans"));
    store::enter_clan(db, tournament, clan);
    if (std::ssize(store::list_entered_clans(db, tournament)) > max_clans_per_tournament)
      throw Refusal(HttpStatus::conflict, "tournament_full", Text("server.tournaments.full"));
  });
}

Task<> Tournaments::withdraw_clan(const TournamentId& id, const User& asker, const ClanId& clan) {
  co_await change(id, [&](Db& db, const Tournament& tournament, Callbacks& /*once_stored*/) {
    if (!leads(db, clan, asker)) require_organiser(db, tournament, asker);
    require_unfinished(tournament);
    if (std::ranges::count(store::list_entered_clans(db, tournament), clan) > 0)
      server::withdraw_clan(db, tournament, clan);
  });
}

}  // namespace hexmarch::server
