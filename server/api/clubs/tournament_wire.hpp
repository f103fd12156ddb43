#pragma once

#include "api/http/call.hpp"
#include "clubs/tournaments.hpp"

namespace hexmarch::server {

// Tournaments, as schema/tournaments.yaml describes them.

Tournament read_new_tournament(const Reader& body, const User& organiser, Instant now);

Json write_tournament(const Tournament& tournament);

/// Only for its own account, since the set-up is secret.
Json write_own_entry(const Entry& entry);

/// For a worker. It has the tables of one round, or a knockout's whole bracket.
Json write_tournament_page(const TournamentState& state, int round, const User* viewer,
                           Language language);

std::string write_standings_csv(const TournamentState& state);

}  // namespace hexmarch::server
