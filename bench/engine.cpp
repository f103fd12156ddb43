// Measures the engine, and prints one line of JSON for each measurement: {name, unit, samples}.
//
// - turn/resolve, turn/parse: checking and resolving a turn, against nlohmann parsing it.
// - expansion/NAME/with, .../without: the mean turn of real games, and the same turns as classic.
// - scale/MAP/WORK/SIZE/time, .../memory: the same work on a `small` map, and on a `large` one of
//   ten times the hexes and orders.
//
// - growth/GAME/WORK/SIZE/time, .../memory: likewise for a grand campaign with ten times the seats
//   and hexes, and a siege with ten times the towers.
//
// Time is the thread's CPU time. Memory is the peak of what the work holds from operator new.

#include <malloc.h>

#include <charconv>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <iostream>
#include <new>

#include "engine_scenes.hpp"
#include "expansion_turns.hpp"
#include "hexmarch/bot.hpp"
#include "hexmarch/fog.hpp"
#include "hexmarch/json/orders.hpp"
#include "hexmarch/json/ruleset.hpp"
#include "hexmarch/preview.hpp"
#include "hexmarch/resolve.hpp"
#include "hexmarch/world.hpp"
#include "maps/export.hpp"
#include "maps/import.hpp"

namespace {

/// Counts only while memory is measured, so that it slows no timed run.
struct Heap {
  bool counting = false;
  std::int64_t held = 0;
  std::int64_t peak = 0;

