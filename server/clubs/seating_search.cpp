#include "clubs/seating_search.hpp"

#include <algorithm>
#include <set>

namespace hexmarch::server {
namespace {

constexpr std::int64_t most_seating_work = 60'000'000;  // In costs looked up.
constexpr int most_restarts = 2000;

class SeatingSearch {
 public:
  SeatingSearch(const SeatingCosts& costs, Dice& dice) : costs_(costs), dice_(dice) {}

  Seating run(Seating best) {
    std::set<std::size_t> unsettled;
    for (std::size_t table = 0; table < best.size(); ++table) unsettled.insert(table);
    settle(best, unsettled);
    std::int64_t least = total_of(best);

    for (int restart = 0; restart < most_restarts && work_ < most_seating_work; ++restart) {
      Seating tried = best;
      settle(tried, shake(tried));
      if (const std::int64_t total = total_of(tried); total < least) {
        least = total;
        best = std::move(tried);
      }
    }
    return best;
  }

 private:
  [[nodiscard]] std::int64_t total_of(const Seating& seating) const {
    std::int64_t total = 0;
    for (const auto& table : seating) total += costs_.of_table(table);
    return total;
  }

  /// What `seed` would cost in one seat of a table.
  std::int64_t cost_in(const std::vector<int>& table, std::size_t seat, int seed) {
    work_ += std::ssize(table);
    if (table.size() == 1) return costs_.of(seed, seed);
    std::int64_t cost = 0;
    for (std::size_t other = 0; other < table.size(); ++other) {
      if (other != seat) cost += costs_.of(table[other], seed);
    }
    return cost;
  }

  bool swap_if_better(std::vector<int>& one, std::vector<int>& other) {
    for (std::size_t a = 0; a < one.size(); ++a) {
      const std::int64_t now = cost_in(one, a, one[a]);
      for (std::size_t b = 0; b < other.size(); ++b) {
        if (cost_in(one, a, other[b]) + cost_in(other, b, one[a]) >=
            now + cost_in(other, b, other[b]))
          continue;
        std::swap(one[a], other[b]);
        return true;
      }
    }
    return false;
  }

  /// Near tables are tried first, since their scores are alike.
  void settle(Seating& seating, std::set<std::size_t> unsettled) {
    while (!unsettled.empty() && work_ < most_seating_work) {
      const std::size_t table = unsettled.extract(unsettled.begin()).value();
      const auto improves_with = [&](std::size_t other) {
        if (other >= seating.size() || !swap_if_better(seating[table], seating[other]))
          return false;
        unsettled.insert({table, other});
        return true;
      };
      for (std::size_t apart = 1; apart < seating.size(); ++apart) {
        if (improves_with(table + apart) || (apart <= table && improves_with(table - apart))) break;
      }
    }
  }

  /// Moves players round a few tables, of which the first is often the costliest.
  std::set<std::size_t> shake(Seating& seating) {
    const auto any_of = [&](const auto& items) {
      return static_cast<std::size_t>(dice_.roll(static_cast<int>(items.size())));
    };
    const auto costliest = std::ranges::max_element(
        seating, {}, [&](const auto& table) { return costs_.of_table(table); });
    std::size_t table = dice_.roll(2) == 0 ? any_of(seating)
                                           : static_cast<std::size_t>(costliest - seating.begin());
    std::set<std::size_t> shaken{table};
    for (int swaps = 2 + dice_.roll(4); swaps > 0; --swaps) {
      const std::size_t next = any_of(seating);
      int& moved = seating[table][any_of(seating[table])];
      std::swap(moved, seating[next][any_of(seating[next])]);
      shaken.insert(table = next);
    }
    work_ += 100 * std::ssize(seating);  // For copying it and adding it up.
    return shaken;
  }

  const SeatingCosts& costs_;
  Dice& dice_;
  std::int64_t work_ = 0;
};

}  // namespace

std::int64_t SeatingCosts::of_table(const std::vector<int>& table) const {
  if (table.size() == 1) return of(table[0], table[0]);
  std::int64_t cost = 0;
  for (std::size_t a = 0; a < table.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) cost += of(table[a], table[b]);
  }
  return cost;
}

Seating improve_seating(Seating seating, const SeatingCosts& costs, Dice& dice) {
  if (seating.size() < 2) return seating;
  return SeatingSearch(costs, dice).run(std::move(seating));
}

}  // namespace hexmarch::server
