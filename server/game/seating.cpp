#include "game/seating.hpp"

#include <random>

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "game/commands.hpp"
#include "game/ratings.hpp"
#include "game/schedule.hpp"
#include "store/games.hpp"
#include "store/profiles.hpp"
#include "store/sign_ins.hpp"
#include "store/talk.hpp"

namespace hexmarch::server {
namespace {

void call_off_roll_call(Game& game) {
  game.roll_call_ends.reset();
  for (Player& player : game.players) player.present = false;
}

/// Takes the seats of all who fit `is_gone`, and tells each why.
template <class IsGone>
void empty_seats(Change& change, IsGone is_gone, AccountEvent::Kind why) {
  for (const Player& player : change.game.players) {
    if (is_gone(player)) change.tell(*player.account, why);
  }
  std::erase_if(change.game.players, is_gone);
  reconsider_rating(change.game);
}

}  // namespace

Player& seat_player(Game& game, Seat seat, std::optional<User> account) {
  const auto place = std::ranges::upper_bound(game.players, seat, {}, &Player::seat);
  game.players.insert(place, {.seat = seat, .account = std::move(account)});
  reconsider_rating(game);
  return game.at(seat);
}

Seat first_free_seat(const Game& game) {
  Seat seat{1};
  while (game.find(seat) != nullptr) ++seat.number;
  return seat;
}

void require_party_unseated(const Game& game, const User& user) {
  std::vector<UserId> parties;
  for (const Player& player : game.players) {
    if (player.account) parties.push_back(player.account->party());
  }
  for (const FormerPlayer& former : game.former) parties.push_back(former.party);
  const auto own = std::ranges::count(parties, user.party());
  if (own == 0 || (own == std::ssize(parties) && game.setup->creator.party() == user.party()))
    return;
  throw Refusal(HttpStatus::forbidden, "one_party", Text("server.games.oneParty"));
}

void require_may_join(Db& db, const Game& game, const User& user, std::optional<int> quota) {
  const Setup& setup = *game.setup;
  if (store::was_removed(db, setup.number, user)) {
    throw Refusal(HttpStatus::forbidden, "not_welcome", Text("server.games.removedBefore"));
  }
  if (store::has_blocked(db, setup.creator.id, user.id)) {
    throw Refusal(HttpStatus::forbidden, "not_welcome", Text("server.games.blockedByCreator"));
  }
  const int least = user.id == setup.creator.id ? 0 : setup.terms.min_reliability;
  if (const int score = least > 0 ? store::reliability_of(db, user.id) : 0; score < least) {
    throw Refusal(HttpStatus::forbidden, "not_reliable",
                  Text("server.games.notReliable", {{"least", least}, {"score", score}}));
  }
  if (quota && store::count_seats_in_play(db, user.id) > *quota) {
    throw Refusal(HttpStatus::conflict, "too_many_games",
                  Text("server.games.tooManySeats", {{"quota", *quota}}));
  }
}

bool join(Change& change, const User& user, std::optional<int> quota) {
  Game& game = change.game;
  if (const Seat seat = game.seat_of(user); seat != nobody) {
    if (!game.at(seat).invited) return false;
    require_not_started(game);
    game.at(seat).invited = false;
    change.tell(game.setup->creator, AccountEvent::Kind::challenge_accepted, user);
  } else {
    if (game.is_full())
      throw Refusal(HttpStatus::conflict, "game_full", Text("server.games.gameFull"));
    require_not_started(game);
    require_party_unseated(game, user);
    seat_player(game, first_free_seat(game), user);
  }
  change.writes.emplace_back(
      [&game, user, quota](Db& db) { require_may_join(db, game, user, quota); });
  count_as_present(change, user);
  change.announce(GameEvent::Kind::changed);
  return true;
}

void unseat(Change& change, const User& asker, Seat seat) {
  Game& game = change.game;
  const Player* const player = game.find(seat);
  require_not_started(game);
  if (player == nullptr) return;
  const bool own = player->is(asker);
  if (!own) require_creator(game, asker);

  const auto is_other_guest = [&](const Player& one) {
    return one.seat != seat && one.account && !one.is(game.setup->creator);
  };
  if (own && player->invited) {
    change.tell(game.setup->creator, AccountEvent::Kind::challenge_declined, asker);
    if (std::ranges::none_of(game.players, is_other_guest))
      return cancel(change, CancelCause::declined);
  }
  if (const auto& removed = player->account; removed && removed->party() != asker.party()) {
    change.tell(*removed, player->invited ? AccountEvent::Kind::challenge_lapsed
                                          : AccountEvent::Kind::seat_emptied);
    if (!player->invited && removed->party() != game.setup->creator.party()) {
      change.writes.emplace_back([number = game.setup->number, user = removed->id](Db& db) {
        store::note_removal(db, number, user);
      });
    }
  }
  if (!own) {
    const bool is_named = player->account && !game.setup->terms.anonymous;
    note_admin_action(change, asker, "unseat",
                      is_named ? Text("server.announcements.removed",
                                      {{"name", player->account->name}, {"seat", seat}})
                               : Text("server.announcements.emptied", {{"seat", seat}}));
  }
  std::erase_if(game.players, [&](const Player& one) { return one.seat == seat; });
  reconsider_rating(game);
  call_off_roll_call(game);
  change.announce(GameEvent::Kind::changed);
}

void fill_with_computers(Change& change) {
  Game& game = change.game;
  empty_seats(
      change, [](const Player& one) { return one.invited; }, AccountEvent::Kind::challenge_lapsed);
  while (!game.is_full()) seat_player(game, first_free_seat(game), std::nullopt);
  change.announce(GameEvent::Kind::changed);
}

void start_now(Change& change, const User& asker) {
  Game& game = change.game;
  require_creator(game, asker);
  if (game.is_under_way()) return;
  require_not_started(game);
  if (game.setup->terms.starts_at > change.now) {
    throw Refusal(HttpStatus::conflict, "starts_later", Text("server.games.startsLater"));
  }
  if (has_all_players(game)) return;
  fill_with_computers(change);
  count_as_present(change, asker);
  note_admin_action(change, asker, "start", Text("server.announcements.started"));
}

bool has_all_players(const Game& game) {
  return game.is_full() && std::ranges::none_of(game.players, &Player::invited);
}

void count_as_present(Change& change, const User& user) {
  Game& game = change.game;
  const Seat seat = game.seat_of(user);
  if (seat == nobody || !has_all_players(game) || game.setup->terms.starts_at > change.now) return;
  game.at(seat).present = game.setup->terms.roll_call;
}

void call_roll(Change& change) {
  std::vector<Seat> called =
      change.game.seats_where([](const Player& one) { return one.must_answer_roll_call(); });
  change.game.roll_call_ends = change.now + roll_call_length;
  change.game.deadline_set_at = change.now;
  change.announce(GameEvent::Kind::roll_call, std::move(called));
  change.announce(GameEvent::Kind::changed);
}

void answer_roll_call(Change& change, const User& user) {
  Game& game = change.game;
  Player& player = game.at(require_seat(game, user));
  if (!player.must_answer_roll_call()) return;
  require_not_started(game);
  if (!game.roll_call_ends) {
    throw Refusal(HttpStatus::conflict, "no_roll_call", Text("server.games.noRollCall"));
  }
  player.present = true;
  change.announce(GameEvent::Kind::changed);
}

void close_roll_call(Change& change) {
  Game& game = change.game;
  empty_seats(
      change, [](const Player& one) { return one.must_answer_roll_call(); },
      AccountEvent::Kind::roll_call_missed);
  game.roll_call_ends.reset();
  // A game with a set time goes ahead with those who came.
  if (!game.setup->terms.starts_at) call_off_roll_call(game);
  change.announce(GameEvent::Kind::changed);
}

void choose_setup(Change& change, const User& user, ByExpansion setup) {
  Player& player = change.game.at(require_seat(change.game, user));
  if (player.setup == setup) return;
  require_not_started(change.game);
  player.setup = std::move(setup);
  change.announce(GameEvent::Kind::changed, {player.seat});
}

void shuffle_accounts(Game& game) {
  std::vector<Player> people;
  std::ranges::copy_if(game.players, std::back_inserter(people), &Player::has_account);
  std::ranges::shuffle(people, std::mt19937_64(random_seed_number()));
  for (Player& player : game.players) {
    if (!player.account) continue;
    const Player& person = people.back();
    player = {.seat = player.seat,
              .account = person.account,
              .setup = person.setup,
              .commander = person.commander,
              .stake = person.stake};
    people.pop_back();
  }
}

void note_address(Change& change, const User& user, const std::string& address) {
  change.writes.emplace_back(
      [&](Db& db) { store::note_address(db, user.id, address, change.now); });
}

}  // namespace hexmarch::server
