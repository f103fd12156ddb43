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
  CHECK(decode_text("{\0\xE9\0}\0"s) == "{é}");
}

TEST_CASE("A typed line is trimmed and composed") {
  CHECK(tidy_line("  Zoe\u0308 \u00A0 Li ", 6) == "Zoë Li");
  CHECK_THROWS_WITH(tidy_line("Zoë Lin", 6), mentions("at most 6"));
  CHECK_THROWS_WITH(tidy_line(" \u200B ", 6), mentions("empty"));
  CHECK_THROWS_WITH(tidy_line("a\nb", 6), mentions("one line"));
  CHECK_THROWS_WITH(tidy_line("a\xE2\x80\x8F", 6), mentions("control"));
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
