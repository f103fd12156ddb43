#include "net/heads.hpp"

#include <fmt/format.h>

#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/url_view.hpp>

namespace hexmarch::server {

namespace beast = boost::beast;
namespace http = beast::http;

namespace {

/// Browsers send such letters as `|`, `[` and a bare `%` as they are, though RFC 3986 forbids it.
std::string escape_stray_letters(std::string_view target) {
  const auto is_hex = [&](std::size_t at) {
    return at < target.size() && boost::urls::grammar::hexdig_chars(target[at]);
  };
  std::string escaped;
  for (std::size_t at = 0; at < target.size(); ++at) {
    const char letter = target[at];
    if (boost::urls::pchars(static_cast<unsigned char>(letter)) || letter == '/' || letter == '?' ||
        (letter == '%' && is_hex(at + 1) && is_hex(at + 2))) {
      escaped += letter;
    } else {
      escaped += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
  }
  return escaped;
}

}  // namespace

std::optional<Request> read_head(const http::request<http::string_body>& message) {
  const std::string escaped = escape_stray_letters(message.target());
  const auto target = boost::urls::parse_origin_form(escaped);
  if (!target) return std::nullopt;

  Request request;
  request.method = message.method() == http::verb::head ? "GET" : message.method_string();
  for (std::string segment : target->segments()) request.path.push_back(std::move(segment));
  for (auto parameter : target->params()) {
    request.query.emplace_back(std::move(parameter.key), std::move(parameter.value));
  }
  request.headers.reserve(16);
  for (const auto& field : message) {
    std::string name = field.name_string();
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    request.headers.emplace_back(std::move(name), field.value());
  }
  request.wants_socket = beast::websocket::is_upgrade(message);
  return request;
}

std::string write_head(const Reply& reply, std::string_view standing_headers, bool keep_alive,
                       bool in_chunks) {
  std::string head;
  head.reserve(512);
  fmt::format_to(std::back_inserter(head), "HTTP/1.1 {} {}\r\n{}", reply.status,
                 phrase_of_status(reply.status), standing_headers);
  for (const auto& [name, value] : reply.headers) {
    if (value.find('\r') != std::string::npos || value.find('\n') != std::string::npos)
      throw std::logic_error("a split header");
    head.append(name).append(": ").append(value).append("\r\n");
  }
  if (reply.stream) {
    // Otherwise the end of the connection is the end of the body.
    if (in_chunks) head += "Transfer-Encoding: chunked\r\n";
  } else if (reply.status != 204) {
    fmt::format_to(std::back_inserter(head), "Content-Length: {}\r\n",
                   reply.body ? reply.body->size() : 0);
  }
  head += keep_alive ? "Connection: keep-alive\r\n\r\n" : "Connection: close\r\n\r\n";
  return head;
}

}  // namespace hexmarch::server
