// The JSON readers of orders, maps, rulesets, terms, plans, setups, scenarios and records, and what
// runs on their results.
#include <random>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "fuzz.hpp"
#include "hexmarch/json/plans.hpp"
#include "hexmarch/json/record.hpp"
#include "hexmarch/json/scenario.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::fuzz {
namespace {

template <class Read, class Write>
void read_and_write(const Reader& document, Read read, Write write) {
  const Json written = write(read(document));
  require(surely([&] { return write(read(Reader(written))); }) == written,
          "what is written reads back the same");
}

void play(const Scenario& turn) {
  try {
    const Outcome outcome =
        resolve(turn.map, turn.rules, turn.position, turn.orders, turn.seed, turn.secret_seed);
    surely([&] { validate(turn.map, turn.rules, outcome.position); });
    require(write_outcome(turn.map, turn.rules, outcome).contains("position"), "a turn is written");
  } catch (const IllegalOrders& illegal) {
    require(!write_problems(illegal.problems(),
                            server::in_language(server::english, server::format_text))
                 .empty(),
            "a refusal names a problem");
  }
}

/// Replaces, drops or repeats one value.
void mutate_tree(Json& document, std::minstd_rand& random) {
  static const Json edges = Json::parse(
      R"([0, 1, 2, 3, -1, 50, 51, 100, 101, 500, 1000000, 2147483647, -2147483648, 4294967296,
          1e300, 0.5, true, null, "", "~", "^.TC", "scout", "draw", "even-q", [], {}])");
  std::vector<Json*> values{&document};
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (!values[at]->is_structured()) continue;
    for (Json& child : *values[at]) values.push_back(&child);
  }
  Json& value = *values[random() % values.size()];
  const auto way = random() % 4;
  if (way < 2 && value.is_number()) {
    value = random() % 6;
  } else if (way < 3 && value.is_structured() && !value.empty()) {
    const auto child = std::next(value.begin(), static_cast<int>(random() % value.size()));
    if (way > 0 && value.is_array()) {
      value.push_back(Json(*child));
    } else {
      value.erase(child);
    }
  } else {
    value = random() % 2 == 0 ? edges[random() % edges.size()] : *values[random() % values.size()];
  }
}

}  // namespace

void try_input(std::string_view input) {
  const Json json = parse_json(input);
  const Reader document(json);
  if (json.is_array()) {
    read_and_write(document, read_order_list, write_order_list);
  } else if (json.contains("turns")) {
    read_and_write(document, read_record, write_record);
    const Record record = read_record(document);
    surely([&] { return find_difference(record, server::sha256_of_bytes); });
  } else if (json.contains("position")) {
    play(read_scenario(document));
  } else if (json.contains("terrain")) {
    read_and_write(document, read_map_file, write_map_file);
  } else if (json.contains("pushes")) {
    const auto read = [](const Reader& from) {
      return read_plans(from, {Layout::odd_r, 20, 20}, 4);
    };
    read_and_write(document, read, write_plans);
  } else if (json.contains("setup")) {
    const Ruleset rules = read_ruleset(document["rules"]);
    read_and_write(
        document["setup"], [&](const Reader& from) { return read_setup(from, rules); },
        write_setup);
  } else if (json.contains("turn_seconds")) {
    read_and_write(document, server::read_terms, server::write_terms);
  } else {
    read_and_write(document, read_ruleset, write_ruleset);
  }
}

}  // namespace hexmarch::fuzz

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Changing bytes seldom leaves JSON, so most changes are to the tree.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  auto document = hexmarch::Json::parse(data, data + size, nullptr, false);
  if (document.is_discarded() || random() % 5 == 0) return LLVMFuzzerMutate(data, size, most);
  hexmarch::fuzz::mutate_tree(document, random);
  const std::string text = document.dump().substr(0, most);
  std::ranges::copy(text, data);
  return text.size();
}
