#include "ops/load.hpp"

#include <list>

#include "catch.hpp"

namespace hexmarch::server {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::steady_clock::time_point noon(12h);

/// Three requests are too many, and so many lay unread at noon.
Load load_with_late_arrivals(int count, Load::Wait unread_for = 250ms) {
  Load load(3);
  for (int arrival = 0; arrival < count; ++arrival) load.note_arrival(noon, unread_for);
  return load;
}

bool admits_arrival(Load& load, Load::Wait after_noon, Load::Wait unread_for) {
  load.note_arrival(noon + after_noon, unread_for);
  return load.admits_work(noon + after_noon, unread_for);
}

}  // namespace

TEST_CASE("The queue that one hiccup leaves is served in full") {
  Load load = load_with_late_arrivals(1000, 5s);
  CHECK(admits_arrival(load, 999ms, 5s));
  CHECK(admits_arrival(load, 2s, 5s));
}

TEST_CASE("A few late requests are no overload, nor are many prompt ones") {
  Load few = load_with_late_arrivals(2);
  CHECK(admits_arrival(few, 1s, 5s));
  Load prompt = load_with_late_arrivals(1000, 249ms);
  CHECK(admits_arrival(prompt, 1s, 5s));
}

TEST_CASE("After a second of late requests, the late are refused, and orders last") {
  Load load = load_with_late_arrivals(3);
  CHECK_FALSE(admits_arrival(load, 1s, 250ms));
  CHECK(admits_arrival(load, 1s, 249ms));
  CHECK(load.admits_orders(noon + 1s, 999ms));
  CHECK_FALSE(load.admits_orders(noon + 1s, 1s));

  CHECK(load.is_past_ceiling(noon + 1999ms));
  CHECK_FALSE(load.is_past_ceiling(noon + 2s));
  CHECK(admits_arrival(load, 2s, 5s));
}

TEST_CASE("Requests that are long in being served turn others away until they end") {
  Load load(3);
  std::list<Load::Ticket> tickets;
  while (tickets.size() < 12) tickets.emplace_back(load, noon);
  CHECK(load.admits_work(noon + 999ms, 0ms));
  CHECK_FALSE(load.admits_orders(noon + 1s, 0ms));

  tickets.pop_back();
  CHECK(load.admits_orders(noon + 1s, 0ms));
  while (tickets.size() > 3) tickets.pop_back();
  CHECK_FALSE(load.admits_work(noon + 1s, 0ms));
  tickets.pop_back();
  CHECK(load.admits_work(noon + 1s, 0ms));
}

}  // namespace hexmarch::server
