#pragma once

#include "model/user.hpp"
#include "store/sqlite.hpp"

/// What read_user reads, from `users u`. A macro, so that it joins the literals round it.
#define USER_COLUMNS                                                            \
  "u.id, u.name, u.admin, u.owner, u.away_until, u.kind, u.on_miss, u.barred, " \
  "u.language, u.browser_language, "                                            \
  "(SELECT uc.tag FROM clan_members um JOIN clans uc ON uc.id = um.clan WHERE um.user = u.id)"

namespace hexmarch::server::store {

/// The id is empty where an outer join found nobody.
User read_user(Row& row);

/// An enum that is stored by name, or null.
template <class Enum, class Names>
std::optional<Enum> read_named(Row& row, const Names& names) {
  const auto name = row.next<std::optional<std::string>>();
  return name ? std::optional(enum_named<Enum>(names, *name)) : std::nullopt;
}

}  // namespace hexmarch::server::store
