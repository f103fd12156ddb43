// Pairing and standings, with no server.
#include <numeric>
#include <set>

#include "base/csv.hpp"
#include "catch.hpp"
#include "clubs/rounds.hpp"

namespace hexmarch::server {
namespace {

Competition new_competition(Format format, int table_size, int players,
                            std::optional<int> rounds = {}) {
  return {format, table_size, plan_rounds(format, table_size, players, rounds),
          std::vector<Competitor>(static_cast<std::size_t>(players))};
}

/// A finished table: the seeds from first to last.
Table finished(const std::vector<int>& seeds) {
  Table table{.done = true};
  for (int place = 1; const int seed : seeds) {
    table.seats.push_back({seed, place, place});
    ++place;
  }
  return table;
}

Table drawn(int one, int other) { return {{{one, 1, 1}, {other, 1, 1}}, true}; }

std::vector<int> order_of(const Competition& competition) {
  std::vector<int> seeds;
  for (const Rank& rank : rank_competitors(competition)) seeds.push_back(rank.seed);
  return seeds;
}

std::set<int> seeds_at(const Table& table) {
  std::set<int> seeds;
  for (const TableSeat& seat : table.seats) seeds.insert(seat.seed);
  return seeds;
}

/// Random places, with some ties.
void play_at_random(Round& round, Dice& dice) {
  for (Table& table : round) {
    if (table.done) continue;
    for (TableSeat& seat : table.seats) seat.standing = dice.roll(8);
    for (TableSeat& seat : table.seats) {
      const auto is_ahead = [&](const TableSeat& other) { return other.standing < seat.standing; };
      seat.place = 1 + static_cast<int>(std::ranges::count_if(table.seats, is_ahead));
    }
    table.done = true;
  }
}

void play_round(Competition& competition, Dice& dice) {
  competition.rounds.push_back(pair_next_round(competition, Dice(dice.next())));
  play_at_random(competition.rounds.back(), dice);
}

std::map<std::pair<int, int>, int> count_meetings(const Competition& competition) {
  std::map<std::pair<int, int>, int> meetings;
  for (const Round& round : competition.rounds) {
    for (const Table& table : round) {
      for (const TableSeat& one : table.seats) {
        for (const TableSeat& other : table.seats) {
          if (one.seed < other.seed) ++meetings[{one.seed, other.seed}];
        }
      }
    }
  }
  return meetings;
}

void check_seats_each_player_once(const Competition& competition, const Round& round) {
  std::multiset<int> wanted;
  for (const Rank& rank : rank_competitors(competition)) {
    if (competition.at(rank.seed).active && !rank.knocked_out) wanted.insert(rank.seed);
  }
  std::multiset<int> seated;
  std::set<std::size_t> sizes;
  for (const Table& table : round) {
    for (const TableSeat& seat : table.seats) seated.insert(seat.seed);
    sizes.insert(table.seats.size());
  }
  REQUIRE(seated == wanted);
  REQUIRE(std::cmp_less_equal(*sizes.rbegin(), competition.table_size));
  if (competition.format != Format::knockout) REQUIRE(*sizes.rbegin() - *sizes.begin() <= 1);
}

/// Nobody has a second bye while another who is still there has had none.
void check_byes_are_shared(const Competition& competition, const Round& round) {
  if (competition.format != Format::swiss || round.back().seats.size() > 1) return;
  const std::vector<Rank> ranks = rank_competitors(competition);
  const int byes = std::ranges::find(ranks, round.back().seats[0].seed, &Rank::seed)->byes;
  for (const Rank& other : ranks) {
    if (competition.at(other.seed).active) REQUIRE(byes <= other.byes);
  }
}

void check_all_have_met(const Competition& competition) {
  const auto meetings = count_meetings(competition);
  for (int one = 1; one <= competition.size(); ++one) {
    for (int other = one + 1; other <= competition.size(); ++other) {
      if (competition.at(one).active && competition.at(other).active)
        REQUIRE(meetings.contains({one, other}));
    }
  }
}

void check_final_standings(const Competition& competition) {
  std::vector<int> order = order_of(competition);
  std::ranges::sort(order);
  std::vector<int> all(competition.competitors.size());
  std::iota(all.begin(), all.end(), 1);
  REQUIRE(order == all);

  if (competition.format == Format::round_robin) check_all_have_met(competition);
  if (competition.format != Format::knockout) return;
  const auto is_in = [&](const Rank& rank) {
    return !rank.knocked_out && competition.at(rank.seed).active;
  };
  REQUIRE(std::ranges::count_if(rank_competitors(competition), is_in) <= 1);
}

/// The least cost of any pairing into duels, by trying them all.
std::int64_t least_cost_of_duels(const SeatingCosts& costs, int players) {
  const auto everyone = (std::size_t{1} << static_cast<unsigned>(players)) - 1;
  std::vector<std::int64_t> least(everyone + 1, std::numeric_limits<std::int64_t>::max() / 2);
  least[0] = 0;
  for (std::size_t set = 1; set <= everyone; ++set) {
    const bool has_bye = std::popcount(set) % 2 == 1;
    for (int one = 0; one < players; ++one) {
      const std::size_t rest = set & ~(std::size_t{1} << static_cast<unsigned>(one));
      if (rest == set) continue;
      if (has_bye) least[set] = std::min(least[set], least[rest] + costs.of(one + 1, one + 1));
      const int other = std::countr_zero(rest);
      if (!has_bye)
        least[set] = std::min(least[set], least[rest & (rest - 1)] + costs.of(one + 1, other + 1));
    }
  }
  return least[everyone];
}

std::int64_t cost_of(const Round& round, const SeatingCosts& costs) {
  std::int64_t cost = 0;
  for (const Table& table : round) {
    const std::set<int> seeds = seeds_at(table);
    cost += costs.of_table({seeds.begin(), seeds.end()});
  }
  return cost;
}

TEST_CASE("Hundreds of tournaments with random leavers come to a proper end") {
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    Dice dice(seed);
    const auto format = static_cast<Format>(seed % 3);
    const int players = 2 + dice.roll(format == Format::round_robin ? 12 : 24);
    Competition competition = new_competition(format, 2 + dice.roll(5), players);
    INFO("seed " << seed << ", " << players << " players at tables of " << competition.table_size);

    while (!is_decided(competition)) {
      Round round = pair_next_round(competition, Dice(dice.next()));
      check_seats_each_player_once(competition, round);
      check_byes_are_shared(competition, round);
      play_at_random(round, dice);
      competition.rounds.push_back(round);
      REQUIRE(competition.rounds.size() <= 40);
      for (Competitor& one : competition.competitors) one.active = one.active && dice.roll(12) > 0;
    }
    check_final_standings(competition);
  }
}

TEST_CASE("The search pairs duels as well as trying every pairing does") {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    Dice dice(seed);
    const int players = 8 + dice.roll(7);
    Competition competition = new_competition(Format::swiss, 2, players, 6);
    while (!is_decided(competition)) {
      const SeatingCosts costs = costs_of_seating(competition);
      play_round(competition, dice);
      INFO("seed " << seed << ", round " << competition.rounds.size());
      REQUIRE(cost_of(competition.rounds.back(), costs) == least_cost_of_duels(costs, players));
    }
  }
}

