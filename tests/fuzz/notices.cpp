// What users give for their notices: URLs, mail addresses and push keys. Nothing is called.
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "fuzz.hpp"
#include "notify/address.hpp"

namespace hexmarch::fuzz {

void try_input(std::string_view input) {
  using namespace server;
  const std::string text(input);
  const auto lacks = [&](std::string_view marks) {
    return text.find_first_of(marks) == std::string::npos && text.find('\0') == std::string::npos;
  };
  if (const auto url = split_url(text)) {
    require(lacks(" \r\n"), "a URL is safe in a request line");
    const auto longer = split_url(with_query(text, "wait=true"));
    require(!longer || is_public_host(longer->host) == is_public_host(url->host),
            "a query does not change where a URL leads");
  }
  require(!is_mail_address(text) || lacks(" \r\n<>,;"), "a mail address is safe in a header");
  if (const auto bytes = from_base64url(text)) {
    require(from_base64url(to_base64url(*bytes)) == bytes, "a key reads back the same");
  }
  const std::string_view start = first_bytes(input, 8);
  require(start.size() <= 8 && input.starts_with(start), "shortened text keeps to its length");
}

}  // namespace hexmarch::fuzz
