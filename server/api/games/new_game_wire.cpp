#include "api/games/new_game_wire.hpp"

#include "accounts/names.hpp"
#include "base/crypto.hpp"
#include "game/advice.hpp"
#include "game/calendar.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "model/brought.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {
namespace {

void check_terms(const Reader& from, const Setup& setup, Instant now) {
  const Terms& terms = setup.terms;
  if (terms.quiet) from["quiet"]["zone"].blame([&] { check_zone(terms.quiet->zone); });
  if (terms.daily) {
    from["daily"]["zone"].blame([&] { check_zone(terms.daily->zone); });
    if (setup.turn_length % std::chrono::days(1) != Duration{}) {
      from["turn_seconds"].fail(Text("server.games.dailyNeedsWholeDays"));
    }
    if (terms.quiet && terms.quiet->from != terms.quiet->to) {
      from["daily"].fail(Text("server.games.dailyWithQuietHours"));
    }
  }
  if (terms.starts_at) check_start_time(from["starts_at"], *terms.starts_at, now);
}

void check_terms_without_war(const Reader& from, const NewGame& game) {
  const Terms& terms = game.setup.terms;
  if (terms.rated == true) from["rated"].fail(Text("server.games.neverRated"));
  const bool is_alone = game.setup.seats - std::ssize(game.computers) == 1;
  if (!game.setup.has_deadlines() && (!is_alone || !terms.early || terms.quiet || terms.daily))
    from["turn_seconds"].fail(Text("server.games.noDeadlineAlone"));
}

/// Nothing that a commander has may give an edge in a rated game.
void check_terms_for_commanders(const Reader& from, Setup& setup) {
  const bool has_stakes = setup.terms.least_stake.has_value();
  const bool takes_gold = most_gold_into_cash(setup.rules) > 0;
  if (has_stakes && !setup.rules.has_war) from["stakes"].fail(Text("server.stakes.noWar"));
  if (has_stakes && takes_gold) from["stakes"].fail(Text("server.stakes.withCash"));
  if (!has_stakes && !takes_gold && !has_owned_decks(setup.rules)) return;
  if (setup.terms.rated == true) from["rated"].fail(Text("server.commanders.neverRated"));
  setup.terms.rated = false;
}

std::optional<std::uint64_t> read_map_seed(const Reader& map) {
  const auto seed = map.find("seed");
  if (!seed) return std::nullopt;
  if (!seed->json().is_number_unsigned()) seed->fail(Text("server.games.badSeed"));
  return seed->json().get<std::uint64_t>();
}

void read_seating(const Reader& from, NewGame& game) {
  const int seats = game.setup.seats;
  const int computers = from.find("bots") ? from["bots"].integer(0, seats) : 0;
  for (int seat = seats; seat > seats - computers; --seat) game.computers.push_back(Seat{seat});

  const auto member = [&](const char* list, std::size_t index) {
    return game.member + list + "[" + std::to_string(index) + "]";
  };
  if (const auto players = from.find("players")) {
    for (std::size_t index = 0; const Reader& player : players->items(max_seats)) {
      player.allow_only({"seat", "name"});
      game.players.push_back({Seat{player["seat"].integer(1, seats)},
                              read_line(player["name"], max_name_length), false,
                              member("players", index++)});
    }
  }
  if (const auto challenged = from.find("challenge")) {
    for (std::size_t index = 0; const Reader& name : challenged->items(max_seats)) {
      game.players.push_back(
          {nobody, read_line(name, max_name_length), true, member("challenge", index++)});
    }
    if (!from.find("private")) game.setup.terms.is_private = true;
  }
}

}  // namespace

void check_start_time(const Reader& from, Instant start, Instant now) {
  if (start <= now || start > now + std::chrono::days(60))
    from.fail(Text("server.games.startTooFar"));
}

Duration read_turn_length(const Reader& from) {
  return std::chrono::seconds(from.integer(static_cast<int>(shortest_turn.count()),
                                           static_cast<int>(longest_turn.count())));
}

WorldSpec read_world_spec(const Reader& from, int players, bool has_war) {
  WorldSpec spec{.players = players, .natives = from.flag("natives"), .seed = random_seed_number()};
  if (has_war) {
    spec.width = from["width"].integer(1, Grid::max_side);
    spec.height = from["height"].integer(1, Grid::max_side);
  }
  if (const auto continents = from.find("continents")) spec.continents = continents->integer();
  if (const auto empires = from.find("empires")) spec.empires = empires->integer();
  if (const auto seed = read_map_seed(from)) spec.seed = *seed;
  return spec;
}

NewGame read_new_game(const Reader& from, Instant now, const std::string& member) {
  from.allow_only(
      {"name",      "seats",           "turn_seconds", "map",     "bots",      "skill",
       "rules",     "players",         "challenge",    "private", "anonymous", "talk",
       "rated",     "min_reliability", "early",        "quiet",   "daily",     "starts_at",
       "roll_call", "suggest",         "setup",        "stakes"});
  NewGame game{.member = member};
  Setup& setup = game.setup;
  setup.name = read_line(from["name"], max_title_length);
  const auto rules = from.find("rules");
  if (rules) setup.rules = read_ruleset(*rules);
  setup.seats = from["seats"].integer(setup.rules.least_seats(), setup.rules.most_seats());
  if (setup.rules.has_war || from["turn_seconds"].integer() != 0)
    setup.turn_length = read_turn_length(from["turn_seconds"]);
  setup.terms = read_terms(from);
  check_terms(from, setup, now);
  check_terms_for_commanders(from, setup);
  if (const auto skill = from.find("skill")) {
    setup.skill = skill->text();
    skill->blame([&] { check_skill(setup.skill); });
  }
  if (const auto teams = rules ? rules->find("teams") : std::nullopt)
    teams->blame([&] { check_teams(setup.rules, setup.seats); });
  read_seating(from, game);
  if (!setup.rules.has_war) check_terms_without_war(from, game);
  if (const auto own = from.find("setup")) game.creators_setup = read_setup(*own, setup.rules);

  const Reader map = from["map"];
  if (map.find("terrain") || map.find("layout") || map.find("holdings") || map.find("roads")) {
    MapFile file = read_map_file(map);
    setup.start_supplied = has_players_start(file);
    lay_out_map(game, std::move(file));
  } else if (const auto library = map.find("library")) {
    map.allow_only({"library", "deal", "seed"});
    game.map = LibraryChoice{library->text(), map.flag("deal"), read_map_seed(map)};
  } else {
    map.allow_only({"width", "height", "continents", "empires", "natives", "seed"});
    setup.start_supplied = map.find("seed").has_value();
    game.map = read_world_spec(map, setup.seats, setup.rules.has_war);
  }
  return game;
}

GameSettings read_game_settings(const Reader& from, int seats) {
  from.allow_only(
      {"turn_seconds", "map", "rules", "talk", "rated", "early", "quiet", "daily", "suggest"});
  Setup setup{.turn_length = read_turn_length(from["turn_seconds"]), .terms = read_terms(from)};
  if (const auto rules = from.find("rules")) {
    setup.rules = read_ruleset(*rules);
    if (!setup.rules.has_war) rules->fail(Text("server.games.arrangedNeedsWar"));
    if (!setup.rules.teams.empty()) (*rules)["teams"].fail(Text("server.games.arrangedTeams"));
  }
  check_terms(from, setup, {});
  check_terms_for_commanders(from, setup);

  const Reader map = from["map"];
  map.allow_only({"width", "height", "continents", "empires", "natives"});
  return {setup.turn_length, setup.rules, setup.terms, read_world_spec(map, seats)};
}

}  // namespace hexmarch::server
