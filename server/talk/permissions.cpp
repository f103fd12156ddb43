#include "talk/permissions.hpp"

#include "base/refusal.hpp"
#include "game/guards.hpp"
#include "store/clans.hpp"
#include "store/games.hpp"
#include "store/talk.hpp"
#include "store/users.hpp"

namespace hexmarch::server {
namespace {

constexpr int signals_per_seat = 3;

/// An anonymous game shuffles its seats at the start.
void require_settled_seats(const Game& game) {
  if (game.status != Status::open || !game.hides_names()) return;
  throw Refusal(HttpStatus::conflict, "not_started", Text("server.talk.notStarted"));
}

void require_may_speak(const Game& game, const User& sender, bool signals) {
  const Talk talk = game.setup->terms.talk;
  if (talk == Talk::none)
    throw Refusal(HttpStatus::forbidden, "no_talk", Text("server.talk.noTalk"));
  if (talk == Talk::signals && !signals) {
    throw Refusal(HttpStatus::forbidden, "signals_only", Text("server.talk.signalsOnly"));
  }
  require_settled_seats(game);
  if (!signals) return;
  require_under_way(game);
  require_active_seat(game, sender);
}

std::vector<Seat> list_teammates(const Game& game, Seat seat) {
  std::vector<Seat> mates = game.side_of(seat);
  std::erase(mates, seat);
  if (!mates.empty()) return mates;
  throw Refusal(HttpStatus::conflict, "no_team", Text("server.talk.noTeam"));
}

std::vector<Seat> check_addressees(const Game& game, const User& sender, std::vector<Seat> seats) {
  std::ranges::sort(seats);
  seats.erase(std::unique(seats.begin(), seats.end()), seats.end());
  if (seats.size() > 1) std::erase(seats, game.seat_of(sender));
  for (const Seat seat : seats) require_other_player(game, sender, seat);
  return seats;
}

/// The seats of the other people in a private message. Refuses if one of them has left.
std::vector<Seat> seats_to_reply_to(Db& db, const Game& game, const User& sender,
                                    const MessageId& id) {
  const std::optional<Message> earlier = store::find_message(db, id);
  if (!earlier || earlier->game != game.setup->id ||
      !store::may_read(db, require_viewer(&game, &sender), earlier->number)) {
    throw Refusal(HttpStatus::unusable, "no_such_message", Text("server.talk.noSuchMessage"));
  }
  std::vector<Participant> people = earlier->addressees;
  people.push_back({earlier->sender, earlier->seat});
  std::vector<Seat> seats;
  for (const Participant& party : people) {
    if (has_left(game, party)) {
      throw Refusal(HttpStatus::conflict, "player_left",
                    Text("server.talk.playerLeft", {{"seat", party.seat}}));
    }
    seats.push_back(party.seat);
  }
  return seats;
}

/// The seat and the turn are the server's word, never the sender's.
void stamp_message(Db& db, Message& message, const Game& game) {
  message.game = game.setup->id;
  message.seat = require_seat(game, message.sender);
  message.turn = game.turn;
  require_may_speak(game, message.sender, message.signal.has_value());
  if (message.reply_to) message.to = seats_to_reply_to(db, game, message.sender, *message.reply_to);
  message.to = message.audience == Audience::team
                   ? list_teammates(game, message.seat)
                   : check_addressees(game, message.sender, message.to);
  for (const Seat seat : message.to) message.addressees.push_back({game.find(seat)->account, seat});
}

}  // namespace

GameRef load_game_if_any(Db& db, const std::optional<GameId>& id) {
  if (!id) return nullptr;
  auto game = store::find_game(db, *id);
  if (!game) refuse_unknown_game();
  return std::make_shared<const Game>(std::move(*game));
}

bool has_left(const Game& game, const Participant& party) {
  return party.account && game.seat_of(*party.account) != party.seat;
}

bool is_open_to_onlookers(const Game& game) { return !game.has_fog() || !game.is_under_way(); }

std::optional<GameNumber> scope_of_silence(const Game* game) {
  return game != nullptr && game->hides_names() ? std::optional(game->setup->number) : std::nullopt;
}

Viewer require_viewer(const Game* game, const User* user) {
  Viewer viewer;
  if (user != nullptr) viewer.user = user->id;
  if (game == nullptr) return viewer;
  viewer.game = game->setup->number;
  viewer.seated = user != nullptr && game->seat_of(*user) != nobody;
  if (viewer.seated || is_open_to_onlookers(*game)) return viewer;
  throw Refusal(HttpStatus::forbidden, "under_fog", Text("server.talk.underFog"));
}

Viewer require_viewer(Db& db, const Room& room, const Game* game, const User* user) {
  Viewer viewer = require_viewer(game, user);
  if (!room.clan) return viewer;
  viewer.clan = store::require_clan(db, *room.clan).id;
  const auto member = user != nullptr ? store::find_membership(db, user->id) : std::nullopt;
  if (member && member->clan == viewer.clan) return viewer;
  throw Refusal(HttpStatus::forbidden, "not_a_member", Text("server.clans.membersOnly"));
}

void require_not_silenced(Db& db, const Game* game, const User& sender, Instant now) {
  const auto until = store::find_silence(db, sender.id, scope_of_silence(game));
  if (until <= now) return;
  const auto hours = std::chrono::ceil<std::chrono::hours>(*until - now).count();
  throw Refusal(HttpStatus::forbidden, "silenced",
                Text("server.talk.silenced", {{"hours", hours}}));
}

Message say(Db& db, const Room& room, const Game* game, const User& sender, const MessageId& id,
            const MessageContent& words, Instant now) {
  Message message{words};
  message.id = id;
  message.sender = sender;
  message.sent_at = now;
  if (game == nullptr) {
    message.clan = require_viewer(db, room, game, &sender).clan;
    store::drop_old_lobby_messages(db, now);
  } else {
    stamp_message(db, message, *game);
  }
  require_not_silenced(db, game, sender, now);
  message.number = store::add_message(db, game, message);
  return message;
}

std::vector<Message> list_signals_on_map(Db& db, const Game& game, const Viewer& viewer) {
  if (!game.is_under_way()) return {};
  return store::list_signals(db, viewer, Turn{game.turn.number - 1}, game.turn, signals_per_seat);
}

const Player& require_other_player(const Game& game, const User& user, Seat seat) {
  require_settled_seats(game);
  const Player* const player = game.find(seat);

  if (player == nullptr)
    throw Refusal(HttpStatus::unusable, "no_such_player",
                  Text("server.talk.noSuchPlayer", {{"seat", seat}}));
  if (player->is(user))
    throw Refusal(HttpStatus::unusable, "oneself", Text("server.talk.ownSeat", {{"seat", seat}}));
  return *player;
}

User require_other_account(Db& db, const User& user, const std::string& id_or_name) {
  const auto other = store::find_user_by_id_or_name(db, id_or_name);
  if (!other) throw Refusal(HttpStatus::unusable, "no_such_user", Text("server.talk.noSuchUser"));
  if (other->id == user.id)
    throw Refusal(HttpStatus::unusable, "oneself", Text("server.talk.ownAccount"));
  return *other;
}

}  // namespace hexmarch::server
