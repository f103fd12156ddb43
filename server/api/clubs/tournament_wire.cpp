#include "api/clubs/tournament_wire.hpp"

#include <fmt/format.h>

#include "api/accounts/account_wire.hpp"
#include "api/clubs/clan_wire.hpp"
#include "api/games/new_game_wire.hpp"
#include "api/talk/talk_wire.hpp"
#include "base/csv.hpp"
#include "clubs/rounds.hpp"
#include "hexmarch/json/expansions.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {
namespace {

using namespace std::chrono_literals;

constexpr int max_tournament_players = 1000;
constexpr int max_round_robin_players = 32;
constexpr int max_swiss_rounds = 20;
constexpr int usual_turn_limit = 30;
constexpr int max_turn_limit = 200;

Duration read_seconds(const Reader& body, const char* name, Duration usual, int least,
                      Duration most) {
  const auto seconds = body.find(name);
  return seconds ? std::chrono::seconds(seconds->integer(least, static_cast<int>(most / 1s)))
                 : usual;
}

void read_times(const Reader& body, Tournament& tournament, Instant now) {
  const Instant start = read_time(body["starts_at"]);
  check_start_time(body["starts_at"], start, now);
  tournament.starts_at = start;
  const Duration usual_check_in =
      tournament.settings.turn_length < 10min ? Duration(15min) : Duration(24h);
  tournament.check_in_at =
      start - read_seconds(body, "check_in_seconds", usual_check_in, 60, std::chrono::days(7));
  tournament.break_length = read_seconds(body, "break_seconds", 1min, 0, std::chrono::days(7));
}

void read_settings_of_games(const Reader& game, Tournament& tournament) {
  tournament.settings = read_game_settings(game, tournament.table_size);
  std::optional<int>& limit = tournament.settings.rules.turn_limit;
  limit = limit ? game["rules"]["turn_limit"].integer(1, max_turn_limit) : usual_turn_limit;

  const WorldSpec& world = tournament.settings.world;
  const int tables = (tournament.most_players + tournament.table_size - 1) / tournament.table_size;
  if (std::int64_t{tables} * world.width * world.height > max_hexes_per_creator)
    game["map"].fail(
        Text("server.games.arrangedTooLarge", {{"hexes", max_hexes_per_creator / tables}}));
}

double in_points(double parts) { return std::round(parts * 1000 / parts_per_point) / 1000; }

const Entry& entry_with_seed(const TournamentState& state, int seed) {
  return state.entries.at(static_cast<std::size_t>(seed - 1));
}

Json write_standing(const Entry& entry, const Rank& rank, std::optional<int> place) {
  return {{"place", or_null(place)},
          {"seed", or_null(entry.seed)},
          {"user", write_user(entry.user)},
          {"state", name_in(entry_state_names, entry.state)},
          {"clan", or_null(entry.clan)},
          {"points", in_points(rank.points)},
          {"tie_break", in_points(rank.tie_break)},
          {"games", rank.games},
          {"wins", rank.wins},
          {"byes", rank.byes},
          {"knocked_out", rank.knocked_out}};
}

Json write_standings(const TournamentState& state, const std::vector<Rank>& ranks) {
  Json standings = Json::array();
  for (int place = 1; const Rank& rank : ranks)
    standings.push_back(write_standing(entry_with_seed(state, rank.seed), rank, place++));
  for (const Entry& entry : state.entries) {
    if (!entry.seed) standings.push_back(write_standing(entry, {}, std::nullopt));
  }
  return standings;
}

Json write_clan_standings(const TournamentState& state, const std::vector<Rank>& ranks,
                          Language language) {
  std::vector<ClanId> ids;
  std::ranges::transform(state.clans, std::back_inserter(ids), &Clan::id);
  const auto write_one = [&](const ClanRank& rank) {
    const auto plays_for_it = [&](const Entry& entry) {
      return entry.clan == rank.clan && entry.state != EntryState::absent;
    };
    return Json{
        {"clan", write_clan(*std::ranges::find(state.clans, rank.clan, &Clan::id), language)},
        {"points", in_points(rank.points)},
        {"players", std::ranges::count_if(state.entries, plays_for_it)}};
  };
  return write_each(
      rank_clans(state.competition, ranks, ids, state.tournament.clan_best.value_or(0)), write_one);
}

Json write_table(const Competition& competition, const Table& table, int number) {
  const auto write_seat = [&](const TableSeat& seat) {
    return Json{
        {"seed", seat.seed},
        {"place", table.done ? Json(seat.place) : Json()},
        {"points", table.done ? Json(in_points(points_at(competition, table, seat))) : Json()},
        {"no_show", table.done && seat.no_show},
        {"advances", competition.format == Format::knockout && winner_of(table) == seat.seed}};
  };
  return {{"number", number},
          {"game", or_null(table.game)},
          {"done", table.done},
          {"seats", write_each(table.seats, write_seat)}};
}

Json write_round(const Competition& competition, const Round& round, int number) {
  Json tables = Json::array();
  for (const Table& table : round)
    tables.push_back(write_table(competition, table, static_cast<int>(tables.size()) + 1));
  return {{"round", number}, {"tables", std::move(tables)}};
}

/// With empty tables for the rounds to come.
Json write_bracket(const Competition& competition) {
  const std::vector<int> sizes = tables_of_knockout(competition.table_size, competition.size());
  Json rounds = Json::array();
  for (std::size_t at = 0; at < sizes.size(); ++at) {
    const Round round = at < competition.rounds.size() ? competition.rounds[at]
                                                       : Round(static_cast<std::size_t>(sizes[at]));
    rounds.push_back(write_round(competition, round, static_cast<int>(at) + 1));
    if (at + 1 == sizes.size()) break;
    for (int rank = 0; Json & table : rounds.back()["tables"])
      table["leads_to"] = 1 + table_for_rank(rank++, sizes[at + 1]);
  }
  return rounds;
}

Json write_rounds(const Competition& competition, int round) {
  if (competition.format == Format::knockout && competition.size() > 0)
    return write_bracket(competition);
  if (round == 0) return Json::array();
  return Json::array({write_round(
      competition, competition.rounds.at(static_cast<std::size_t>(round - 1)), round)});
}

std::optional<GameId> find_open_game_of(const TournamentState& state, const User* viewer) {
  if (viewer == nullptr || state.competition.rounds.empty()) return std::nullopt;
  for (const Table& table : state.competition.rounds.back()) {
    for (const TableSeat& seat : table.seats) {
      if (!table.done && entry_with_seed(state, seat.seed).user.id == viewer->id) return table.game;
    }
  }
  return std::nullopt;
}

}  // namespace

