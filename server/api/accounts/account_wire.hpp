#pragma once

#include "accounts/accounts.hpp"
#include "api/http/call.hpp"
#include "api/http/credentials.hpp"
#include "api/http/limits.hpp"
#include "model/second_factor.hpp"

// Accounts, as schema/accounts.yaml describes them.
namespace hexmarch::server {

Json write_user(const User& user);
Json write_languages(const User& user);
/// For that user alone.
Json write_me(const User& user);
Json write_second_factor(const SecondFactorStatus& status);
Json write_rating(const Rating& rating, int games);
Json write_past_rating(const PastRating& past);
Json write_profile(const Profile& profile);

/// Enough of the hash to tell a user's sign-ins apart.
inline std::string id_of(const ListedSignIn& sign_in) { return sign_in.token_hash.substr(0, 16); }
Json write_sign_in(const ListedSignIn& listed, const SignIn& current);

/// The user and its token, with the cookie unless it is a bot.
Reply sign_in_reply(Credentials& credentials, const Call& call, const NewSignIn& signed_in,
                    int status);

Device device_of(const Call& call);

std::optional<std::string> read_name(const Reader& body);
std::optional<std::string> read_password(const Reader& body);
/// Of a second factor.
std::optional<std::string> read_code(const Reader& body);

/// Refuses guests and bots.
void require_has_password(const User& user);

/// For what a stolen sign-in must not do. Refuses a body without the account's `password`, if any.
Task<> confirm_password(Limits& limits, Accounts& accounts, const User& user, const Reader& body);

}  // namespace hexmarch::server
