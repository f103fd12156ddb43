#include "api/http/page.hpp"
#include "api/routes.hpp"
#include "api/talk/talk_wire.hpp"
#include "base/crypto.hpp"
#include "hexmarch/json/map.hpp"
#include "notify/notifier.hpp"
#include "store/abuse_reports.hpp"
#include "store/talk.hpp"
#include "store/users.hpp"
#include "talk/moderation.hpp"
#include "talk/talk.hpp"

namespace hexmarch::server {
namespace {

constexpr int max_ignored = 500;
constexpr int max_open_reports = 20;
constexpr int max_silence_hours = 24 * 365;
constexpr std::size_t max_report_text = 1000;

/// Whom a request is about: one of a message, an account, or a seat of a game.
struct Offender {
  std::optional<MessageId> message;
  std::optional<std::string> user;
  std::optional<GameId> game;
  Seat seat;
};

Offender read_offender(const Reader& body, const Text& choices) {
  Offender offender;
  if (const auto message = body.find("message")) offender.message = message->text();
  if (const auto user = body.find("user")) offender.user = read_line(*user, 100);
  if (body.find("game") || body.find("seat")) {
    offender.game = body["game"].text();
    offender.seat = read_seat(body["seat"]);
  }
  const std::array given{offender.message.has_value(), offender.user.has_value(),
                         offender.game.has_value()};
  if (std::ranges::count(given, true) != 1) throw InvalidInput(choices);
  return offender;
}

Task<Reply> get_ignored(Services& services, Call call) {
  const User& user = call.user();
  const auto entries =
      co_await services.store.read([&](Db& db) { return store::list_ignored(db, user.id); });
  const Json reply{{"ignored", write_each(entries, write_ignored)}};
  co_return json_reply(reply);
}

std::string ignore_offender(Db& db, const User& user, const Offender& offender, bool blocks) {
  if (offender.user) {
    const User other = require_other_account(db, user, *offender.user);
    return store::ignore_account(db, random_id(), user.id, other.id, blocks);
  }
  const GameRef game = load_game_if_any(db, offender.game);
  require_other_player(*game, user, offender.seat);
  return store::ignore_seat(db, random_id(), user.id, game->setup->number, offender.seat);
}

Task<Reply> post_ignored(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"user", "block", "game", "seat"});
  const Offender offender = read_offender(body, Text("server.talk.chooseWhomToIgnore"));
  const bool blocks = body.flag("block");
  if (blocks && offender.game) body["block"].fail(Text("server.talk.blockNeedsUser"));

  const Ignored entry = co_await services.store.write([&](Db& db) {
    const std::string id = ignore_offender(db, user, offender, blocks);
    const auto entries = store::list_ignored(db, user.id);
    if (std::ssize(entries) <= max_ignored) return *std::ranges::find(entries, id, &Ignored::id);
    throw Refusal(HttpStatus::conflict, "too_many_ignored", Text("server.talk.tooManyIgnored"));
  });
  services.sockets.tell_user(user.id, write_talk_event("ignored", std::nullopt));
  co_return json_reply(write_ignored(entry));
}

Task<Reply> delete_ignored(Services& services, Call call) {
  const User& user = call.user();
  co_await services.store.write(
      [&](Db& db) { store::stop_ignoring(db, user.id, call.path("id")); });
  services.sockets.tell_user(user.id, write_talk_event("ignored", std::nullopt));
  co_return no_content();
}

void file_abuse_report(Db& db, AbuseReport& report, const Offender& offender) {
  const User& reporter = *report.reporter.account;
  if (store::count_open_abuse_reports(db, reporter.id) >= max_open_reports) {
    throw Refusal(HttpStatus::conflict, "too_many_reports", Text("server.talk.tooManyReports"));
  }
  if (offender.message) accuse_message(db, report, *offender.message);
  if (offender.game) accuse_seat(report, *load_game_if_any(db, offender.game), offender.seat);
  if (offender.user) report.accused.account = require_other_account(db, reporter, *offender.user);
  store::add_abuse_report(db, report);
}

