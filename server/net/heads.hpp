#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/message.hpp"

// Between HTTP's first lines and our own messages.
namespace hexmarch::server {

/// Nothing if its target is not a path.
std::optional<Request> read_head(
    const boost::beast::http::request<boost::beast::http::string_body>& message);

/// `in_chunks` is whether the peer can read a stream so, which HTTP/1.0 cannot.
std::string write_head(const Reply& reply, std::string_view standing_headers, bool keep_alive,
                       bool in_chunks);

}  // namespace hexmarch::server
