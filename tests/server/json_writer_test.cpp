#include "api/http/json_writer.hpp"

#include "catch.hpp"
#include "hexmarch/json/report.hpp"

namespace hexmarch::server {

TEST_CASE("A value that is written with no tree reads as the tree would") {
  const Grid grid{Layout::odd_r, 7, 5};
  const auto check = [&](const auto& value) {
    JsonWriter out = JsonWriter::plain();
    out.add_value("a \"name\"", value, grid);
    out.close();
    CHECK(Json::parse(out.text()) == Json{{"a \"name\"", write_value(value, grid)}});
  };
  check(std::vector<Holding>{{Hex{9}, Seat{2}, 3}, {Hex{0}, nobody, 0}});
  check(Result{Ending::draw, {Seat{1}}, {Standing{}}});
  check(std::vector<std::optional<std::int64_t>>{std::nullopt, INT64_MIN, INT64_MAX});
  check(std::vector<std::string>{"", "plain", "a\\b", "two\nlines", "Süd\x7F"});
  check(std::vector<double>{0.1, 60});
}

TEST_CASE("Text is put before a gzip's own, however long either is") {
  const auto length = GENERATE(as<std::size_t>{}, 0, 1, 65'535, 65'536, 200'000);
  const std::string first(length, 'a');
  for (const std::string& rest : {std::string(), std::string(300'000, 'b')})
    CHECK((inflate_bytes(prepend_to_gzip(first, gzip_bytes(rest)), 1U << 20U) == first + rest));
}

}  // namespace hexmarch::server
