#include "api/talk/talk_wire.hpp"

#include "base/catalogue.hpp"
#include "hexmarch/json/map.hpp"
#include "talk/permissions.hpp"
#include "talk/text_checks.hpp"

namespace hexmarch::server {
namespace {

/// The one place where talk names anybody.
Text name_of_speaker(const Participant& party, const Game* game) {
  if (game == nullptr || !game->hides_names())
    return party.account ? untranslated(party.account->name) : Text("server.names.computer");
  const Player* const player = game->find(party.seat);
  if (player == nullptr) return Text("server.names.onlooker");
  if (party.account && has_left(*game, party))
    return Text("server.names.earlierPlayer", {{"seat", party.seat}});
  return game->name_of(*player);
}

Json write_speaker(const Participant& party, const Game* game, Language language) {
  const bool is_known = party.account && (game == nullptr || !game->hides_names());
  Json speaker{{"seat", party.seat == nobody ? Json() : Json(party.seat.number)},
               {"name", format_text(name_of_speaker(party, game), language)},
               {"user", is_known ? Json(party.account->id) : Json()}};
  if (is_known && party.account->tag) speaker["tag"] = *party.account->tag;
  return speaker;
}

/// A speaker, and whether it has since left the game.
Json write_person(const Participant& party, const Game* game, Language language) {
  Json person = write_speaker(party, game, language);
  person["left"] = game != nullptr && has_left(*game, party);
  return person;
}

Json write_signal(const std::optional<Signal>& signal) {
  if (!signal) return {};
  return {{"code", name_in(signal_code_names, signal->code)}, {"hex", write_coord(signal->hex)}};
}

Json write_content(const Message& message, const Game* game, Language language) {
  const auto write_addressee = [&](const Participant& party) {
    return write_person(party, game, language);
  };
  Json json{{"text", message.text},
            {"signal", write_signal(message.signal)},
            {"audience", name_in(audience_names, message.audience)},
            {"to", message.audience == Audience::all ? Json() : write_value(message.to)},
            {"sent_at", format_time(message.sent_at)},
            {"addressees", write_each(message.addressees, write_addressee)},
            {"removed", message.removed}};
  json.update(write_person({message.sender, message.seat}, game, language));
  return json;
}

Json write_subject(const std::optional<Subject>& subject) {
  if (!subject) return {};
  return {{"kind", name_in(subject_kind_names, subject->kind)}, {"id", subject->id}};
}

Json write_ruling(const AbuseReport& report) {
  const auto& ruling = report.ruling;
  if (!ruling) return {};
  return {{"outcome", name_in(judgement_names, ruling->outcome)},
          {"note", ruling->note},
          {"remove", ruling->removes},
          {"silence_hours", std::chrono::floor<std::chrono::hours>(ruling->silence).count()},
          {"silenced_until", write_time(report.silenced_until)},
          {"by", report.handled_by ? Json(report.handled_by->name) : Json()},
          {"at", format_time(report.handled_at)}};
}

}  // namespace

Json write_message(const Message& message, const Game* game, const Viewer& viewer,
                   MessageNumber read_through, Language language) {
  const bool mine = message.sender.id == viewer.user;
  Json json = write_content(message, game, language);
  json["id"] = message.id;
  json["turn"] = message.game ? Json(message.turn.number) : Json();
  json["mine"] = mine;
  json["unread"] = viewer.seated && !mine && !message.removed && message.number > read_through;
  return json;
}

Json write_ignored(const Ignored& entry) {
  const auto& account = entry.account;
  return {
      {"id", entry.id},
      {"block", entry.blocks},
      {"user", account ? Json{{"id", account->id}, {"name", account->name}} : Json()},
      {"game", entry.game ? Json{{"id", *entry.game}, {"name", entry.game_name}} : Json()},
      {"seat", entry.game ? Json(entry.seat.number) : Json()},
  };
}

Json write_abuse_report(const AbuseReportInGame& filed, Language language) {
  const AbuseReport& report = filed.report;
  const Game* const game = filed.game.get();
  return {
      {"id", report.id},
      {"created_at", format_time(report.created_at)},
      {"reason", report.reason},
      {"game",
       game == nullptr ? Json() : Json{{"id", game->setup->id}, {"name", game->setup->name}}},
      {"reporter", write_speaker(report.reporter, game, language)},
      {"accused", write_speaker(report.accused, game, language)},
      {"quote", or_null(report.quote)},
      {"subject", write_subject(report.subject)},
      {"ruling", write_ruling(report)},
  };
}

Json export_message(const Message& message, const Game* game) {
  Json json = write_content(message, game, english);
  json["game"] = or_null(message.game);
  if (message.clan) json["clan"] = *message.clan;
  return json;
}

SharedText write_talk_event(std::string_view what, const Room& room,
                            const std::optional<MessageId>& message) {
  Json event{{"type", "message"}, {"what", what}};
  if (room.game) event["game"] = *room.game;
  if (room.clan) event["clan"] = *room.clan;
  if (message) event["id"] = *message;
  return share(to_text(event));
}

void announce_message(const EventSockets& sockets, std::string_view what,
                      const MessageWithRecipients& sent) {
  const auto& [message, game, players] = sent;
  const SharedText event = write_talk_event(what, {message.game, message.clan}, message.id);
  for (const UserId& player : players) sockets.tell_user(player, event);
  if (message.clan) return;
  if (game == nullptr) {
    sockets.tell_lobby(event);
  } else if (message.audience == Audience::all && is_open_to_onlookers(*game)) {
    sockets.tell_watchers(game->setup->id, event);
  }
}

std::string read_paragraphs(const Reader& from, std::size_t most) {
  return from.blame([&] { return tidy_message(from.text(), most); });
}

std::string read_about(const Reader& body) {
  constexpr std::size_t max_about_length = 1000;
  const auto about = body.find("about");
  if (!about || about->text().find_first_not_of(" \t\r\n") == std::string::npos) return {};
  return read_paragraphs(*about, max_about_length);
}

}  // namespace hexmarch::server
