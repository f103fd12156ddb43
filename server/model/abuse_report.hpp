#pragma once

#include "model/message.hpp"

// What users report to the admins.
namespace hexmarch::server {

enum class Judgement : std::uint8_t { dismissed, upheld };
inline constexpr std::array<std::string_view, 2> judgement_names{"dismissed", "upheld"};

/// What an admin decided.
struct Ruling {
  Judgement outcome = Judgement::dismissed;
  std::string note;
  bool removes = false;
  Duration silence{};

  [[nodiscard]] bool has_effect() const { return removes || silence > Duration{}; }
  bool operator==(const Ruling&) const = default;
};

enum class SubjectKind : std::uint8_t { clan, tournament, map };
inline constexpr auto subject_kind_names =
    std::to_array<std::string_view>({"clan", "tournament", "map"});

/// Something that a user made and named.
struct Subject {
  SubjectKind kind = SubjectKind::clan;
  std::string id;
};

struct AbuseReport {
  std::int64_t number = 0;
  std::string id;
  Instant created_at;
  std::string reason;
  std::optional<GameId> game;
  Participant reporter;
  Participant accused;
  std::optional<MessageId> message;
  std::optional<Subject> subject;
  std::optional<std::string> quote;

  std::optional<Ruling> ruling;
  std::optional<User> handled_by;
  Instant handled_at;
  std::optional<Instant>
      silenced_until;  ///< Nothing if the ruling had no silence, or it is lifted.
};

struct AbuseReportInGame {
  AbuseReport report;
  GameRef game;  ///< Null if it is about no game.
};

struct AbuseReportFilter {
  std::optional<bool> open;
  std::optional<UserId> reporter;
  std::optional<Instant> silenced_at;  ///< Only those whose silence holds then.
  std::optional<std::int64_t> before;
  int limit = 0;
};

}  // namespace hexmarch::server
