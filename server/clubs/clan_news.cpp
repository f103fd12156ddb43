#include "clubs/clan_news.hpp"

#include "model/notice.hpp"
#include "store/clans.hpp"

namespace hexmarch::server {

void announce_clan(const SharedByClubs& shared, Db& db, const ClanId& clan, Callbacks& once_stored,
                   const std::optional<UserId>& also) {
  once_stored.add([&shared, clan, also, members = store::list_members(db, clan)] {
    for (const ClanMember& member : members) shared.listeners.on_clan_change(member.user.id, clan);
    if (also) shared.listeners.on_clan_change(*also, clan);
  });
}

void send_clan_news(const SharedByClubs& shared, Db& db, const Clan& clan, const User& reader,
                    ClanNews news, Instant now, Callbacks& once_stored) {
  constexpr auto names =
      std::to_array<std::string_view>({"request", "admitted", "removed", "leader", "disbanded",
                                       "challenged", "accepted", "called_off"});
  const Text headline("server.clans.newsTitle", {{"news", name_in(names, news)}});
  const Notice notice{
      .title =
          format_text(Text("server.notices.title", {{"game", clan.name}, {"headline", headline}}),
                      reader.language()),
      .text = format_text(Text("server.clans.news", {{"news", name_in(names, news)}}),
                          reader.language()),
      .path = news == ClanNews::disbanded ? "/clans" : "/clans/" + clan.id,
      .at = now,
      .language = reader.language()};
  once_stored.add(shared.notifier.record_club_notice(db, reader, thread_of_clan(clan.id), notice));
}

}  // namespace hexmarch::server
