#include "clubs/clans.hpp"

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "clubs/clan_guards.hpp"
#include "clubs/clan_news.hpp"
#include "clubs/tournament_steps.hpp"
#include "store/admin.hpp"
#include "store/clan_matches.hpp"
#include "store/clans.hpp"
#include "store/leased_read.hpp"
#include "store/pairing.hpp"
#include "store/request_keys.hpp"
#include "store/tournaments.hpp"
#include "store/users.hpp"
#include "talk/permissions.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_clan_members = 100;
constexpr int max_applicants = 100;
constexpr int max_applications = 10;
constexpr int matches_on_page = 50;

void require_clanless(Db& db, const UserId& user) {
  if (store::find_membership(db, user))
    throw Refusal(HttpStatus::conflict, "in_a_clan", Text("server.clans.inAClan"));
}

void require_free_names(Db& db, const Clan& clan) {
  if (store::has_lookalike_name(db, clan))
    throw Refusal(HttpStatus::conflict, "name_taken",
                  Text("server.clans.nameTaken", {{"name", clan.name}}));
  if (store::has_lookalike_tag(db, clan))
    throw Refusal(HttpStatus::conflict, "tag_taken",
                  Text("server.clans.tagTaken", {{"tag", clan.tag}}));
}

std::optional<Applicant> find_applicant(Db& db, const ClanId& clan, const UserId& user) {
  for (const Applicant& one : store::list_applications_of(db, user)) {
    if (one.clan == clan) return one;
  }
  return std::nullopt;
}

void require_room_to_ask(Db& db, const ClanId& clan, const UserId& user) {
  const auto asked =
      std::ranges::count_if(store::list_applications_of(db, user),
                            [](const Applicant& one) { return one.asked_at.has_value(); });
  if (asked >= max_applications || std::ssize(store::list_applicants(db, clan)) >= max_applicants)
    throw Refusal(HttpStatus::conflict, "too_many_requests", Text("server.clans.tooManyRequests"));
}

/// A leader answers only to those who led before it, so that nobody it appoints can oust it.
void require_senior(const ClanMember& leader, const ClanMember& other) {
  if (!other.leads() || leader.leader_number <= other.leader_number) return;
  throw Refusal(HttpStatus::forbidden, "not_allowed", Text("server.clans.seniorLeader"));
}

bool is_only_leader(Db& db, const ClanMember& member) {
  return member.leads() &&
         std::ranges::count_if(store::list_members(db, member.clan), &ClanMember::leads) == 1;
}

[[noreturn]] void refuse_without_successor() {
  throw Refusal(HttpStatus::conflict, "hand_over_first", Text("server.clans.handOverFirst"));
}

}  // namespace

/// One transaction, and what must follow it.
struct Clans::Work {
  Db& db;
  Instant now;
  Callbacks& once_stored;
  std::vector<UserId>& retagged;
};

template <Borrowing Decide>
Task<> Clans::change(Decide decide) {
  const Instant now = shared_.clock.now();
  std::vector<UserId> retagged;
  Callbacks once_stored;
  co_await shared_.store.write([&](Db& db) {
    Work work{db, now, once_stored, retagged};
    decide(work);
  });
  co_await refresh_tags(retagged);
  once_stored();
}

Task<std::vector<Clan>> Clans::list(const Lease& lease, const std::string& part, std::int64_t skip,
                                    int limit) {
  co_return co_await read_under(shared_.store, lease,
                                [&](Db& db) { return store::list_clans(db, part, skip, limit); });
}

Task<ClanPage> Clans::load(const Lease& lease, const ClanId& id, const User* viewer) {
  const Instant now = shared_.clock.now();
  co_return co_await read_under(shared_.store, lease, [&](Db& db) {
    ClanPage page{store::require_clan(db, id), store::list_members(db, id),
                  store::list_applicants(db, id),
                  store::list_matches(db, id, now, matches_on_page)};
    if (viewer == nullptr || !leads(db, id, *viewer)) {
      std::erase_if(page.applicants, [&](const Applicant& one) {
        return viewer == nullptr || one.user.id != viewer->id;
      });
    }
    return page;
  });
}

