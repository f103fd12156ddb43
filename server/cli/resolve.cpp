#include <iostream>

#include "base/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "hexmarch/json/scenario.hpp"

namespace hexmarch::server {
namespace {

/// Scenarios may carry members of their own, but a misspelt `orders` should not pass unnoticed.
void note_ignored_members(const Reader& scenario) {
  for (const auto& [name, value] : scenario.members()) {
    if (std::ranges::find(scenario_members, name) != scenario_members.end()) continue;
    std::cerr << "hexmarch: ignoring the member " << Json(name) << '\n';
  }
}

int resolve_file(const std::string& path) {
  const Scenario turn = read_json_file(path, [](const Reader& document) {
    Scenario scenario = read_scenario(document);
    note_ignored_members(document);
    return scenario;
  });
  try {
    const Outcome outcome =
        resolve(turn.map, turn.rules, turn.position, turn.orders, turn.seed, turn.secret_seed);
    print_json(write_outcome(turn.map, turn.rules, outcome));
    return 0;
  } catch (const IllegalOrders& illegal) {
    print_json(
        {{"problems", write_problems(illegal.problems(), in_language(english, format_text))}});
    return exit_refused;
  }
}

}  // namespace

void add_resolve(const Command& parent) {
  const auto path = std::make_shared<std::string>();
  const Command command = parent.command("resolve", "Play one turn of a scenario",
                                         [path] { return resolve_file(*path); });
  command.option("FILE", *path, "The scenario, or - for standard input");
}

}  // namespace hexmarch::server
