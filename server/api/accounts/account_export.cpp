#include "api/accounts/account_export.hpp"

#include "api/accounts/account_wire.hpp"
#include "api/accounts/setting_wire.hpp"
#include "api/maps/map_wire.hpp"
#include "api/notices/notice_wire.hpp"
#include "api/talk/talk_wire.hpp"
#include "store/games.hpp"
#include "store/lobby.hpp"
#include "store/talk.hpp"
#include "talk/talk.hpp"

namespace hexmarch::server {
namespace {

constexpr int items_in_a_step = 200;

Json export_game(Db& db, const Game& game, const User& user) {
  const Player& player = *game.find(game.seat_of(user));
  const Notes notes = store::load_notes(db, game.setup->number, player.seat);
  return {{"id", game.setup->id},
          {"name", game.setup->name},
          {"status", name_in(status_names, game.status)},
          {"seat", player.seat.number},
          {"on_miss", or_null(name_in(on_miss_names, player.on_miss))},
          {"turns_due", player.attendance.turns_due},
          {"turns_missed", player.attendance.turns_missed},
          {"notes", notes.text},
          {"pins", write_value(notes.pins)}};
}

Json export_left_game(const store::LeftGame& game) {
  return {{"id", game.id},
          {"name", game.name},
          {"seat", or_null(game.seat)},
          {"turns_due", game.turns_due},
          {"turns_missed", game.turns_missed},
          {"removed", game.removed}};
}

Json export_created_game(const Game& game) {
  return {{"id", game.setup->id}, {"name", game.setup->name}};
}

/// It writes one section after another, each in as many steps as it needs.
class AccountExport final : public JsonSource {
 public:
  AccountExport(Services& services, SignIn sign_in)
      : services_(services), sign_in_(std::move(sign_in)), now_(services.clock.now()) {}

  Task<> write_more(JsonWriter& out) override {
    const Lease lease =
        co_await services_.workers.lease(Purpose::request, user().party(), next_effort_);
    co_await read_under(services_.store, lease, [&](Db& db) {
      constexpr std::array sections{
          &AccountExport::write_small_parts,   &AccountExport::write_games,
          &AccountExport::write_created_games, &AccountExport::write_maps,
          &AccountExport::write_sent_messages, &AccountExport::write_received_messages};
      if ((this->*sections.at(section_))(db, out)) {
        ++section_;
        cursor_.reset();
      }
      out.compress_text();
    });
  }

 private:
  [[nodiscard]] const User& user() const { return sign_in_.user; }

  // Each returns whether its section is done, and then opens the next.

  bool write_small_parts(Db& db, JsonWriter& out) {
    const UserId& id = user().id;
    out.add("profile", write_profile(store::load_profile(db, user())));
    out.add("settings", write_settings(store::load_settings(db, id)));
    out.add("absence", write_absence(user()));
    out.add("addresses", store::load_addresses(db, id));
    out.add_each("sign_ins", store::list_sign_ins(db, id, now_),
                 [&](const store::ListedSignIn& one) { return write_sign_in(one, sign_in_); });
    out.add_each("bots", store::find_bots_of(db, id), write_user);
    out.add_each("programs", store::load_programs(db, id), write_program);
    out.add("notifications", export_notices_of(db, id, now_));
    out.add_each("former_games", store::list_left_games(db, id), export_left_game);
    maps_ = store::list_own_maps(db, id);
    out.open_array("games");
    return true;
  }

  store::GamePage next_games(Db& db, store::GameFilter filter) {
    filter.viewer = user();
    filter.before = cursor_;
    filter.limit = items_in_a_step;
    store::GamePage page = store::list_games(db, filter);
    cursor_ = page.next;
    return page;
  }

  bool write_games(Db& db, JsonWriter& out) {
    for (const Game& game : next_games(db, {.player = user().id}).games) {
      out.add({}, export_game(db, game, user()));
    }
    if (cursor_) return false;
    out.close();
    out.open_array("created_games");
    return true;
  }

  bool write_created_games(Db& db, JsonWriter& out) {
    out.add_all(write_each(next_games(db, {.creator = user().id}).games, export_created_game));
    if (cursor_) return false;
    out.close();
    out.open_array("maps");
    expect_map(0);
    return true;
  }

  void expect_map(std::size_t place) {
    next_effort_ = most_medium_effort;
    if (place >= maps_.size()) return;
    next_effort_ = std::max(next_effort_, Effort{10} * maps_[place].width * maps_[place].height);
  }

  bool write_maps(Db& db, JsonWriter& out) {
    const auto place = static_cast<std::size_t>(cursor_.value_or(0));
    if (place < maps_.size()) {
      cursor_ = place + 1;
      expect_map(place + 1);
      const OwnMap map = store::require_own_map(db, user().id, maps_[place].id);
      out.open_object();
      write_own_map(out, map, store::load_own_map(db, map));
      out.close();
      return false;
    }
    out.close();
    out.open_object("talk");
    out.add_all(export_moderation_of(db, user().id));
    out.open_array("messages");
    return true;
  }

  bool write_messages(Db& db, JsonWriter& out, const std::vector<Message>& messages) {
    GameRef game;
    for (const Message& message : messages) {
      if (!game || game->setup->id != message.game) game = load_game_if_any(db, message.game);
      out.add({}, export_message(message, game.get()));
      cursor_ = message.number;
    }
    if (messages.size() == items_in_a_step) return false;
    out.close();
    return true;
  }

  bool write_sent_messages(Db& db, JsonWriter& out) {
    const auto sent =
        store::list_messages_from(db, user().id, cursor_.value_or(0), items_in_a_step);
    if (!write_messages(db, out, sent)) return false;
    out.open_array("received");
    return true;
  }

  bool write_received_messages(Db& db, JsonWriter& out) {
    const auto received =
        store::list_messages_to(db, user().id, cursor_.value_or(0), items_in_a_step);
    if (!write_messages(db, out, received)) return false;
    out.close();
    out.close();
    return true;
  }

  Services& services_;
  SignIn sign_in_;
  Instant now_;
  std::size_t section_ = 0;
  std::optional<std::int64_t> cursor_;
  std::vector<OwnMap> maps_;
  Effort next_effort_ = most_medium_effort;
};

}  // namespace

std::unique_ptr<JsonSource> export_account(Services& services, const SignIn& sign_in) {
  return std::make_unique<AccountExport>(services, sign_in);
}

}  // namespace hexmarch::server
