#include "base/fair_workers.hpp"

#include <boost/asio/io_context.hpp>
#include <ctime>
#include <map>

#include "base/refusal.hpp"
#include "catch.hpp"

namespace hexmarch::server {
namespace {

constexpr Effort large_effort = most_medium_effort + 1;
using Names = std::vector<std::string>;

/// Leases are asked for by a name whose first letter is the account, and held until given back.
class Lessor {
 public:
  void ask(const std::string& name, Effort effort, Purpose purpose = Purpose::request) {
    spawn(io_.get_executor(), take(name, effort, purpose));
    settle();
  }

  void give_back(const std::string& name) {
    held_.erase(name);
    settle();
  }

  /// Uses so much of the processor under a lease.
  void work(const std::string& name, std::chrono::milliseconds time) {
    held_.at(name).metered([&] {
      const std::clock_t end = std::clock() + (time.count() * CLOCKS_PER_SEC / 1000);
      while (std::clock() < end) {
      }
    })();
  }

  void stop() {
    workers_.stop();
    settle();
  }

  [[nodiscard]] Names holders() const {
    Names names;
    for (const auto& [name, lease] : held_) names.push_back(name);
    return names;
  }

  [[nodiscard]] bool is_small(const std::string& name) const { return held_.at(name).is_small(); }

  Names refused;

 private:
  Task<> take(std::string name, Effort effort, Purpose purpose) {
    try {
      Lease lease = co_await workers_.lease(purpose, name.substr(0, 1), effort);
      held_.emplace(name, std::move(lease));
    } catch (const Refusal&) {
      refused.push_back(name);
    }
  }

  void settle() {
    io_.restart();
    io_.poll();
  }

  boost::asio::io_context io_;
  FairWorkers workers_{2};
  std::map<std::string, Lease> held_;
};

}  // namespace

TEST_CASE("One account's large jobs leave room for another's, and for every other kind") {
  Lessor lessor;
  for (const char* name : {"a1", "a2", "b1", "c1"}) lessor.ask(name, large_effort);
  CHECK(lessor.holders() == Names{"a1", "b1"});

  lessor.ask("d small", 0);
  lessor.ask("d medium", most_medium_effort);
  lessor.ask("d turn", large_effort, Purpose::turn);
  CHECK(lessor.holders() == Names{"a1", "b1", "d medium", "d small", "d turn"});

  lessor.stop();
  CHECK(lessor.refused == Names{"a2", "c1"});
}

TEST_CASE("The account that has used least goes first") {
  Lessor lessor;
  for (const char* name : {"a1", "b1", "a2", "c1"}) lessor.ask(name, large_effort);
  lessor.work("a1", std::chrono::milliseconds(100));
  lessor.give_back("a1");
  CHECK(lessor.holders() == Names{"b1", "c1"});
  lessor.give_back("b1");
  CHECK(lessor.holders() == Names{"a2", "c1"});
}

TEST_CASE("Small jobs that turn out costly stop counting as small") {
  Lessor lessor;
  lessor.ask("a1", 0);
  CHECK(lessor.is_small("a1"));
  lessor.work("a1", std::chrono::milliseconds(400));
  lessor.give_back("a1");
  lessor.ask("a2", 0);
  lessor.ask("b1", 0);
  CHECK_FALSE(lessor.is_small("a2"));
  CHECK(lessor.is_small("b1"));
}

}  // namespace hexmarch::server
