#pragma once

#include "api/http/call.hpp"
#include "api/http/event_sockets.hpp"
#include "model/abuse_report.hpp"

// Talk, as schema/talk.yaml describes it. The game is null for the lobby or a clan.
namespace hexmarch::server {

Json write_message(const Message& message, const Game* game, const Viewer& viewer,
                   MessageNumber read_through, Language language);
Json write_ignored(const Ignored& entry);
Json write_abuse_report(const AbuseReportInGame& filed, Language language);

/// For the export of an account.
Json export_message(const Message& message, const Game* game);

/// A MessageEvent.
SharedText write_talk_event(std::string_view what, const Room& room,
                            const std::optional<MessageId>& message = std::nullopt);

/// Tells the lobby, or else its recipients and any onlookers who may read the message.
void announce_message(const EventSockets& sockets, std::string_view what,
                      const MessageWithRecipients& sent);

/// Paragraphs of a user's text, tidied. Faults name the member.
std::string read_paragraphs(const Reader& from, std::size_t most);

/// The same for an optional `about`, which may be empty.
std::string read_about(const Reader& body);

}  // namespace hexmarch::server
