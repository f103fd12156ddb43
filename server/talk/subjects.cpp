#include "talk/subjects.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "base/crypto.hpp"
#include "base/refusal.hpp"
#include "store/clan_matches.hpp"
#include "store/clans.hpp"
#include "store/games.hpp"
#include "store/library.hpp"
#include "store/notices.hpp"
#include "store/tournaments.hpp"

namespace hexmarch::server {
namespace {

struct Words {
  User owner;
  std::string name;
  std::string about;
};

Words words_of(Db& db, const Subject& subject) {
  if (subject.kind == SubjectKind::clan) {
    const Clan clan = store::require_clan(db, subject.id);
    return {store::list_members(db, clan.id).front().user, "[" + clan.tag + "] " + clan.name,
            clan.about};
  }
  if (subject.kind == SubjectKind::tournament) {
    const Tournament tournament = store::require_tournament(db, subject.id);
    return {tournament.organiser, tournament.name, tournament.about};
  }
  const LibraryMap map = store::require_library_map(db, subject.id);
  return {map.author, map.name, map.about};
}

void retitle_stored(Db& db, const GameId& game, const std::string& title, Reworded& reworded) {
  store::rename_game(db, game, title);
  store::reword_notices(db, game, [&](Notice& notice) { notice.title = title; });
  reworded.titles[game] = title;
}

Reworded reword_clan(Db& db, Clan clan) {
  do {
    clan.tag = boost::to_upper_copy(random_id().substr(0, 5));
    clan.name = format_text(Text("server.clans.plainName", {{"tag", clan.tag}}), english);
  } while (store::has_lookalike_tag(db, clan) || store::has_lookalike_name(db, clan));
  clan.about.clear();
  store::save_clan(db, clan);
  store::delete_notices_of_thread(db, thread_of_clan(clan.id));

  Reworded reworded;
  for (const ClanMember& member : store::list_members(db, clan.id))
    reworded.retagged.push_back(member.user.id);
  for (const GameId& game : store::list_games_of_clan(db, clan.id))
    retitle_stored(db, game, format_text(Text("server.clans.plainMatch"), english), reworded);
  return reworded;
}

Reworded reword_tournament(Db& db, Tournament tournament) {
  tournament.name = format_text(Text("server.tournaments.plainName"), english);
  tournament.about.clear();
  store::update_tournament(db, tournament);
  store::delete_notices_of_thread(db, thread_of_tournament(tournament.id));

  Reworded reworded;
  for (const Round& round : store::load_rounds(db, tournament)) {
    for (const Table& table : round) {
      if (table.game) retitle_stored(db, *table.game, tournament.name, reworded);
    }
  }
  return reworded;
}

}  // namespace

void accuse_subject(Db& db, AbuseReport& report, const Subject& subject) {
  const auto [owner, name, about] = words_of(db, subject);
  report.subject = subject;
  report.accused.account = owner;
  report.quote = about.empty() ? name : name + "\n" + about;
}

Reworded remove_words_of(Db& db, const Subject& subject) {
  if (subject.kind == SubjectKind::tournament)
    return reword_tournament(db, store::require_tournament(db, subject.id));
  if (subject.kind == SubjectKind::map) {
    store::withdraw_library_map(db, subject.id, false);
    return {};
  }
  const Clan clan = store::find_clan(db, subject.id).value();
  return clan.disbanded ? Reworded{} : reword_clan(db, clan);
}

}  // namespace hexmarch::server