Task<std::optional<std::pair<Clan, ClanMember>>> Clans::clan_of(const UserId& user) {
  co_return co_await shared_.store.read([&](Db& db) {
    store::require_user(db, user);
    const auto member = store::find_membership(db, user);
    return member ? std::optional(std::pair(store::require_clan(db, member->clan), *member))
                  : std::nullopt;
  });
}

Task<ClanId> Clans::found(const User& founder, const ClanDetails& details,
                          const std::optional<IdempotencyKey>& key) {
  Clan clan{details, random_id(), shared_.clock.now()};
  co_await change([&](Work& work) {
    if (const auto earlier = store::claim_request_key(work.db, key, clan.id, work.now)) {
      clan.id = *earlier;
      return;
    }
    require_not_silenced(work.db, nullptr, founder, work.now);
    require_clanless(work.db, founder.id);
    require_free_names(work.db, clan);
    store::save_clan(work.db, clan);
    admit(work, clan, founder.id);
    store::set_leader(work.db, {founder, clan.id}, true);
  });
  co_return clan.id;
}

Task<> Clans::edit(const ClanId& id, const User& asker,
                   const std::function<void(ClanDetails&)>& amend) {
  co_await change([&](Work& work) {
    require_leader(work.db, id, asker);
    require_not_silenced(work.db, nullptr, asker, work.now);
    Clan clan = store::require_clan(work.db, id);
    const std::string old_tag = clan.tag;
    amend(clan);
    require_free_names(work.db, clan);
    store::save_clan(work.db, clan);
    announce_clan(shared_, work.db, id, work.once_stored);
    if (clan.tag == old_tag) return;
    for (const ClanMember& member : store::list_members(work.db, id))
      work.retagged.push_back(member.user.id);
  });
}

Task<> Clans::disband(const ClanId& id, const User& asker) {
  co_await change([&](Work& work) {
    const Clan clan = store::require_clan(work.db, id);
    const std::vector<ClanMember> members = store::list_members(work.db, id);
    if (asker.admin) {
      store::audit(work.db, {work.now, asker, "disband_clan", std::nullopt, clan.name});
    } else {
      require_senior(require_leader(work.db, id, asker), members.front());
    }
    for (const ClanMember& member : members) {
      take_out(work, member);
      if (member.user.id != asker.id)
        send_clan_news(shared_, work.db, clan, member.user, ClanNews::disbanded, work.now,
                       work.once_stored);
    }
    close(work, clan);
  });
}

Task<> Clans::join(const ClanId& id, const User& user) {
  co_await change([&](Work& work) {
    Db& db = work.db;
    const Clan clan = store::require_clan(db, id);
    if (const auto member = store::find_membership(db, user.id); member && member->clan == id)
      return;
    if (user.kind == UserKind::bot)
      throw Refusal(HttpStatus::forbidden, "people_only", Text("server.clans.noBots"));
    require_clanless(db, user.id);
    require_welcome_in(db, id, user);
    const std::optional<Applicant> earlier = find_applicant(db, id, user.id);
    if (!clan.by_request && !(earlier && earlier->removed)) return admit(work, clan, user.id);
    if (earlier && earlier->asked_at) return;

    require_room_to_ask(db, id, user.id);
    store::ask_to_join(db, id, user.id, work.now);
    announce_clan(shared_, db, id, work.once_stored, user.id);
    for (const ClanMember& member : store::list_members(db, id)) {
      if (member.leads())
        send_clan_news(shared_, db, clan, member.user, ClanNews::request, work.now,
                       work.once_stored);
    }
  });
}

Task<> Clans::set_member(const ClanId& id, const User& asker, const UserId& user, bool is_leader) {
  co_await change([&](Work& work) {
    Db& db = work.db;
    const ClanMember leader = require_leader(db, id, asker);
    const Clan clan = store::require_clan(db, id);
    if (const auto applicant = find_applicant(db, id, user); applicant && applicant->asked_at) {
      admit(work, clan, user);
      send_clan_news(shared_, db, clan, applicant->user, ClanNews::admitted, work.now,
                     work.once_stored);
    }
    const std::optional<ClanMember> member = store::find_membership(db, user);
    if (!member || member->clan != id)
      throw Refusal(HttpStatus::not_found, "no_such_member", Text("server.clans.noSuchMember"));
    if (member->leads() == is_leader) return;

    require_senior(leader, *member);
    if (is_only_leader(db, *member)) refuse_without_successor();
    store::set_leader(db, *member, is_leader);
    announce_clan(shared_, db, id, work.once_stored);
    if (is_leader)
      send_clan_news(shared_, db, clan, member->user, ClanNews::leader, work.now, work.once_stored);
  });
}

