#pragma once

#include "store/store.hpp"
#include "talk/complaint.hpp"

namespace hexmarch::server {

/// Each says what a complaint by its reporter is about, or refuses.
void accuse_message(Db& db, Complaint& complaint, const MessageId& id);
void accuse_seat(Complaint& complaint, const Game& game, Seat seat);

/// Carries out a ruling, and returns the complaint as handled. The same ruling may be sent again.
Complaint rule_on(Db& db, const std::string& id, const User& admin, const Ruling& ruling,
                  Instant now);

/// Ends the silence that a complaint's ruling imposed, if that still holds.
void lift_silence(Db& db, const std::string& id, const User& admin, Instant now);

}  // namespace hexmarch::server