Tournament read_new_tournament(const Reader& body, const User& organiser, Instant now) {
  Tournament tournament{.name = read_line(body["name"], max_tournament_name_length),
                        .about = read_about(body),
                        .organiser = organiser,
                        .is_private = body.flag("private"),
                        .format = static_cast<Format>(body["format"].choice(format_names))};
  if (const auto size = body.find("table_size")) tournament.table_size = size->integer(2, 6);
  const int most =
      tournament.format == Format::round_robin ? max_round_robin_players : max_tournament_players;
  const auto players = body.find("most_players");
  tournament.most_players = players ? players->integer(2, most) : std::min(64, most);
  if (const auto rounds = body.find("rounds")) {
    if (tournament.format != Format::swiss)
      rounds->fail(Text("server.tournaments.roundsOnlySwiss"));
    tournament.rounds = rounds->integer(1, max_swiss_rounds);
  }
  if (const auto best = body.find("clan_best")) tournament.clan_best = best->integer(1, 20);
  read_settings_of_games(body["game"], tournament);
  read_times(body, tournament, now);
  return tournament;
}

Json write_tournament(const Tournament& tournament) {
  return {{"id", tournament.id},
          {"name", tournament.name},
          {"about", tournament.about},
          {"organiser", write_user(tournament.organiser)},
          {"private", tournament.is_private},
          {"format", name_in(format_names, tournament.format)},
          {"table_size", tournament.table_size},
          {"most_players", tournament.most_players},
          {"players", tournament.players},
          {"clan_best", or_null(tournament.clan_best)},
          {"game", write_game_settings(tournament.settings)},
          {"status", name_in(tournament_status_names, tournament.status)},
          {"check_in_at", format_time(tournament.check_in_at)},
          {"starts_at", format_time(tournament.starts_at)},
          {"break_seconds", tournament.break_length / 1s},
          {"rounds", or_null(tournament.rounds)},
          {"round", tournament.round},
          {"next_round_at", write_time(tournament.next_round_at)},
          {"winner", tournament.winner ? write_user(*tournament.winner) : Json()}};
}

Json write_own_entry(const Entry& entry) {
  return {{"state", name_in(entry_state_names, entry.state)},
          {"seed", or_null(entry.seed)},
          {"clan", or_null(entry.clan)},
          {"setup", write_setup(entry.setup)}};
}

Json write_tournament_page(const TournamentState& state, int round, const User* viewer,
                           Language language) {
  const std::vector<Rank> ranks = rank_competitors(state.competition);
  return {{"tournament", write_tournament(state.tournament)},
          {"standings", write_standings(state, ranks)},
          {"clans", write_clan_standings(state, ranks, language)},
          {"rounds", write_rounds(state.competition, round)},
          {"my_game", or_null(find_open_game_of(state, viewer))}};
}

std::string write_standings_csv(const TournamentState& state) {
  // Without the byte order mark, Excel misreads names that are not ASCII.
  std::string csv = "\xEF\xBB\xBF" + csv_line({"place", "name", "clan", "points", "tie_break",
                                               "games", "wins", "byes", "seed", "state"});
  for (int place = 1; const Rank& rank : rank_competitors(state.competition)) {
    const Entry& entry = entry_with_seed(state, rank.seed);
    const auto clan = std::ranges::find(state.clans, entry.clan.value_or(""), &Clan::id);
    csv +=
        csv_line({fmt::to_string(place++), entry.user.name,
                  clan == state.clans.end() ? entry.user.tag.value_or("") : clan->tag,
                  fmt::format("{:g}", in_points(rank.points)),
                  fmt::format("{:g}", in_points(rank.tie_break)), fmt::to_string(rank.games),
                  fmt::to_string(rank.wins), fmt::to_string(rank.byes), fmt::to_string(rank.seed),
                  std::string(name_in(entry_state_names, entry.state))});
  }
  return csv;
}

}  // namespace hexmarch::server
