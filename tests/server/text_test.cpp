#include "base/text.hpp"

#include "base/compress.hpp"
#include "catch.hpp"

using namespace hexmarch::server;
using namespace std::string_literals;

TEST_CASE("Text files read the same in every encoding that editors use") {
  CHECK(decode_text("{é}") == "{é}");
  CHECK(decode_text("\xEF\xBB\xBF{é}") == "{é}");
  CHECK(decode_text("\xFF\xFE{\0\xE9\0}\0"s) == "{é}");
  CHECK(decode_text("\xFE\xFF\0{\0\xE9\0}"s) == "{é}");
  CHECK(decode_text("{\0}\0"s) == "{\0}\0"s);
}

TEST_CASE("A typed line is trimmed and composed") {
  CHECK(tidy_line("  Zoe\u0308 \u00A0 Li ", 6) == "Zoë Li");
  CHECK_THROWS_WITH(tidy_line("Zoë Lin", 6), mentions("at most 6"));
  CHECK_THROWS_WITH(tidy_line(" \u200B ", 6), mentions("empty"));
  CHECK_THROWS_WITH(tidy_line("a\nb", 6), mentions("one line"));
  CHECK_THROWS_WITH(tidy_line("a\xE2\x80\xAE"
                              "b\xE2\x80\xAC",
                              6),
                    mentions("control"));
  CHECK(tidy_line("\xE2\x80\x8E"
                  "a\xE2\x80\x8F",
                  6) == "a");
  CHECK_THROWS_WITH(tidy_line("\u2800", 6), mentions("empty"));
}

TEST_CASE("A run of combining marks has a limit, which invisible letters do not reset") {
  const auto piled = [](const std::string& mark, int count) {
    std::string text = "a";
    while (count-- > 0) text += mark;
    return text;
  };
  CHECK_NOTHROW(tidy_line(piled("\u0316", 64), 100));
  CHECK_THROWS_WITH(tidy_line(piled("\u0316", 65), 100), mentions("combining marks"));
  CHECK_THROWS_WITH(fold_case(piled("\u0316\u200B", 40)), mentions("combining marks"));
  CHECK_THROWS_WITH(tidy_line(piled("\u0316", 500'000), 60), mentions("at most 60"));
}

TEST_CASE("A name is replaced where it stands as a word") {
  CHECK(replace_word("Ann's game: Ann v Anna, JoAnn", "Ann", "X") == "X's game: X v Anna, JoAnn");
  CHECK(replace_word("太郎の対局", "太郎", "X") == "Xの対局");
  CHECK(replace_word("Ann", "Ann", "Ann Ann") == "Ann Ann");
}

TEST_CASE("Case is folded beyond ASCII") {
  CHECK(fold_case("STRASSE") == fold_case("Straße"));
  CHECK(fold_case("ÉMILE") == fold_case("e\u0301mile"));
  CHECK(fold_case("Emile") != fold_case("Émile"));
}

TEST_CASE("Compressed data expands up to its cap and no further") {
  const std::string bytes(100'000, 'x');
  CHECK(inflate_bytes(deflate_bytes(bytes), 100'000) == bytes);
  CHECK(inflate_bytes(gzip_bytes(bytes), 100'000) == bytes);
  CHECK_THROWS_WITH(inflate_bytes(gzip_bytes(bytes), 99'999), mentions("more than 99999"));
  CHECK_THROWS_WITH(inflate_bytes(gzip_bytes(bytes).substr(0, 40), 100'000), mentions("cut short"));
}
