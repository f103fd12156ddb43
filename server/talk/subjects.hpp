#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/abuse_report.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

// Reports about clans, tournaments and library maps.

/// What the rest of the server must show anew, once words have been removed.
struct Reworded {
  std::map<GameId, std::string> titles;
  std::vector<UserId> retagged;
};

/// Accuses its first leader, its organiser or its author, and quotes its words.
void accuse_subject(Db& db, AbuseReport& report, const Subject& subject);

/// Gives a clan or a tournament a plain name and no description, or takes a map down.
Reworded remove_words_of(Db& db, const Subject& subject);

}  // namespace hexmarch::server
