#pragma once

#include "accounts/user.hpp"
#include "store/sqlite.hpp"

/// What read_user reads, from `users u`. A macro, so that it joins the literals round it.
#define USER_COLUMNS "u.id, u.name, u.kind, u.admin, u.owner"

namespace hexmarch::server::store {

/// The id is empty where an outer join found nobody.
User read_user(Row& row);

}  // namespace hexmarch::server::store
