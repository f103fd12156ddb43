#include "api/http/event_sockets.hpp"
#include "api/http/limits.hpp"
#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "api/talk/talk_wire.hpp"
#include "base/crypto.hpp"
#include "clubs/clans.hpp"
#include "hexmarch/json/map.hpp"
#include "notify/notifier.hpp"
#include "talk/moderation.hpp"
#include "talk/permissions.hpp"
#include "talk/rulings.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_silence_hours = 24 * 365;
constexpr std::size_t max_report_text = 1000;

Offender read_offender(const Reader& body, const Text& choices) {
  Offender offender;
  if (const auto message = body.find("message")) offender.message = message->text();
  if (const auto user = body.find("user")) offender.user = read_line(*user, 100);
  if (body.find("game") || body.find("seat")) {
    offender.game = body["game"].text();
    offender.seat = read_seat(body["seat"]);
  }
  if (const auto subject = body.find("subject")) {
    subject->allow_only({"kind", "id"});
    offender.subject = {static_cast<SubjectKind>((*subject)["kind"].choice(subject_kind_names)),
                        (*subject)["id"].text()};
  }
  const std::array given{offender.message.has_value(), offender.user.has_value(),
                         offender.game.has_value(), offender.subject.has_value()};
  if (std::ranges::count(given, true) != 1) throw InvalidInput(choices);
  return offender;
}

Task<Reply> get_ignored(Call call, Moderation& moderation) {
  const User& user = call.user();
  const auto entries = co_await moderation.ignored_by(user.id);
  const Json reply{{"ignored", write_each(entries, write_ignored)}};
  co_return json_reply(reply);
}

Task<Reply> post_ignored(Call call, EventSockets& sockets, Moderation& moderation) {
  const User& user = call.user();
  const Body body(call, {"user", "block", "game", "seat"});
  const Offender offender = read_offender(body, Text("server.talk.chooseWhomToIgnore"));
  const bool blocks = body.flag("block");
  if (blocks && offender.game) body["block"].fail(Text("server.talk.blockNeedsUser"));

  const Ignored entry = co_await moderation.ignore(user, offender, blocks);
  sockets.tell_user(user.id, write_talk_event("ignored", {}));
  co_return json_reply(write_ignored(entry));
}

Task<Reply> delete_ignored(Call call, EventSockets& sockets, Moderation& moderation) {
  const User& user = call.user();
  co_await moderation.stop_ignoring(user.id, call.path("id"));
  sockets.tell_user(user.id, write_talk_event("ignored", {}));
  co_return no_content();
}

Task<Reply> post_abuse_report(Call call, Limits& limits, Moderation& moderation) {
  const User& user = call.user();
  const Body body(call, {"reason", "message", "user", "game", "seat", "subject"});
  const Offender offender = read_offender(body, Text("server.talk.chooseWhomToReport"));
  const std::string reason = read_paragraphs(body["reason"], max_report_text);
  limits.spend(Rate::messages, user.id);
  const auto request_key = call.request_key(body.json().dump());

  const std::string id = co_await moderation.report(user, offender, reason, request_key);
  const Json reply{{"id", id}};
  co_return json_reply(reply, 201);
}

Task<Reply> get_abuse_reports(Call call, const Clock& clock, Moderation& moderation) {
  call.require_admin();
  call.allow_query({"status", "cursor", "limit"});
  AbuseReportFilter filter{.before = numbered_cursor_of(call), .limit = fetch_limit_of(call, 100)};
  if (const auto status = call.query("status")) {
    filter.open = status == "open";
    if (status == "silenced") {
      filter.silenced_at = clock.now();
    } else if (!*filter.open && status != "handled") {
      throw InvalidJson("status", Text("server.talk.unknownReportStatus"));
    }
  }
  AbuseReportPage found = co_await moderation.list_reports(filter);
  const auto cursor_of = [](const AbuseReportInGame& one) {
    return std::to_string(one.report.number);
  };
  Json page = write_page("reports", std::move(found.reports), filter.limit,
                         in_language(call.language(), write_abuse_report), cursor_of);
  page["open"] = found.open;
  co_return json_reply(page);
}

Ruling read_ruling(const Json& json) {
  const Reader body(json);
  body.allow_only({"outcome", "note", "remove", "silence_hours"});
  Ruling ruling{.outcome = static_cast<Judgement>(body["outcome"].choice(judgement_names)),
                .removes = body.flag("remove")};
  if (const auto note = body.find("note"); note && !note->text().empty()) {
    ruling.note = read_paragraphs(*note, max_report_text);
  }
  if (const auto hours = body.find("silence_hours")) {
    ruling.silence = std::chrono::hours(hours->integer(0, max_silence_hours));
  }
  if (ruling.outcome == Judgement::dismissed && ruling.has_effect()) {
    body["outcome"].fail(Text("server.talk.dismissedWithEffect"));
  }
  return ruling;
}

Task<Reply> put_ruling(Call call, EventSockets& sockets, Moderation& moderation, Games& games,
                       Clans& clans) {
  call.require_admin();
  const Ruling ruling = read_ruling(call.body());
  const HandledReport handled = co_await moderation.rule(call.user(), call.path("id"), ruling);
  co_await games.refresh_titles(handled.reworded.titles);
  co_await clans.refresh_tags(handled.reworded.retagged);
  if (handled.removed) announce_message(sockets, "removed", *handled.removed);
  if (handled.game && ruling.has_effect())
    sockets.announce(*handled.game, {GameEvent::Kind::announcement, {}});
  co_return json_reply(write_abuse_report(handled, call.language()));
}

Task<Reply> delete_silence(Call call, Moderation& moderation) {
  call.require_admin();
  co_await moderation.end_silence(call.user(), call.path("id"));
  co_return no_content();
}

}  // namespace

Routes moderation_routes() {
  return {
      {"GET", "/me/ignored", get_ignored},
      {"POST", "/me/ignored", post_ignored},
      {"DELETE", "/me/ignored/{id}", delete_ignored},
      {"POST", "/reports", post_abuse_report},
      {"GET", "/admin/reports", get_abuse_reports, small_body, Priority::admin},
      {"PUT", "/admin/reports/{id}", put_ruling, small_body, Priority::admin},
      {"DELETE", "/admin/reports/{id}/silence", delete_silence, small_body, Priority::admin},
  };
}

}  // namespace hexmarch::server
