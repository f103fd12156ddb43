#include "base/catalogue.hpp"

#include <nlohmann/json.hpp>

#include "catch.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch::server {

TEST_CASE("ICU can format every message of the server's") {
  static const auto catalogue = nlohmann::json::parse(embedded_catalogues()).at(0);
  int count = 0;
  for (auto message = catalogue.begin(); message != catalogue.end(); ++message) {
    if (!message.key().starts_with("server.")) continue;
    CAPTURE(message.key());
    CHECK_FALSE(format_text(Text(message.key())).empty());
    ++count;
  }
  CHECK(count > 400);
}

TEST_CASE("A message has its plurals and inner messages, and what users typed stays as it is") {
  const auto wait = [](int seconds) {
    return format_text(Text("server.http.tooOften", {{"seconds", seconds}}));
  };
  CHECK(wait(1) == "That was too often. Try again in 1 second.");
  CHECK(wait(1200) == "That was too often. Try again in 1,200 seconds.");
  CHECK(format_text(Text("server.games.noSuchTurn", {{"turn", Turn{1200}}})) ==
        "The game has not reached turn 1200.");

  const Text inner("server.accounts.unknownName", {{"name", "l'{name} # <b>Süd</b>"}});
  CHECK(format_text(Text("server.input.inMember", {{"member", "to"}, {"cause", inner}})) ==
        "to: nobody is called l'{name} # <b>Süd</b>");
}

}  // namespace hexmarch::server
