#pragma once

#include "model/message.hpp"
#include "store/store.hpp"

// Who may say what, and who hears it. A null game is the lobby.
namespace hexmarch::server {

/// The game as this transaction sees it, so that no seat changes hands meanwhile.
GameRef load_game_if_any(Db& db, const std::optional<GameId>& id);

/// Refuses an onlooker while a game with fog is under way.
Viewer require_viewer(const Game* game, const User* user);

/// The same in any room. Refuses one who is not a member of a clan's.
Viewer require_viewer(Db& db, const Room& room, const Game* game, const User* user);

/// Refuses one whom an admin has silenced there. A null game also covers naming things in public.
void require_not_silenced(Db& db, const Game* game, const User& sender, Instant now);

/// Whether the account no longer holds the seat that it had then.
bool has_left(const Game& game, const Participant& party);

/// Whether those with no seat may read what is said to all.
bool is_open_to_onlookers(const Game& game);

/// An anonymous game keeps its own silences: one shared with elsewhere would show whose seat it is.
std::optional<GameNumber> scope_of_silence(const Game* game);

/// Refuses what the game's terms, its state or an admin's ruling forbid.
Message say(Db& db, const Room& room, const Game* game, const User& sender, const MessageId& id,
            const MessageContent& words, Instant now);

/// The signals that the map shows: each seat's last three, of this turn and the one before.
std::vector<Message> list_signals_on_map(Db& db, const Game& game, const Viewer& viewer);

/// Refuses a seat that is empty, or the user's own.
const Player& require_other_player(const Game& game, const User& user, Seat seat);

/// By id or by name. Refuses the user's own account.
User require_other_account(Db& db, const User& user, const std::string& id_or_name);

}  // namespace hexmarch::server
