#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/change.hpp"
#include "model/notice.hpp"

// Who is told what, and in which words.
namespace hexmarch::server {

/// All that one player could be told of one event. Each channel takes the parts that it wants.
struct NoticeContent {
  struct Part {
    NoticeKind kind;
    Text headline;
    Text sentence;
  };

  const User* user = nullptr;
  const Player* reader = nullptr;  ///< Its seat. Null for an outcome, which needs none.
  std::vector<Part> parts;
  bool is_for_invitee = false;
  std::string subject;  ///< Keeps apart what several people did about a challenge or a truce.
};

std::vector<NoticeContent> contents_of_change(const Game& before, const Change& change);
std::vector<NoticeContent> contents_of_reminders(const Game& game, Instant now);
std::vector<NoticeContent> contents_of_message(const Game& game, Seat from,
                                               const std::vector<Seat>& to, std::string_view text);

/// One notice of all the parts that are `wanted`; nothing if none is.
std::optional<Notice> compose_notice(const Game& game, const NoticeContent& content,
                                     NoticeKinds wanted, Instant now);

}  // namespace hexmarch::server
