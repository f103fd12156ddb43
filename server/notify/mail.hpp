#pragma once

#include <string>
#include <string_view>

#include "model/notice.hpp"
#include "notify/notifier.hpp"
#include "notify/outgoing_message.hpp"

namespace hexmarch::server {

OutgoingMessage pack_mail(const Delivery& delivery, const NotifySettings& settings, Instant now);

/// Any text, made fit for a header: as it is if it is short and plain, or else by RFC 2047.
std::string encode_header(std::string_view text);

/// Such as "1 hour 55 minutes".
Text duration_in_words(Duration duration);

}  // namespace hexmarch::server
