#pragma once

#include "model/abuse_report.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

/// Each says what a report by its reporter is about, or refuses.
void accuse_message(Db& db, AbuseReport& report, const MessageId& id);
void accuse_seat(AbuseReport& report, const Game& game, Seat seat);

/// Carries out a ruling, and returns the report as handled. The same ruling may be sent again.
AbuseReport rule_on(Db& db, const std::string& id, const User& admin, const Ruling& ruling,
                    Instant now);

/// Ends the silence that a report's ruling imposed, if that still holds.
void lift_silence(Db& db, const std::string& id, const User& admin, Instant now);

}  // namespace hexmarch::server
