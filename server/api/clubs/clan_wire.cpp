#include "api/clubs/clan_wire.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "api/accounts/account_wire.hpp"
#include "api/http/json_writer.hpp"
#include "api/talk/talk_wire.hpp"
#include "clubs/quick_pairing.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_clan_name_length = 32;

std::string read_tag(const Reader& from) {
  std::string tag = boost::to_upper_copy(read_line(from, max_clan_name_length));
  const bool is_plain =
      tag.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == std::string::npos;
  if (!is_plain || tag.size() < 2 || tag.size() > 5) from.fail(Text("server.clans.badTag"));
  return tag;
}

Banner read_banner(const Reader& from) {
  from.allow_only({"field", "pattern", "trim", "emblem"});
  const auto choose = [&](const char* member, const auto& names) {
    return std::string(names.at(from[member].choice(names)));
  };
  return {choose("field", banner_colours), choose("pattern", banner_patterns),
          choose("trim", banner_colours), choose("emblem", banner_emblems)};
}

Json write_member(const ClanMember& member) {
  return {{"user", write_user(member.user)},
          {"leader", member.leads()},
          {"joined_at", format_time(member.joined_at)}};
}

Json write_applicant(const Applicant& applicant) {
  return {{"user", write_user(applicant.user)}, {"asked_at", write_time(applicant.asked_at)}};
}

Json write_side(const MatchSide& side, Language language) {
  return {{"clan", write_clan(side.clan, language)},
          {"players", write_each(side.players, write_user)}};
}

}  // namespace

Json write_clan(const Clan& clan, Language language) {
  return {{"id", clan.id},
          {"name",
           clan.disbanded ? format_text(Text("server.clans.disbandedName"), language) : clan.name},
          {"tag", clan.tag},
          {"about", clan.about},
          {"banner", write_value(clan.banner)},
          {"by_request", clan.by_request},
          {"disbanded", clan.disbanded},
          {"created_at", format_time(clan.created_at)},
          {"members", clan.members},
          {"rating", write_rating(clan.rating, clan.wins + clan.draws + clan.losses)},
          {"wins", clan.wins},
          {"draws", clan.draws},
          {"losses", clan.losses}};
}

Json write_clan_page(const ClanPage& page, const User* viewer, Language language) {
  std::string_view role = page.applicants.empty() ? "none" : "applicant";
  for (const ClanMember& member : page.members) {
    if (viewer != nullptr && member.user.id == viewer->id)
      role = member.leads() ? "leader" : "member";
  }
  return {{"clan", write_clan(page.clan, language)},
          {"role", role},
          {"members", write_each(page.members, write_member)},
          {"applicants", write_each(page.applicants, write_applicant)},
          {"matches", write_each(page.matches, in_language(language, write_match))}};
}

Json write_match(const ClanMatch& match, Language language) {
  return {{"id", match.id},
          {"state", name_in(match_state_names, match.state)},
          {"created_at", format_time(match.created_at)},
          {"expires_at", match.game ? Json() : write_time(match.created_at + longest_match_wait)},
          {"side_size", match.side_size},
          {"settings", write_game_settings(match.settings)},
          {"sides", write_each(match.sides, in_language(language, write_side))},
          {"game", or_null(match.game)},
          {"winner", or_null(match.winner)}};
}

void read_clan_details(const Reader& body, ClanDetails& details) {
  if (details.name.empty() || body.find("name"))
    details.name = read_line(body["name"], max_clan_name_length);
  if (details.tag.empty() || body.find("tag")) details.tag = read_tag(body["tag"]);
  if (body.find("about")) details.about = read_about(body);
  if (const auto banner = body.find("banner")) details.banner = read_banner(*banner);
  if (const auto by_request = body.find("by_request")) details.by_request = by_request->boolean();
}

Json write_pairing_request(const std::optional<PairingRequest>& request) {
  if (!request) return {};
  return {{"preset", name_in(preset_names, request->preset)},
          {"zone", request->zone},
          {"since", format_time(request->since)},
          {"computer_offered_at", format_time(request->since + wait_before_computer)},
          {"expires_at", format_time(request->expires_at)},
          {"game", or_null(request->game)}};
}

SharedText write_club_event(std::string_view what, const std::optional<std::string>& id) {
  Json event{{"type", "club"}, {"what", what}};
  if (id) event["id"] = *id;
  return share(to_text(event));
}

}  // namespace hexmarch::server
