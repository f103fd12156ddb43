#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/account_data.hpp"
#include "model/link.hpp"
#include "model/user.hpp"
#include "store/store.hpp"

namespace hexmarch::server::store {

/// Made at random with the database.
std::string load_instance_id(Db& db);

void add_sign_in(Db& db, const SignIn& sign_in, const Device& device, Instant now);
std::optional<SignIn> find_sign_in(Db& db, const std::string& token_hash);

/// The newest first.
std::vector<ListedSignIn> list_sign_ins(Db& db, const UserId& user, Instant now);

void renew_sign_in(Db& db, const std::string& token_hash, Instant expires_at);
void end_sign_in(Db& db, const std::string& token_hash);

/// Also ends the user's one-time link.
void end_sign_ins_of(Db& db, const UserId& user);

void add_link(Db& db, const std::string& token_hash, const Link& link, Instant now);
std::optional<Link> find_link(Db& db, const std::string& token_hash);
void end_link(Db& db, const std::string& token_hash);
void end_link_of(Db& db, const UserId& user);
void end_links_for(Db& db, LinkPurpose purpose);

void note_address(Db& db, const UserId& user, const std::string& address, Instant now);
void drop_addresses_before(Db& db, Instant oldest);
void drop_expired_sign_ins(Db& db, Instant now);
std::vector<std::string> load_addresses(Db& db, const UserId& user);

}  // namespace hexmarch::server::store
