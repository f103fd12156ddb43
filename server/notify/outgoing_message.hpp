#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"

namespace hexmarch::server {

/// An HTTP POST, or a mail.
struct OutgoingMessage {
  std::string address;  ///< A URL, or the mail's recipient.
  std::vector<std::string> headers;
  std::string body;           ///< A mail's has its headers too.
  std::string wanted_header;  ///< The name of one that the reply may have.
};

/// How an attempt to send a message ended.
struct SendResult {
  enum class Outcome : std::uint8_t {
    taken,
    declined,         ///< The receiver said no, with `status`.
    failed,           ///< It was not reached, or did not answer.
    private_address,  ///< Its address is not public.
    stopped,          ///< The server is shutting down.
  };

  Outcome outcome = Outcome::stopped;
  int status = 0;
  Duration retry_after{};
  std::string cause;  ///< Of a failure. It never holds the URL.

  /// The start of an HTTP reply's body, or the line in which an SMTP server refused.
  std::string said;

  enum class MailStage : std::uint8_t { before_recipient, recipient, message };
  MailStage stage = MailStage::before_recipient;

  std::string body;  ///< An HTTP reply's, up to 64 KiB.
  std::string wanted_header;
};

}  // namespace hexmarch::server