TEST_CASE("Eight players play all seven rounds of a Swiss, with no rematch") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Dice dice(seed);
    Competition competition = new_competition(Format::swiss, 2, 8, 7);
    while (!is_decided(competition)) play_round(competition, dice);
    CHECK(competition.rounds.size() == 7);
    CHECK(count_meetings(competition).size() == 28);
  }
}

TEST_CASE("A thousand players are paired with no rematch, and with their equals") {
  Dice dice(1);
  Competition competition = new_competition(Format::swiss, 2, 1000, 4);
  for (int round = 0; round < 3; ++round) play_round(competition, dice);
  std::map<int, int> points;
  for (const Rank& rank : rank_competitors(competition)) points[rank.seed] = rank.points;
  play_round(competition, dice);

  CHECK(count_meetings(competition).size() == 2000);
  for (const Table& table : competition.rounds.back())
    REQUIRE(std::abs(points[table.seats[0].seed] - points[table.seats[1].seed]) <=
            parts_per_point / 2);
}

TEST_CASE("Nothing is paired once fewer than two are left") {
  for (const Format format : {Format::swiss, Format::knockout, Format::round_robin}) {
    Competition competition = new_competition(format, 2, 4);
    for (std::size_t left = 0; left < 2; ++left) competition.competitors[left].active = false;
    CHECK_FALSE(is_decided(competition));
    competition.competitors[2].active = false;
    CHECK(is_decided(competition));
  }
}

TEST_CASE(
    "The first round of a Swiss sets the upper half against the lower, and the last has the bye") {
  const Round round = pair_next_round(new_competition(Format::swiss, 2, 6), Dice(1));
  CHECK(seeds_at(round[0]) == std::set{1, 4});
  CHECK(seeds_at(round[2]) == std::set{3, 6});
  CHECK(seeds_at(pair_next_round(new_competition(Format::swiss, 2, 5), Dice(1)).back()) ==
        std::set{5});
}

