#include "api/accounts/account_export.hpp"

#include "api/accounts/account_wire.hpp"
#include "api/accounts/deck_wire.hpp"
#include "api/accounts/setting_wire.hpp"
#include "api/clubs/clan_wire.hpp"
#include "api/clubs/tournament_wire.hpp"
#include "api/commanders/commander_wire.hpp"
#include "api/maps/map_wire.hpp"
#include "api/notices/notice_wire.hpp"
#include "api/talk/talk_wire.hpp"
#include "hexmarch/json/expansions.hpp"
#include "hexmarch/json/plans.hpp"
#include "model/score.hpp"

namespace hexmarch::server {
namespace {

Json export_game(const PlayedGame& played, const User& user) {
  const auto& [game, notes, plans] = played;
  const Player& player = *game.find(game.seat_of(user));

  Json json{{"id", game.setup->id},
            {"name", game.setup->name},
            {"status", name_in(status_names, game.status)},
            {"seat", player.seat.number},
            {"on_miss", or_null(name_in(on_miss_names, player.on_miss))},
            {"turns_due", player.attendance.turns_due},
            {"turns_missed", player.attendance.turns_missed},
            {"notes", notes.text},
            {"pins", write_value(notes.pins)},
            {"plans", write_plans(plans)},
            {"setup", write_setup(player.setup)}};
  if (player.commander) json["commander"] = write_value(*player.commander);
  if (player.has_own_stake()) json["stake"] = write_stake(*player.stake, english);
  if (const auto score = score_of(game)) json["score"] = write_value(*score);
  return json;
}

Json export_left_game(const LeftGame& game) {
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

Json export_channel(const Channel& channel) {
  Json json = write_channel(channel, english);
  if (channel.type != ChannelType::page) json["address"] = channel.address;
  return json;
}

Json export_report(const AbuseReportInGame& filed) {
  const auto& ruling = filed.report.ruling;
  Json json = write_abuse_report(filed, english);
  json.erase("ruling");  // Its note is for admins.
  json["outcome"] = ruling ? Json(name_in(judgement_names, ruling->outcome)) : Json();
  return json;
}

Json export_payout(const Payout& payout) {
  return {{"at", format_time(payout.at)},
          {"experience", payout.experience},
          {"percent", payout.percent},
          {"quest", or_null(payout.quest)}};
}

Json export_silence(const Silence& silence) {
  return {{"game", or_null(silence.game)}, {"until", format_time(silence.until)}};
}

Json export_club_data(const ClubData& data) {
  const auto export_application = [](const Applicant& one) {
    return Json{
        {"clan", one.clan}, {"asked_at", write_time(one.asked_at)}, {"removed", one.removed}};
  };
  const auto export_entry = [](const std::pair<Tournament, Entry>& one) {
    return Json{{"tournament", one.first.id},
                {"name", one.first.name},
                {"entry", write_own_entry(one.second)}};
  };
  Json membership;
  if (const auto& member = data.membership)
    membership = {{"clan", member->clan},
                  {"leader", member->leads()},
                  {"joined_at", format_time(member->joined_at)}};
  return {{"membership", std::move(membership)},
          {"applications", write_each(data.applications, export_application)},
          {"matches", write_each(data.matches, in_language(english, write_match))},
          {"organised", write_each(data.organised, write_tournament)},
          {"entries", write_each(data.entries, export_entry)},
          {"pairing", write_pairing_request(data.pairing)},
          {"published", write_each(data.published, in_language(english, write_library_map))}};
}

/// It writes one section after another, each in as many steps as it needs.
class AccountExport final : public JsonSource {
 public:
  AccountExport(PersonalData& data, SavedMaps& maps, FairWorkers& workers, SignIn sign_in)
      : data_(data), maps_(maps), workers_(workers), sign_in_(std::move(sign_in)) {}

  Task<> write_more(JsonWriter& out) override {
    static constexpr std::array sections{
        &AccountExport::write_summary, &AccountExport::write_ledger,
        &AccountExport::write_games,   &AccountExport::write_created_games,
        &AccountExport::write_map,     &AccountExport::write_sent,
        &AccountExport::write_received};
    const Lease lease = co_await workers_.lease(Purpose::request, user().party(), next_effort());
    co_await (this->*sections.at(section_))(lease, out);
    co_await lease.run([&] { out.compress_text(); });
    if (!cursor_) ++section_;
  }

 private:
  [[nodiscard]] const User& user() const { return sign_in_.user; }

  [[nodiscard]] Effort next_effort() const {
    if (maps_written_ >= summary_.maps.size()) return most_medium_effort;
    const OwnMap& map = summary_.maps[maps_written_];
    return std::max(most_medium_effort, Effort{10} * map.width * map.height);
  }

  // Each leaves a cursor if it has more to write. Otherwise it opens the next section.
  Task<> write_summary(const Lease& lease, JsonWriter& out) {
    summary_ = co_await data_.summary_of(lease, user());
    co_await lease.run([&] {
      out.add("profile", write_profile(summary_.profile));
      out.add_each("ratings", summary_.ratings, write_past_rating);
      out.add("settings", write_settings(summary_.settings));
      out.add("language", write_languages(user()));
      out.add("second_factor", write_second_factor(summary_.second_factor));
      out.add("absence", write_absence(user()));
      out.add("addresses", summary_.addresses);
      out.add_each("sign_ins", summary_.sign_ins,
                   [&](const ListedSignIn& one) { return write_sign_in(one, sign_in_); });
      out.add_each("bots", summary_.bots, write_user);
      out.add_each("programs", summary_.programs, write_program);
      out.add_each("decks", summary_.decks, write_saved_deck);
      out.add("notifications", {{"channels", write_each(summary_.channels, export_channel)},
                                {"notices", write_page_notices(summary_.notices)}});
      out.add_each("former_games", summary_.left_games, export_left_game);
      out.add("commanders", write_roster(summary_.roster, english));
      out.add_each("rewards", summary_.payouts, export_payout);
      out.add_each("trades", summary_.trades,
                   [&](const Trade& one) { return write_trade(one, user().id); });
      out.add_each("purchases", summary_.purchases, write_purchase);
      out.add("clubs", export_club_data(summary_.clubs));
      out.open_array("ledger");
    });
  }

  Task<> write_ledger(const Lease& lease, JsonWriter& out) {
    const auto portion = co_await data_.ledger(lease, user(), cursor_);
    co_await lease.run([&] {
      if (write_portion(out, portion, write_ledger_entry)) out.open_array("games");
    });
  }

  Task<> write_games(const Lease& lease, JsonWriter& out) {
    const auto portion = co_await data_.games_played(lease, user(), cursor_);
    co_await lease.run([&] {
      if (write_portion(out, portion,
                        [&](const PlayedGame& one) { return export_game(one, user()); }))
        out.open_array("created_games");
    });
  }

  Task<> write_created_games(const Lease& lease, JsonWriter& out) {
    const auto portion = co_await data_.games_created(lease, user(), cursor_);
    co_await lease.run([&] {
      if (write_portion(out, portion, export_created_game)) out.open_array("maps");
    });
  }

  Task<> write_map(const Lease& lease, JsonWriter& out) {
    if (maps_written_ < summary_.maps.size()) {
      const PackedMap map = co_await maps_.load(user().id, summary_.maps[maps_written_].id);
      cursor_ = ++maps_written_;
      co_await lease.run([&] {
        out.open_object();
        write_own_map(out, map);
        out.close();
      });
      co_return;
    }
    cursor_.reset();
    co_await lease.run([&] {
      out.close();
      out.open_object("talk");
      out.add_each("ignored", summary_.ignored, write_ignored);
      out.add_each("reports", summary_.reports, export_report);
      out.add_each("silences", summary_.silences, export_silence);
      out.open_array("messages");
    });
  }

  Task<> write_sent(const Lease& lease, JsonWriter& out) {
    const auto portion = co_await data_.messages(lease, user(), Direction::sent, cursor_);
    co_await lease.run([&] {
      if (write_portion(out, portion, write_one_message)) out.open_array("received");
    });
  }

  Task<> write_received(const Lease& lease, JsonWriter& out) {
    const auto portion = co_await data_.messages(lease, user(), Direction::received, cursor_);
    co_await lease.run([&] {
      if (!write_portion(out, portion, write_one_message)) return;
      out.close();
      out.close();
    });
  }

  static Json write_one_message(const MessageInGame& one) {
    return export_message(one.message, one.game.get());
  }

  /// Returns whether it was the last, in which case the array is closed.
  template <class Item, class Write>
  bool write_portion(JsonWriter& out, const Portion<Item>& portion, Write write) {
    for (const Item& item : portion.items) out.add({}, write(item));
    cursor_ = portion.next;
    if (!cursor_) out.close();
    return !cursor_;
  }

  PersonalData& data_;
  SavedMaps& maps_;
  FairWorkers& workers_;
  SignIn sign_in_;
  AccountSummary summary_;
  std::size_t section_ = 0;
  std::size_t maps_written_ = 0;
  PortionCursor cursor_;
};

}  // namespace

std::unique_ptr<JsonSource> export_account(PersonalData& data, SavedMaps& maps, const Call& call) {
  return std::make_unique<AccountExport>(data, maps, call.workers, *call.sign_in);
}

}  // namespace hexmarch::server
