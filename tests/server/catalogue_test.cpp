#include "base/catalogue.hpp"

#include "catch.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch::server {

TEST_CASE("ICU can format every message of the server's, in every language") {
  REQUIRE(all_languages().size() == 6);
  for (const Language language : all_languages()) {
    CAPTURE(language.tag());
    const auto texts = format_texts_under("server.", language);
    CHECK(texts.size() > 1000);
    for (const auto& [key, text] : texts) {
      if (text.empty()) FAIL(key);
    }
  }
}

TEST_CASE("Accept-Language is read by its weights and regions, and nonsense means English") {
  const auto [header, tag] =
      GENERATE(table<std::string, std::string>({{"de-AT,de;q=0.9,en;q=0.8", "de"},
                                                {"en;q=0.5, ja", "ja"},
                                                {"pt-PT", "pt"},
                                                {"es-419", "es"},
                                                {"FR-ca", "fr"},
                                                {"sv, fr;q=0.3", "fr"},
                                                {"de;q=0, en", "en"},
                                                {"sv", "en"},
                                                {"*", "en"},
                                                {"", "en"},
                                                {";;q=,\xFF", "en"},
                                                {"de," + std::string(300, 'x'), "en"}}));
  CAPTURE(header);
  CHECK(language_accepted(header).tag() == tag);
}

TEST_CASE("Numbers and days are written as each language writes them") {
  const Language german = language_tagged("de").value();
  CHECK_THAT(format_text(Text("server.http.tooOften", {{"seconds", 1200}}), german),
             Catch::Contains("1.200 Sekunden"));
  const Instant day = parse_time("2030-03-01T23:30:00Z").value();
  CHECK(format_day(day, english) == "1 Mar");
  CHECK(format_day(day, german) == "1. März");
  CHECK(format_day(day, language_tagged("ja").value()) == "3月1日");
}

TEST_CASE("A message has its plurals and inner messages, and what users typed stays as it is") {
  const auto wait = [](int seconds) {
    return format_text(Text("server.http.tooOften", {{"seconds", seconds}}), english);
  };
  CHECK(wait(1) == "That was too often. Try again in 1 second.");
  CHECK(wait(1200) == "That was too often. Try again in 1,200 seconds.");
  CHECK(format_text(Text("server.games.noSuchTurn", {{"turn", Turn{1200}}}), english) ==
        "The game has not reached turn 1200.");

  const Text inner("server.accounts.unknownName", {{"name", "l'{name} # <b>Süd</b>"}});
  CHECK(format_text(Text("server.input.inMember", {{"member", "to"}, {"cause", inner}}), english) ==
        "to: nobody is called l'{name} # <b>Süd</b>");
}

}  // namespace hexmarch::server
