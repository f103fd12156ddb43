#pragma once

#include "api/http/long_replies.hpp"

namespace hexmarch::server {

/// All that is kept of an account, as `AccountExport` of schema/accounts.yaml describes it.
std::unique_ptr<JsonSource> export_account(Services& services, const SignIn& sign_in);

}  // namespace hexmarch::server
