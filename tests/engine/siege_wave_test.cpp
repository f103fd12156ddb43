#include "engine/siege_game.hpp"

// What happens in a wave, worked out by hand on SiegeGame's straight road.
using namespace hexmarch;
using namespace hexmarch::testing;

namespace {

using Ints = std::vector<int>;

siege::Tower tower_of(const std::string& kind, Coord hex = {5, 1}, int level = 1) {
  return {hex, red, kind, level};
}

siege::Arrival creep_of(std::string_view kind, int tick = 0, std::int64_t health = 100'000) {
  const siege::CreepKind* const found = siege::find_by_id(siege::content_of().creeps, kind);
  return {found, found, health, 1, 0, tick};
}

/// The towers must be by hex.
Siege::Event run_wave(const std::vector<siege::Tower>& towers,
                      const std::vector<siege::Arrival>& creeps,
                      const std::vector<siege::PlannedSpell>& spells = {}) {
  const SiegeGame game;
  const siege::Content& content = siege::content_of();
  const auto& field = game.map.derived<siege::Field>();
  const siege::Wave wave{creeps, 1000};
  const auto armed = siege::arm(field, siege::posts_of(content, field, towers));
  siege::WaveRun run(field, wave, armed, siege::waiting_spells(content, field, spells), Dice(1));
  Siege::Event event = siege::detail::play_and_record(run, wave, towers);
  Siege::State state{.seats = {{red}}, .towers = towers};
  siege::detail::credit_towers(run, armed, state, event);
  return event;
}

std::vector<std::pair<int, Ints>> shots_of(const siege::Deeds& tower) {
  std::vector<std::pair<int, Ints>> shots;
  int tick = 0;
  for (auto at = tower.shots.begin(); at != tower.shots.end(); at += 2 + at[1])
    shots.emplace_back(tick += at[0], Ints(at + 2, at + 2 + at[1]));
  return shots;
}

Ints ticks_of(const siege::Deeds& tower) {
  Ints ticks;
  for (const auto& [tick, hit] : shots_of(tower)) ticks.push_back(tick);
  return ticks;
}

Ints first_hit_by(const siege::Tower& tower, const std::vector<siege::Arrival>& creeps) {
  return shots_of(run_wave({tower}, creeps).towers.front()).front().second;
}

int damage_by(const std::string& kind, std::string_view creep) {
  return run_wave({tower_of(kind)}, {creep_of(creep)}).towers.front().damage;
}

}  // namespace

TEST_CASE("A creep walks at its speed, and costs a life at the keep") {
  const Siege::Event wave = run_wave({}, {creep_of("grunt"), creep_of("sprinter", 3)});
  CHECK(wave.creeps[0].steps == Ints{1, 150});
  CHECK(wave.creeps[0].leaves == 74);
  CHECK(wave.creeps[1].steps == Ints{1, 120, 30, 360, 10, 120, 30, 360});
  CHECK(wave.lost == Ints{2});
}

TEST_CASE("A tower begins full, and shoots as it reloads at what is in range") {
  const Siege::Event wave = run_wave({tower_of("arrow")}, {creep_of("grunt", 0, 1000)});
  CHECK(ticks_of(wave.towers[0]) == Ints{27, 35, 43, 51});
  CHECK(wave.towers[0].damage == 256);
  CHECK(wave.creeps[0].healths == Ints{27, 94, 8, 88, 8, 81, 8, 75});
}

TEST_CASE("A tower is credited with no more than a creep has left, and nothing aims at the dead") {
  const Siege::Event wave =
      run_wave({tower_of("arrow"), tower_of("arrow", {5, 3})}, {creep_of("grunt", 0, 50)});
  CHECK(wave.towers[0].damage == 50);
  CHECK(wave.towers[0].kills == 1);
  CHECK(wave.towers[1].shots.empty());
  CHECK(wave.creeps[0].leaves == 27);
  CHECK(wave.lost == Ints{0});
}

TEST_CASE("Knights take a quarter of physical damage, and shades of magical") {
  CHECK(damage_by("arrow", "knight") == 4 * 16);
  CHECK(damage_by("arrow", "shade") == 4 * 64);
  CHECK(damage_by("magic", "knight") == 4 * 80);
  CHECK(damage_by("magic", "shade") == 4 * 20);
}

