#include "clubs/tournament_steps.hpp"

#include "base/refusal.hpp"
#include "store/tournaments.hpp"

namespace hexmarch::server {
namespace {

void tell_entrants(Db& db, const Tournament& tournament, EntryNews news,
                   const std::function<bool(const Entry&)>& hears) {
  for (Entry& entry : store::list_entries(db, tournament)) {
    if (!hears(entry)) continue;
    entry.untold = news;
    store::save_entry(db, tournament, entry);
  }
}

void mark_no_shows(Db& db, const Tournament& tournament, int number, const Table& table) {
  for (Entry& entry : store::list_entries_at_table(db, tournament, number)) {
    const bool no_show =
        table.done && std::ranges::find(table.seats, *entry.seed, &TableSeat::seed)->no_show;
    if (entry.state == EntryState::withdrawn || entry.user.deactivated ||
        no_show == (entry.state == EntryState::no_show))
      continue;
    entry.state = no_show ? EntryState::no_show : EntryState::checked_in;
    entry.untold = no_show ? std::optional(EntryNews::no_show) : std::nullopt;
    store::save_entry(db, tournament, entry);
  }
}

}  // namespace

void call_check_in(Db& db, Tournament& tournament) {
  tournament.check_in_called = true;
  tell_entrants(db, tournament, EntryNews::check_in,
                [](const Entry& entry) { return entry.state == EntryState::signed_up; });
  store::update_tournament(db, tournament);
}

void start_tournament(Db& db, Tournament& tournament) {
  std::vector<Entry> entries = store::list_entries(db, tournament);
  const auto players =
      static_cast<int>(std::ranges::count(entries, EntryState::checked_in, &Entry::state));
  if (players < 2) return cancel_tournament(db, tournament);

  std::ranges::stable_sort(entries, std::greater{}, &Entry::skill);
  for (int seed = 1; Entry & entry : entries) {
    if (entry.state == EntryState::checked_in) {
      entry.seed = seed++;
    } else {
      entry.state = EntryState::absent;
      entry.untold = EntryNews::absent;
    }
    store::save_entry(db, tournament, entry);
  }
  tournament.status = TournamentStatus::running;
  tournament.rounds =
      plan_rounds(tournament.format, tournament.table_size, players, tournament.rounds);
  store::update_tournament(db, tournament);
}

void open_round(Db& db, Tournament& tournament, const Round& round) {
  ++tournament.round;
  tournament.next_round_at.reset();
  for (int number = 1; const Table& table : round) {
    store::save_table(db, tournament, number, table);
    if (table.seats.size() == 1) {
      Entry entry = store::list_entries_at_table(db, tournament, number).front();
      entry.untold = EntryNews::bye;
      store::save_entry(db, tournament, entry);
    }
    ++number;
  }
  store::update_tournament(db, tournament);
}

void finish_tournament(Db& db, Tournament& tournament, const Competition& competition) {
  const Rank best = rank_competitors(competition).front();
  const bool has_won = tournament.format == Format::knockout ? !best.knocked_out : best.points > 0;
  if (has_won)
    tournament.winner =
        store::list_entries(db, tournament).at(static_cast<std::size_t>(best.seed - 1)).user;
  tournament.status = TournamentStatus::finished;
  tournament.next_round_at.reset();
  tell_entrants(db, tournament, EntryNews::finished,
                [](const Entry& entry) { return entry.state == EntryState::checked_in; });
  store::update_tournament(db, tournament);
}

void cancel_tournament(Db& db, Tournament& tournament) {
  tournament.status = TournamentStatus::cancelled;
  tournament.next_round_at.reset();
  tell_entrants(db, tournament, EntryNews::cancelled, [](const Entry& entry) {
    return entry.state == EntryState::signed_up || entry.state == EntryState::checked_in;
  });
  store::update_tournament(db, tournament);
}

void follow_game(Db& db, const Game& game) {
  const Arrangement& arrangement = *game.setup->arrangement;
  Tournament tournament = store::require_tournament(db, arrangement.id);
  if (!game.is_over() && (tournament.is_over() || tournament.round != arrangement.round))
    throw Refusal(HttpStatus::conflict, "round_over", Text("server.tournaments.roundOver"));

  const int number = store::find_table_of_game(db, game.setup->id);
  Table table = store::load_table(db, tournament, number);
  table.done = false;
  if (game.is_over()) score_table(table, game);
  store::save_table(db, tournament, number, table);
  mark_no_shows(db, tournament, number, table);
  tournament.next_round_at.reset();
  store::update_tournament(db, tournament);
}

void withdraw_entry(Db& db, const Tournament& tournament, const UserId& user) {
  std::optional<Entry> entry = store::find_entry(db, tournament, user);
  if (!entry) return;
  if (tournament.status == TournamentStatus::open) {
    store::delete_entry(db, tournament, user);
  } else {
    if (entry->state != EntryState::checked_in) return;
    entry->state = EntryState::withdrawn;
    store::save_entry(db, tournament, *entry);
  }
  store::update_tournament(db, tournament);
}

void detach_from_clan(Db& db, const Tournament& tournament, Entry entry) {
  if (tournament.status == TournamentStatus::open)
    return withdraw_entry(db, tournament, entry.user.id);
  entry.clan.reset();
  store::save_entry(db, tournament, entry);
  store::update_tournament(db, tournament);
}

void withdraw_clan(Db& db, const Tournament& tournament, const ClanId& clan) {
  store::remove_clan(db, tournament, clan);
  for (const Entry& entry : store::list_entries(db, tournament)) {
    if (entry.clan == clan) detach_from_clan(db, tournament, entry);
  }
  store::update_tournament(db, tournament);
}

std::vector<Tournament> list_unfinished(Db& db, TournamentFilter filter) {
  filter.viewer = User{.admin = true};
  filter.limit = std::numeric_limits<int>::max();
  std::vector<Tournament> found;
  for (const TournamentStatus status : {TournamentStatus::open, TournamentStatus::running}) {
    filter.status = status;
    std::ranges::move(store::list_tournaments(db, filter), std::back_inserter(found));
  }
  return found;
}

}  // namespace hexmarch::server
