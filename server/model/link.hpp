#pragma once

#include <array>
#include <optional>

#include "model/user.hpp"

namespace hexmarch::server {

enum class LinkPurpose : std::uint8_t { admin, invitation, sign_in, reset };
inline constexpr std::array<std::string_view, 4> link_purpose_names{"admin", "invitation",
                                                                    "sign_in", "reset"};

struct Link {
  LinkPurpose purpose = LinkPurpose::sign_in;
  std::optional<UserId> user;  ///< Nothing if the link makes an account.
  Instant expires_at;
};

}  // namespace hexmarch::server
