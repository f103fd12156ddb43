#pragma once

#include "api/http/long_replies.hpp"
#include "maps/saved_maps.hpp"
#include "privacy/personal_data.hpp"

namespace hexmarch::server {

/// All that is kept of the caller's account, as `AccountExport` of schema/accounts.yaml describes
/// it.
std::unique_ptr<JsonSource> export_account(PersonalData& data, SavedMaps& maps, const Call& call);

}  // namespace hexmarch::server
