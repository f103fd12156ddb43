#pragma once

#include <string>
#include <string_view>

#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server {

inline constexpr std::size_t max_name_length = 24;

/// Each throws InvalidInput with the cause, or returns the text as it is kept.
std::string tidy_name(std::string_view name);
std::string tidy_password(std::string_view password);

/// Refuses a name that looks like another account's, or like one that the game itself uses.
void require_free_name(Db& db, const User& user);

/// The stem and a number.
std::string invent_name(Db& db, const std::string& stem);

}  // namespace hexmarch::server
