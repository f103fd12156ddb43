#include "model/terms_json.hpp"

#include <fmt/format.h>

#include "model/ledger.hpp"

namespace hexmarch::server {
namespace {

constexpr auto day_names =
    std::to_array<std::string_view>({"sun", "mon", "tue", "wed", "thu", "fri", "sat"});

TimeOfDay read_time_of_day(const Reader& from) {
  const std::string& text = from.text();
  const auto digits = [&](std::size_t at, int below) {
    const int tens = text[at] - '0';
    const int ones = text[at + 1] - '0';
    const int number = (tens * 10) + ones;
    return tens >= 0 && ones >= 0 && ones <= 9 && number < below ? number : -1;
  };
  if (text.size() != 5 || text[2] != ':' || digits(0, 24) < 0 || digits(3, 60) < 0) {
    from.fail(Text("server.games.badTimeOfDay"));
  }
  return std::chrono::hours(digits(0, 24)) + TimeOfDay(digits(3, 60));
}

std::string write_time_of_day(TimeOfDay time) {
  return fmt::format("{:02}:{:02}", time.count() / 60, time.count() % 60);
}

Quiet read_quiet(const Reader& from) {
  using namespace std::chrono_literals;
  from.allow_only({"zone", "from", "to", "days"});
  Quiet quiet{.zone = from["zone"].text()};
  if (const auto days = from.find("days")) {
    for (const Reader& day : days->items(day_names.size())) quiet.days.set(day.choice(day_names));
    if (quiet.days.all()) days->fail(Text("server.games.allDaysQuiet"));
  }
  if (quiet.days.none() || from.find("from") || from.find("to")) {
    quiet.from = read_time_of_day(from["from"]);
    quiet.to = read_time_of_day(from["to"]);
    if ((quiet.from - quiet.to + 24h) % 24h < 2h)
      from["to"].fail(Text("server.games.tooManyQuietHours"));
  }
  return quiet;
}

Json write_quiet(const Quiet& quiet) {
  Json json{{"zone", quiet.zone}};
  if (quiet.from != quiet.to) {
    json["from"] = write_time_of_day(quiet.from);
    json["to"] = write_time_of_day(quiet.to);
  }
  for (std::size_t day = 0; day < day_names.size(); ++day) {
    if (quiet.days[day]) json["days"].push_back(day_names.at(day));
  }
  return json;
}

Daily read_daily(const Reader& from) {
  from.allow_only({"zone", "at"});
  return {from["zone"].text(), read_time_of_day(from["at"])};
}

Json write_daily(const Daily& daily) {
  return {{"zone", daily.zone}, {"at", write_time_of_day(daily.at)}};
}

}  // namespace

Instant read_time(const Reader& from) {
  const auto time = parse_time(from.text());
  if (!time) from.fail(Text("server.input.badTime"));
  return *time;
}

Terms read_terms(const Reader& from) {
  Terms terms{.is_private = from.flag("private"),
              .anonymous = from.flag("anonymous"),
              .roll_call = from.flag("roll_call")};
  if (const auto talk = from.find("talk")) terms.talk = static_cast<Talk>(talk->choice(talk_names));
  if (const auto rated = from.find("rated")) terms.rated = rated->boolean();
  if (const auto least = from.find("min_reliability"))
    terms.min_reliability = least->integer(0, 100);
  if (const auto early = from.find("early")) terms.early = early->boolean();
  if (const auto suggest = from.find("suggest")) terms.suggest = suggest->boolean();
  if (const auto quiet = from.find("quiet")) terms.quiet = read_quiet(*quiet);
  if (const auto daily = from.find("daily")) terms.daily = read_daily(*daily);
  if (const auto start = from.find("starts_at")) terms.starts_at = read_time(*start);
  if (const auto stakes = from.find("stakes")) {
    stakes->allow_only({"least"});
    const auto least = stakes->find("least");
    terms.least_stake = least ? least->integer(1, max_gold) : 1;
  }
  return terms;
}

Json write_terms(const Terms& terms) {
  Json json{{"private", terms.is_private},
            {"anonymous", terms.anonymous},
            {"talk", talk_names.at(static_cast<std::size_t>(terms.talk))},
            {"rated", terms.rated ? Json(*terms.rated) : Json()},
            {"min_reliability", terms.min_reliability},
            {"early", terms.early},
            {"quiet", terms.quiet ? write_quiet(*terms.quiet) : Json()},
            {"daily", terms.daily ? write_daily(*terms.daily) : Json()},
            {"starts_at", terms.starts_at ? Json(format_time(*terms.starts_at)) : Json()},
            {"roll_call", terms.roll_call},
            {"suggest", terms.suggest}};
  if (terms.least_stake) json["stakes"] = {{"least", *terms.least_stake}};
  return json;
}

}  // namespace hexmarch::server