TEST_CASE("A tower aims at the first, the strongest or the weakest, and ties go to the earliest") {
  const std::vector creeps{creep_of("grunt", 0, 2000), creep_of("grunt", 0, 3000),
                           creep_of("grunt", 0, 1000), creep_of("grunt", 0, 3000)};
  siege::Tower tower = tower_of("arrow");
  CHECK(first_hit_by(tower, creeps) == Ints{0});
  tower.target = siege::Aim::strongest;
  CHECK(first_hit_by(tower, creeps) == Ints{1});
  tower.target = siege::Aim::weakest;
  CHECK(first_hit_by(tower, creeps) == Ints{2});
  // The runner has passed the brute by the time that either is in range.
  CHECK(first_hit_by(tower_of("arrow"), {creep_of("brute"), creep_of("runner", 5)}) == Ints{1});
}

TEST_CASE("Each kind of shot hits its own creeps") {
  // In tick 27 the first four are on column 4, and the last on column 3.
  const std::vector creeps{creep_of("grunt"), creep_of("grunt"), creep_of("grunt"),
                           creep_of("grunt"), creep_of("grunt", 4)};
  CHECK(first_hit_by(tower_of("cannon"), creeps) == Ints{0, 1, 2, 3});
  CHECK(first_hit_by(tower_of("volley"), creeps) == Ints{0, 1, 2});
  CHECK(first_hit_by(tower_of("disc", {5, 1}, 3), creeps) == Ints{0, 1, 2, 3, 4});
  CHECK(first_hit_by(tower_of("chain"), {creep_of("grunt"), creep_of("grunt", 4),
                                         creep_of("grunt", 18)}) == Ints{0, 1});

  // In tick 47 the first is on column 7 and the second on column 4, on either side of the tower.
  const std::vector apart{creep_of("grunt"), creep_of("grunt", 17)};
  CHECK(shots_of(run_wave({tower_of("grapeshot")}, apart).towers[0]).at(1) ==
        std::pair(47, Ints{0}));
  CHECK(shots_of(run_wave({tower_of("lava")}, {apart[0], creep_of("grunt", 14)}).towers[0]).at(1) ==
        std::pair(42, Ints{0, 1}));
  CHECK(siege::is_within_30_degrees({1, 0}, {1, 1}));
  CHECK_FALSE(siege::is_within_30_degrees({1, 0}, {1, 2}));
  CHECK_FALSE(siege::is_within_30_degrees({1, 0}, {-1, 0}));
}

TEST_CASE("Ice slows for the next ticks, prefers one that it can slow, and never slows a warden") {
  const Siege::Event wave = run_wave({tower_of("ice")}, {creep_of("grunt"), creep_of("grunt")});
  CHECK(shots_of(wave.towers[0]).at(1) == std::pair(37, Ints{1}));
  CHECK(Ints(wave.creeps[0].steps.begin(), wave.creeps[0].steps.begin() + 4) ==
        Ints{1, 150, 27, 105});
  CHECK(first_hit_by(tower_of("ice"), {creep_of("warden"), creep_of("knight")}) == Ints{1});
  CHECK(run_wave({tower_of("ice")}, {creep_of("warden")}).creeps[0].steps == Ints{1, 130});
}

TEST_CASE("A weaker effect does not replace a stronger one that lasts") {
  siege::Lasting slow{.strength = 45, .until = 20};
  slow.renew(10, {30, 40});
  CHECK(slow.in(20) == 45);
  CHECK(slow.in(21) == 0);
  slow.renew(21, {30, 41});
  slow.renew(22, {30, 42});
  CHECK(slow.in(42) == 30);
}

TEST_CASE("A troll heals, unless it burns or is poisoned") {
  const auto ever_heals = [](const std::string& kind) {
    // It is within 3 of this hex until it reaches the keep.
    const Ints healths =
        run_wave({tower_of(kind, {8, 1})}, {creep_of("troll", 0, 5000)}).creeps[0].healths;
    for (std::size_t at = 3; at < healths.size(); at += 2) {
      if (healths[at] > healths[at - 2]) return true;
    }
    return false;
  };
  CHECK(ever_heals("volley"));
  CHECK_FALSE(ever_heals("fire_arrows"));
  CHECK_FALSE(ever_heals("carcass"));
}

