#include "privacy/personal_data.hpp"

#include "accounts/names.hpp"
#include "base/catalogue.hpp"
#include "game/commands.hpp"
#include "notify/posting.hpp"
#include "store/abuse_reports.hpp"
#include "store/decks.hpp"
#include "store/erasure.hpp"
#include "store/games.hpp"
#include "store/leased_read.hpp"
#include "store/ledger.hpp"
#include "store/lobby.hpp"
#include "store/maps.hpp"
#include "store/notes.hpp"
#include "store/notices.hpp"
#include "store/payouts.hpp"
#include "store/plans.hpp"
#include "store/preferences.hpp"
#include "store/profiles.hpp"
#include "store/purchases.hpp"
#include "store/second_factors.hpp"
#include "store/sign_ins.hpp"
#include "store/talk.hpp"
#include "store/trades.hpp"
#include "store/users.hpp"
#include "talk/permissions.hpp"

namespace hexmarch::server {
namespace {

constexpr int items_in_a_portion = 200;

}  // namespace

Task<AccountSummary> PersonalData::summary_of(const Lease& lease, const User& user) {
  const Instant now = clock_.now();
  co_return co_await read_under(store_, lease, [&](Db& db) {
    AccountSummary summary{
        store::load_profile(db, user),
        store::load_settings(db, user.id),
        store::load_addresses(db, user.id),
        store::list_sign_ins(db, user.id, now),
        store::find_bots_of(db, user.id),
        store::load_programs(db, user.id),
        store::load_channels(db, user.id),
        current_notices(db, user.id, now),
        store::list_left_games(db, user.id),
        store::list_own_maps(db, user.id),
        store::list_ignored(db, user.id),
        store::list_silences(db, user.id),
        store::load_past_ratings(db, user.id, std::numeric_limits<int>::max()),
        store::list_decks(db, user.id),
        load_roster(db, user.id),
        store::list_payouts_since(db, user.id, Instant{}),
        store::list_trades(db, user.id, now, std::numeric_limits<int>::max()),
        store::list_purchases(db, user.id, std::nullopt, std::numeric_limits<int>::max()),
        load_club_data(db, user, now),
        store::load_second_factor_status(db, user.id)};
    for (const AbuseReport& report : store::list_abuse_reports(
             db, {.reporter = user.id, .limit = std::numeric_limits<int>::max()}))
      summary.reports.push_back({report, load_game_if_any(db, report.game)});
    return summary;
  });
}

Task<Portion<PlayedGame>> PersonalData::games_played(const Lease& lease, const User& user,
                                                     PortionCursor cursor) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    GamePage page = store::list_games(
        db, {.viewer = user, .player = user.id, .before = cursor, .limit = items_in_a_portion});
    Portion<PlayedGame> played{.next = page.next};
    for (Game& game : page.games) {
      Notes notes = store::load_notes(db, game.setup->number, game.seat_of(user));
      Plans plans = store::load_plans(db, game.setup->number, user.id).plans;
      played.items.push_back({std::move(game), std::move(notes), std::move(plans)});
    }
    return played;
  });
}

Task<Portion<Game>> PersonalData::games_created(const Lease& lease, const User& user,
                                                PortionCursor cursor) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    GamePage page = store::list_games(
        db, {.viewer = user, .creator = user.id, .before = cursor, .limit = items_in_a_portion});
    return Portion<Game>{std::move(page.games), page.next};
  });
}

Task<Portion<MessageInGame>> PersonalData::messages(const Lease& lease, const User& user,
                                                    Direction direction, PortionCursor cursor) {
  const auto list =
      direction == Direction::sent ? store::list_messages_from : store::list_messages_to;
  co_return co_await read_under(store_, lease, [&](Db& db) {
    Portion<MessageInGame> found;
    GameRef game;
    for (const Message& message : list(db, user.id, cursor.value_or(0), items_in_a_portion)) {
      if (!game || game->setup->id != message.game) game = load_game_if_any(db, message.game);
      found.items.push_back({message, game});
    }
    if (found.items.size() == items_in_a_portion) found.next = found.items.back().message.number;
    return found;
  });
}

Task<Portion<LedgerEntry>> PersonalData::ledger(const Lease& lease, const User& user,
                                                PortionCursor cursor) {
  co_return co_await read_under(store_, lease, [&](Db& db) {
    Portion<LedgerEntry> found{store::list_entries(db, user.id, cursor, items_in_a_portion)};
    if (found.items.size() == items_in_a_portion) found.next = found.items.back().number;
    return found;
  });
}

Task<> PersonalData::erase(const User& user) {
  const std::vector<User> bots = co_await accounts_.bots_of(user.id);
  for (const User& bot : bots) co_await erase_one(bot.id);
  co_await erase_one(user.id);
}

/// Its seats stay in others' games, under a name that is nobody's.
Task<> PersonalData::erase_one(UserId id) {
  std::map<GameId, std::string> titles;
  const std::function erase = [&](Db& db, User& user) {
    const std::string name =
        invent_name(db, format_text(Text("server.names.formerPlayer"), english));
    titles = store::replace_name_of(db, user, name);
    store::erase_data_of(db, user.id);
    user = {.id = user.id,
            .name = name,
            .kind = user.kind,
            .owner = user.owner,
            .deactivated = Deactivation::deleted};
  };
  const User erased = co_await accounts_.change(id, erase);
  co_await games_.refresh_titles(titles);
  co_await games_.refresh_user(erased);
}

}  // namespace hexmarch::server