Task<Reply> post_abuse_report(Services& services, Call call) {
  const User& user = call.user();
  const Body body(call, {"reason", "message", "user", "game", "seat"});
  const Offender offender = read_offender(body, Text("server.talk.chooseWhomToReport"));
  AbuseReport report{.id = random_id(),
                     .created_at = services.clock.now(),
                     .reason = read_paragraphs(body["reason"], max_report_text),
                     .reporter = {user, nobody}};
  services.limits.spend(Rate::messages, user.id);
  const auto request_key = call.request_key(body.json().dump());

  const std::string id = co_await services.store.write([&](Db& db) {
    const auto earlier = store::claim_request_key(db, request_key, report.id, report.created_at);
    if (!earlier) file_abuse_report(db, report, offender);
    return earlier.value_or(report.id);
  });
  const Json reply{{"id", id}};
  co_return json_reply(reply, 201);
}

Task<Reply> get_abuse_reports(Services& services, Call call) {
  call.require_admin();
  call.allow_query({"status", "cursor", "limit"});
  store::AbuseReportFilter filter{.before = numbered_cursor_of(call),
                                  .limit = fetch_limit_of(call, 100)};
  if (const auto status = call.query("status")) {
    filter.open = status == "open";
    if (status == "silenced") {
      filter.silenced_at = services.clock.now();
    } else if (!*filter.open && status != "handled") {
      throw InvalidJson("status", Text("server.talk.unknownReportStatus"));
    }
  }
  co_return co_await services.store.read([&](Db& db) {
    const auto write_one = [&](const AbuseReport& one) {
      return write_abuse_report(one, load_game_if_any(db, one.game).get());
    };
    const auto cursor_of = [](const AbuseReport& one) { return std::to_string(one.number); };
    Json page = write_page("reports", store::list_abuse_reports(db, filter), filter.limit,
                           write_one, cursor_of);
    page["open"] = store::count_open_abuse_reports(db, std::nullopt);
    return json_reply(page);
  });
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

Task<Reply> put_ruling(Services& services, Call call) {
  call.require_admin();
  const Ruling ruling = read_ruling(call.body());
  const Instant now = services.clock.now();
  GameRef game;
  std::optional<Message> removed;
  std::vector<UserId> recipients;
  std::function<void()> tell_pages;
  const AbuseReport report = co_await services.store.write([&](Db& db) {
    AbuseReport handled = rule_on(db, call.path("id"), call.user(), ruling, now);
    game = load_game_if_any(db, handled.game);
    if (ruling.removes) removed = store::find_message(db, *handled.message);
    if (removed) recipients = store::list_recipients(db, removed->number);
    if (removed && game) {
      tell_pages = services.notifier.retract_message(db, game->setup->id, removed->sent_at);
    }
    return handled;
  });
  if (removed) announce_message(services.sockets, "removed", *removed, game.get(), recipients);
  if (tell_pages) tell_pages();
  if (game && ruling.has_effect())
    services.sockets.announce(*game, {GameEvent::Kind::announcement, {}});
  co_return json_reply(write_abuse_report(report, game.get()));
}

Task<Reply> delete_silence(Services& services, Call call) {
  call.require_admin();
  const Instant now = services.clock.now();
  co_await services.store.write(
      [&](Db& db) { lift_silence(db, call.path("id"), call.user(), now); });
  co_return no_content();
}

}  // namespace

Routes moderation_routes() {
  return {
      {"GET", "/me/ignored", get_ignored},
      {"POST", "/me/ignored", post_ignored},
      {"DELETE", "/me/ignored/{id}", delete_ignored},
      {"POST", "/reports", post_abuse_report},
      {"GET", "/admin/reports", get_abuse_reports},
      {"PUT", "/admin/reports/{id}", put_ruling},
      {"DELETE", "/admin/reports/{id}/silence", delete_silence},
  };
}

}  // namespace hexmarch::server