TEST_CASE("A patch gives its effect to all who come onto its hex while it lies") {
  // It lies on column 4 from tick 27 to 46, and then moves on with the first creep.
  const Siege::Event wave = run_wave(
      {tower_of("ice_path")}, {creep_of("grunt"), creep_of("grunt", 10), creep_of("grunt", 20)});
  CHECK(wave.creeps[1].states.at(0) == 27);
  CHECK(wave.creeps[1].states.at(1) == siege::slowed);
  CHECK((wave.creeps[2].states.empty() || wave.creeps[2].states.at(0) > 27));
}

TEST_CASE("Focus makes its target take more of all damage") {
  CHECK(damage_by("focus", "grunt") == 240 + (5 * 276));
  CHECK(damage_by("focus", "warden") == 7 * 240);
  const Siege::Event wave =
      run_wave({tower_of("focus"), tower_of("arrow", {5, 3})}, {creep_of("grunt")});
  CHECK(wave.towers[1].damage == 4 * 73);
}

TEST_CASE("A stunned creep stands still, and must move before it is stunned again") {
  std::vector<siege::Tower> towers;
  for (const int row : {1, 3}) {
    for (int column = 3; column < 9; ++column)
      towers.push_back(tower_of("shock", {column, row}, 3));
  }
  const Ints steps = run_wave(towers, {creep_of("grunt", 0, 100'000'000)}).creeps[0].steps;
  REQUIRE(steps.size() > 20);
  for (std::size_t at = 2; at + 2 < steps.size(); at += 4) {
    CHECK(steps[at + 1] == 0);
    CHECK(steps[at + 2] == 2);
  }
}

TEST_CASE("Links in range of each other fire as one, with a bonus") {
  const Siege::Event wave = run_wave({tower_of("link", {3, 1}), tower_of("link", {6, 1}),
                                      tower_of("link", {9, 1}, 2), tower_of("link", {0, 4})},
                                     {creep_of("grunt")});
  CHECK(ticks_of(wave.towers[0]) == Ints{7, 57});
  CHECK(wave.towers[1].shots.empty());
  CHECK(wave.towers[2].leader == 0);
  CHECK(wave.towers[3].leader == std::nullopt);
  CHECK(wave.towers[0].damage == 2 * 1080);
  CHECK(wave.towers[2].damage == 2 * 2280);
}

TEST_CASE("Of each bonus of the earth towers beside a tower, the strongest counts") {
  const auto beside = [](const std::string& kind, int level = 1) {
    return run_wave({tower_of(kind, {5, 0}, level), tower_of("earth", {6, 0}), tower_of("arrow")},
                    {creep_of("grunt")})
        .towers[2];
  };
  CHECK(beside("might").damage == 4 * 80);
  CHECK(ticks_of(beside("haste")) == Ints{27, 34, 40, 47, 53});
  CHECK(ticks_of(beside("reach")).front() == 27);
  CHECK(ticks_of(beside("reach", 2)).front() == 20);
}

TEST_CASE("A spell waits for its creeps, or for a boss") {
  const auto cast = [](const std::string& spell, int when) {
    return std::vector<siege::PlannedSpell>{{red, spell, {5, 2}, when}};
  };
  const std::vector two{creep_of("grunt", 0, 1000), creep_of("shade", 0, 1000)};
  const Siege::Event meteor = run_wave({}, two, cast("meteor", 2));
  CHECK(meteor.creeps[0].healths == Ints{31, 40});
  CHECK(meteor.creeps[1].healths == Ints{31, 85});
  CHECK(run_wave({}, two, cast("meteor", 3)).creeps[0].healths.empty());
  CHECK(run_wave({}, two, cast("frost", 1)).creeps[0].steps == Ints{1, 150, 27, 60, 70, 150});
  CHECK(ticks_of(run_wave({tower_of("arrow")}, {two[0]}, cast("rally", 1)).towers[0]) ==
        Ints{27, 31, 35, 39, 43, 47, 51});

  siege::Arrival boss = two[0];
  boss.body = &siege::content_of().boss;
  CHECK(run_wave({}, {boss}, cast("meteor", 50)).creeps[0].healths == Ints{40, 40});
}
