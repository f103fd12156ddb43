#include "net/message.hpp"

#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/status.hpp>

namespace hexmarch::server {

std::optional<std::string_view> Request::cookie(std::string_view name) const {
  std::string_view rest = header("cookie").value_or("");
  while (!rest.empty()) {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("; ")));
    const std::string_view pair = rest.substr(0, rest.find(';'));
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return pair.substr(name.size() + 1);
    }
    rest.remove_prefix(pair.size());
  }
  return std::nullopt;
}

bool Request::accepts_gzip() const {
  const std::string_view accepted = header("accept-encoding").value_or("");
  for (const auto& [coding, parameters] : boost::beast::http::ext_list(accepted)) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    for (const auto& [name, weight] : parameters) {
      if (name == "q") return weight.find_first_not_of("0.") != std::string_view::npos;
    }
    return true;
  }
  return false;
}

std::string_view phrase_of_status(int status) {
  namespace http = boost::beast::http;
  return http::obsolete_reason(http::int_to_status(static_cast<unsigned>(status)));
}

}  // namespace hexmarch::server