  void note(void* block, int sign) {
    if (!counting) return;
    held += sign * static_cast<std::int64_t>(malloc_usable_size(block));
    peak = std::max(peak, held);
  }
} heap;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  void* const block = std::malloc(size);
  heap.note(block, 1);
  return block;
}
void* operator new(std::size_t size) {
  if (void* const block = operator new(size, std::nothrow)) return block;
  throw std::bad_alloc();
}
void operator delete(void* block) noexcept {
  heap.note(block, -1);
  std::free(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace hexmarch::bench {
namespace {

struct Options {
  int small_side = 158;
  int large_side = 500;
  int many_continents = 200;
  int repeats = 5;
  int games = 20;
  int waves = 20;
  std::string only;  ///< Part of the names to measure.
};

using Work = std::function<void()>;

/// Keeps the compiler from leaving out work whose result nobody reads.
template <class T>
void use(const T& result) {
  asm volatile("" : : "r"(&result) : "memory");
}

double cpu_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
}

/// The time to make a result, without the time to free it. Each run starts on a trimmed heap, so
/// none tidies up after the one before, or inherits its pages.
template <class Make>
double time_to(Make make) {
  malloc_trim(0);
  const double start = cpu_milliseconds();
  const auto result = make();
  use(result);
  return cpu_milliseconds() - start;
}

double time_of(const Work& work) {
  return time_to([&] {
    work();
    return true;
  });
}

double peak_bytes(const Work& work) {
  heap = {.counting = true};
  work();
  heap.counting = false;
  return static_cast<double>(heap.peak);
}

void print(const std::string& name, std::string_view unit, const std::vector<double>& samples) {
  std::cout << Json{{"name", name}, {"unit", unit}, {"samples", samples}} << '\n' << std::flush;
}

bool is_wanted(const Options& options, const std::string& name) {
  return name.find(options.only) != std::string::npos;
}

void race_the_parser(const Options& options) {
  if (!is_wanted(options, "turn/")) return;
  const Scene scene = make_scene(realms, options.large_side, 1);
  std::string text;
  {
    Json lists;
    for (const auto& [seat, list] : scene.orders.lists) {
      lists[std::to_string(seat.number)] = write_order_list(list);
    }
    text = lists.dump();
  }
  std::vector<double> resolving;
  std::vector<double> parsing;
  for (int repeat = 0; repeat < options.repeats; ++repeat) {
    resolving.push_back(
        time_to([&] { return resolve(scene.map, {}, scene.position, scene.orders, {}); }));
    parsing.push_back(time_to([&] { return nlohmann::json::parse(text); }));
  }
  print("turn/resolve", "ms", resolving);
  print("turn/parse", "ms", parsing);
}

void compare_with_classic(const Options& options, const std::string& name, const char* rules) {
  if (!is_wanted(options, "expansion/" + name)) return;
  const Json json = parse_json(rules);
  const auto with = turns_of_games(read_ruleset(Reader(json)), options.games);
  std::vector<TurnToResolve> without;
  std::ranges::transform(with, std::back_inserter(without), without_expansions);
  const auto mean_time = [](const std::vector<TurnToResolve>& turns) {
    const Work play_all = [&] {
      for (const TurnToResolve& turn : turns) use(turn.play());
    };
    return time_of(play_all) / static_cast<double>(turns.size());
  };
  std::vector<double> times_with;
  std::vector<double> times_without;
  for (int repeat = 0; repeat < options.repeats; ++repeat) {
    times_with.push_back(mean_time(with));
    times_without.push_back(mean_time(without));
  }
  print("expansion/" + name + "/with", "ms", times_with);
  print("expansion/" + name + "/without", "ms", times_without);
}

/// One sample for each game: its heaviest wave.
void time_siege(const Options& options) {
  if (!is_wanted(options, "siege/")) return;
  std::vector<double> heaviest;
  for (int game = 0; game < options.repeats; ++game) {
    double most = 0;
    for (const TurnToResolve& turn :
         waves_of_siege(static_cast<std::uint64_t>(game), options.waves))
      most = std::max(most, time_to([&] { return turn.play(); }));
    heaviest.push_back(most);
  }
  print("siege/wave", "ms", heaviest);
}

void compare_sizes(const Options& options, const std::string& name, const Work& small,
                   const Work& large) {
  // The counts never vary, so one sample is enough.
  print(name + "/small/memory", "bytes", {peak_bytes(small)});
  print(name + "/large/memory", "bytes", {peak_bytes(large)});
  std::vector<double> small_times;
  std::vector<double> large_times;
  for (int repeat = 0; repeat < options.repeats; ++repeat) {
    small_times.push_back(time_of(small));
    large_times.push_back(time_of(large));
  }
  print(name + "/small/time", "ms", small_times);
  print(name + "/large/time", "ms", large_times);
}

// Each of these prepares its input, and returns the work to measure.

Work resolving(const Scene& scene) {
  return [&] { use(resolve(scene.map, {}, scene.position, scene.orders, {})); };
}

Work viewing(const Scene& scene) {
  return [&] { use(view_of(scene.map, {}, scene.position)); };
}

/// All that each seat is told of a turn under fog.
Work viewing_in_fog(const Scene& scene) {
  const Ruleset rules{.fog = true};
  return [&scene, rules, turn = resolve(scene.map, rules, scene.position, scene.orders, {})] {
    const auto& [map, before, orders] = scene;
    for (const Seat seat : seats_still_in(before)) {
      Memory memory = remember(map, rules, before, turn.position, turn.report, seat, {});
      use(view_for(map, rules, turn.position, seat, std::move(memory)));
      use(report_for(map, rules, before, turn.position, turn.report, seat));
    }
  };
}

template <class Act>
Work for_each_seat(const Scene& scene, Act act) {
  return [&scene, act, view = view_of(scene.map, {}, scene.position), odds = OddsTable(Ruleset{})] {
    const Ruleset rules;
    for (const auto& [seat, list] : scene.orders.lists) {
      use(act(Situation{scene.map, rules, view, seat}, odds, list));
    }
  };
}

Work previewing(const Scene& scene) { return for_each_seat(scene, preview); }

Work planning(const Scene& scene) {
  return for_each_seat(scene, [](const Situation& at, const OddsTable& odds, const OrderList&) {
    return plan_turn(at, odds, 1, Skill::hard);
  });
}

Work dealing(const Scene& scene) {
  return [&] { use(deal_start(scene.map, 6, 1)); };
}

Work importing(const Scene& scene) {
  return [tmx = server::export_tiled({scene.map, holdings_of(scene.position)})] {
    use(server::import_map(tmx).file.value());
  };
}

/// A seed may need several tries to be fair, so ten are summed.
Work generating(int side, int continents) {
  return [=] {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      use(generate_world({6, side, side, continents, false, seed}));
    }
  };
}

void scale_on(const Options& options, const std::string& map, Plot (*plot_at)(Coord, int),
              int sparseness) {
  const Scene small = make_scene(plot_at, options.small_side, sparseness);
  const Scene large = make_scene(plot_at, options.large_side, sparseness);
  const auto measure = [&](const char* work, Work (*prepare)(const Scene&)) {
    const std::string name = "scale/" + map + "/" + work;
    if (is_wanted(options, name)) compare_sizes(options, name, prepare(small), prepare(large));
  };
  measure("resolve", resolving);
  measure("view", viewing);
  measure("fog", viewing_in_fog);
  measure("preview", previewing);
  measure("bots", planning);
  measure("deal", dealing);
  measure("import", importing);
}

void scale_generating(const Options& options, const std::string& map, int continents) {
  const std::string name = "scale/" + map + "/generate";
  if (!is_wanted(options, name)) return;
  compare_sizes(options, name, generating(options.small_side, continents),
                generating(options.large_side, continents));
}

constexpr const char* grand_campaign = R"({"cards": {}, "economy": {}, "voyage": {}, "fog": true})";

/// Over a game's first turns: resolving them, and what one seat sees and plans in them.
void grow_campaign(const Options& options) {
  if (!is_wanted(options, "growth/campaign/")) return;
  const Json json = parse_json(grand_campaign);
  const Ruleset rules = read_ruleset(Reader(json));
  const OddsTable odds(rules);
  const Turn last{options.waves};
  const auto small = turns_of_games(rules, 1, {.players = 5, .width = 40, .height = 30}, last);
  const auto large = turns_of_games(rules, 1, {.players = 50, .width = 125, .height = 96}, last);
  if (small.size() != large.size()) throw std::runtime_error("one campaign ended early");
  const auto measure = [&](const std::string& work, auto in_turn) {
    compare_sizes(
        options, "growth/campaign/" + work, [&] { std::ranges::for_each(small, in_turn); },
        [&] { std::ranges::for_each(large, in_turn); });
  };
  const auto first_view = [&](const TurnToResolve& turn) {
    return view_for(turn.map, rules, turn.position, seats_still_in(turn.position).front(), {});
  };
  measure("resolve", [](const TurnToResolve& turn) { use(turn.play()); });
  measure("view", [&](const TurnToResolve& turn) { use(first_view(turn)); });
  measure("bot", [&](const TurnToResolve& turn) {
    use(plan_turn({turn.map, rules, first_view(turn), seats_still_in(turn.position).front()}, odds,
                  1, Skill::hard));
  });
}

void grow_siege(const Options& options) {
  if (!is_wanted(options, "growth/siege/")) return;
  const TurnToResolve small = wave_against_towers(3);
  const TurnToResolve large = wave_against_towers(30);
  compare_sizes(
      options, "growth/siege/resolve", [&] { use(small.play()); }, [&] { use(large.play()); });
}

Options read_options(std::span<char*> words) {
  Options options;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string_view flag = words[at];
    const bool has_value = at + 1 < words.size();
    if (flag == "--tiny") {
      options.small_side = 20;
      options.large_side = 40;
      options.many_continents = 6;
      options.games = 1;
      options.waves = 2;
    } else if (flag == "--only" && has_value) {
      options.only = words[++at];
    } else if (flag == "--repeats" && has_value) {
      const std::string_view count = words[++at];
      options.repeats = 0;
      std::from_chars(count.data(), count.data() + count.size(), options.repeats);
      detail::require_between("--repeats", options.repeats, 1, 1000);
    } else {
      throw std::invalid_argument(
          "usage: bench_engine [--tiny] [--repeats N] [--only PART_OF_NAME]");
    }
  }
  return options;
}

void run(const Options& options) {
  race_the_parser(options);
  compare_with_classic(options, "cards", R"({"cards": {}})");
  compare_with_classic(options, "cards, under fog", R"({"cards": {}, "fog": true})");
  compare_with_classic(options, "economy", R"({"economy": {}})");
  compare_with_classic(options, "economy, under fog", R"({"economy": {}, "fog": true})");
  compare_with_classic(options, "voyage", R"({"voyage": {}})");
  compare_with_classic(options, "voyage, under fog", R"({"voyage": {}, "fog": true})");
  compare_with_classic(options, "a grand campaign", grand_campaign);
  time_siege(options);
  grow_campaign(options);
  grow_siege(options);
  scale_on(options, "realms", realms, 1);
  scale_on(options, "winding", winding, 3);  // One list holds at most 50,000 orders.
  scale_on(options, "islands", islands, 1);
  scale_generating(options, "continents", 3);
  scale_generating(options, "islands", options.many_continents);
}

}  // namespace
}  // namespace hexmarch::bench

int main(int argc, char** argv) {
  using namespace hexmarch::bench;
  try {
    run(read_options(std::span(argv, static_cast<std::size_t>(argc))));
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
  }
}