Task<> Clans::remove(const ClanId& id, const User& asker, const UserId& user) {
  co_await change([&](Work& work) {
    Db& db = work.db;
    const Clan clan = store::require_clan(db, id);
    const auto leader =
        user == asker.id ? std::nullopt : std::optional(require_leader(db, id, asker));
    const std::optional<ClanMember> member = store::find_membership(db, user);
    if (!member || member->clan != id) {
      store::end_request_to_join(db, id, user);
      return announce_clan(shared_, db, id, work.once_stored, user);
    }

    if (leader) {
      require_senior(*leader, *member);
      store::note_clan_removal(db, id, user);
      send_clan_news(shared_, db, clan, member->user, ClanNews::removed, work.now,
                     work.once_stored);
    }
    if (clan.members > 1 && is_only_leader(db, *member)) refuse_without_successor();
    take_out(work, *member);
    if (clan.members == 1) close(work, clan);
  });
}

Callbacks Clans::remove_deactivated(Db& db, const User& user) {
  Callbacks once_stored;
  std::vector<UserId> retagged;  // Whoever deactivates an account shows it anew.
  Work work{db, {}, once_stored, retagged};
  store::delete_pairing_request(db, user.id);
  store::delete_applications_of(db, user.id);
  for (Tournament& tournament : list_unfinished(db, {.user = user.id})) {
    withdraw_entry(db, tournament, user.id);
    if (tournament.organiser.id == user.id && tournament.status == TournamentStatus::open)
      cancel_tournament(db, tournament);
    once_stored.add(runner_.after_change(tournament.id));
  }

  const std::optional<ClanMember> member = store::find_membership(db, user.id);
  if (!member) return once_stored;
  take_out(work, *member);
  const std::vector<ClanMember> left = store::list_members(db, member->clan);
  if (left.empty()) {
    close(work, store::require_clan(db, member->clan));
  } else {
    store::set_leader(db, left.front(), true);  // If it had no leader left, its oldest member.
  }
  return once_stored;
}

Task<> Clans::refresh_tags(const std::vector<UserId>& users) {
  for (const UserId& id : users) {
    const User user = co_await accounts_.reload(id);
    shared_.listeners.on_new_tag(user);
    co_await shared_.games.refresh_user(user);
  }
}

void Clans::admit(Work& work, const Clan& clan, const UserId& user) {
  if (clan.members >= max_clan_members)
    throw Refusal(HttpStatus::conflict, "clan_full",
                  Text("server.clans.full", {{"most", max_clan_members}}));
  store::add_member(work.db, clan.id, user, work.now);
  work.retagged.push_back(user);
  announce_clan(shared_, work.db, clan.id, work.once_stored);
}

void Clans::take_out(Work& work, const ClanMember& member) {
  const UserId& user = member.user.id;
  store::remove_member(work.db, user);
  for (const Tournament& tournament :
       list_unfinished(work.db, {.user = user, .clan = member.clan})) {
    const std::optional<Entry> entry = store::find_entry(work.db, tournament, user);
    if (!entry || entry->clan != member.clan) continue;
    detach_from_clan(work.db, tournament, *entry);
    work.once_stored.add(runner_.after_change(tournament.id));
  }
  work.retagged.push_back(user);
  announce_clan(shared_, work.db, member.clan, work.once_stored, user);
}

void Clans::close(Work& work, const Clan& clan) {
  for (const Tournament& tournament : list_unfinished(work.db, {.clan = clan.id})) {
    withdraw_clan(work.db, tournament, clan.id);
    work.once_stored.add(runner_.after_change(tournament.id));
  }
  store::disband_clan(work.db, clan.id);
}

}  // namespace hexmarch::server