TEST_CASE("Clanmates are kept apart where they can be") {
  Competition competition = new_competition(Format::swiss, 2, 4);
  competition.competitors = {{true, "a"}, {true, "b"}, {true, "a"}, {true, "b"}};
  for (const Table& table : pair_next_round(competition, Dice(1)))
    CHECK(competition.at(table.seats[0].seed).clan != competition.at(table.seats[1].seed).clan);
}

TEST_CASE("Every size of table pays half a point a player") {
  const Competition competition = new_competition(Format::swiss, 6, 6);
  for (std::vector seeds{1, 2}; seeds.size() <= 6; seeds.push_back(seeds.back() + 1)) {
    const Table table = finished(seeds);
    int total = 0;
    for (const TableSeat& seat : table.seats) total += points_at(competition, table, seat);
    CHECK(2 * total == parts_per_point * static_cast<int>(seeds.size()));
    CHECK(points_at(competition, table, table.seats.front()) == parts_per_point);
    CHECK(points_at(competition, table, table.seats.back()) == 0);
  }
}

TEST_CASE("A Swiss tie goes to whoever had the stronger rivals") {
  Competition competition = new_competition(Format::swiss, 2, 6);
  competition.rounds = {{finished({4, 1}), finished({5, 2}), finished({6, 3})},
                        {finished({4, 5}), finished({1, 6}), finished({2, 3})}};
  // 1, 2, 5 and 6 have a point each. Their rivals have 3, 1, 3 and 1 in all.
  CHECK(order_of(competition) == std::vector{4, 1, 5, 2, 6, 3});
  CHECK(rank_competitors(competition)[1].tie_break == 1.5 * parts_per_point);
}

TEST_CASE("A round robin's tie goes head to head") {
  Competition competition = new_competition(Format::round_robin, 2, 4);
  competition.rounds = {{finished({2, 1}), finished({4, 3})},
                        {finished({1, 3}), finished({2, 4})},
                        {finished({1, 4}), finished({3, 2})}};
  CHECK(order_of(competition) == std::vector{2, 1, 4, 3});
}

TEST_CASE("A knockout's tie goes by the game's standings, and then by seeding") {
  Table table = drawn(5, 2);
  CHECK(winner_of(table) == 2);
  table.seats[1].standing = 2;
  CHECK(winner_of(table) == 5);
  for (TableSeat& seat : table.seats) seat.no_show = true;
  CHECK(winner_of(table) == std::nullopt);
}

TEST_CASE("In a knockout the best seeds have the byes, and meet last") {
  Competition competition = new_competition(Format::knockout, 2, 6);
  std::vector<std::set<int>> tables;
  while (!is_decided(competition)) {
    for (Table& table : competition.rounds.emplace_back(pair_next_round(competition, Dice(1)))) {
      const std::set<int> seeds = tables.emplace_back(seeds_at(table));
      table = finished({seeds.begin(), seeds.end()});
    }
  }
  CHECK(tables == std::vector<std::set<int>>{{1}, {2}, {3, 6}, {4, 5}, {1, 4}, {2, 3}, {1, 2}});
  CHECK(order_of(competition) == std::vector{1, 2, 3, 4, 5, 6});
}

TEST_CASE("A clan scores its best players") {
  Competition competition = new_competition(Format::swiss, 2, 6);
  competition.competitors = {{true, "a"}, {true, "a"}, {true, "a"}, {true, "b"}, {true, "b"}, {}};
  competition.rounds = {{drawn(1, 4), drawn(2, 6), drawn(3, 5)},
                        {finished({4, 2}), drawn(1, 5), drawn(3, 6)}};
  const auto clans = rank_clans(competition, rank_competitors(competition), {"a", "b", "c"}, 2);
  REQUIRE(clans.size() == 3);
  CHECK((clans[0].clan == "b" && clans[0].points == 5 * parts_per_point / 2));
  CHECK((clans[1].clan == "a" && clans[1].points == 2 * parts_per_point));
  CHECK((clans[2].clan == "c" && clans[2].points == 0));
}

TEST_CASE("No cell of a CSV line can begin a formula") {
  CHECK(csv_line({"1", "Anne-Marie", ""}) == "1,Anne-Marie,\r\n");
  CHECK(csv_line({"=1+1", "+1", "-1", "@SUM(A1)", "＝1"}) == "'=1+1,'+1,'-1,'@SUM(A1),'＝1\r\n");
  CHECK(csv_line({"a;=1", "a, +1"}) == "\"a;'=1\",\"a, '+1\"\r\n");
  CHECK(csv_line({"\"=1\""}) == "\"\"\"'=1\"\"\"\r\n");
}

}  // namespace
}  // namespace hexmarch::server
