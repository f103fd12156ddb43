#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "model/notice.hpp"
#include "notify/outgoing_message.hpp"
#include "notify/web_push.hpp"

// A notice in the form that each receiver on the web expects. `site` is the server's public URL.
namespace hexmarch::server {

/// `Notice` of schema/notices.yaml. With an empty `site` its link is a path.
nlohmann::json write_notice(const Notice& notice, const std::string& site);

OutgoingMessage pack_push(const Delivery& delivery, Vapid& vapid, Instant now);
OutgoingMessage pack_webhook(const Delivery& delivery, const std::string& site, Instant now);
OutgoingMessage pack_discord(const Delivery& delivery, const std::string& site);
OutgoingMessage pack_slack(const Delivery& delivery, const std::string& site);

/// Standard Webhooks: a new `whsec_` secret, and the value of `webhook-signature`.
std::string make_webhook_secret();
std::string sign_webhook(std::string_view secret, std::string_view id, std::int64_t seconds,
                         std::string_view body);

}  // namespace hexmarch::server
