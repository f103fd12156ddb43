#pragma once

#include "api/call.hpp"

// Accounts, as schema/accounts.yaml describes them.
namespace hexmarch::server {

Json write_user(const User& user);

/// The user and its token, with the cookie unless it is a bot.
Reply granted_reply(const Services& services, const Call& call, const Granted& granted, int status);

/// An empty token clears it.
Reply with_cookie(Reply reply, const Services& services, const Call& call,
                  const std::string& token);

Device device_of(const Call& call);

std::optional<std::string> read_name(const Reader& body);
std::optional<std::string> read_password(const Reader& body);

/// For what a stolen sign-in must not do. Refuses a body without the account's `password`, if any.
Task<> confirm_password(Services& services, const User& user, const Reader& body);

}  // namespace hexmarch::server
