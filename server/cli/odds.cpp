#include "hexmarch/odds.hpp"

#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {
namespace {

struct OddsOptions {
  int attackers = 0;
  int defenders = 0;
  bool json = false;
};

int print_odds(const OddsOptions& options) {
  detail::require_between("ATTACKERS", options.attackers, 0, Ruleset::max_cap);
  detail::require_between("DEFENDERS", options.defenders, 0, Ruleset::max_cap);
  const OddsTable table(HitChances{}, std::max(options.attackers, options.defenders));
  const Odds& odds = table.at(options.attackers, options.defenders);
  if (options.json) {
    std::cout << Json{{"attacker", odds.attacker},
                      {"defender", odds.defender},
                      {"neither", odds.neither}}
              << '\n';
    return 0;
  }
  std::cout << fmt::format(
      "Attacker wins {:6.2f}%, with {:.2f} armies left on average\n"
      "Defender wins {:6.2f}%, with {:.2f} armies left on average\n"
      "Neither       {:6.2f}%, and the owner keeps the hex\n",
      100 * odds.attacker, odds.attacker > 0 ? odds.attacker_survivors / odds.attacker : 0,
      100 * odds.defender, odds.defender > 0 ? odds.defender_survivors / odds.defender : 0,
      100 * odds.neither);
  return 0;
}

}  // namespace

void add_odds(const Command& parent) {
  const auto options = std::make_shared<OddsOptions>();
  const Command command = parent.command("odds", "Print the exact chances of a battle on open land",
                                         [options] { return print_odds(*options); });
  command.option("ATTACKERS", options->attackers, "0 to 100");
  command.option("DEFENDERS", options->defenders, "0 to 100");
  command.flag("--json", options->json, "Print {attacker, defender, neither}");
}

}  // namespace hexmarch::server
