#include "ops/proxy_warnings.hpp"

#include <fmt/format.h>

#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {
namespace {

/// An operator's own scripts call these.
bool is_this_machine(std::string_view host) {
  return host.starts_with("127.0.0.1:") || host.starts_with("localhost:") ||
         host.starts_with("[::1]:");
}

}  // namespace

ProxyWarnings::ProxyWarnings(std::string public_url)
    : public_url_(std::move(public_url)),
      public_host_(public_url_.substr(public_url_.find("//") + 2)) {}

std::optional<std::string_view> ProxyWarnings::other_address(const Request& request) const {
  const auto host = request.header("host");
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  return host && !std::ranges::equal(*host, public_host_, {}, lower) ? host : std::nullopt;
}

void ProxyWarnings::note(const Request& request, Instant now) {
  if (request.via_undeclared_proxy) proxy_ = {request.address, now};
  const auto host = other_address(request);
  if (host && !is_this_machine(*host)) address_ = {std::string(*host), now};
}

void ProxyWarnings::report(const Request& asker, Instant now, Findings& findings) const {
  const auto is_recent = [&](const std::optional<Observation>& observation) {
    return observation && now - observation->at < std::chrono::days(1);
  };
  if (is_recent(proxy_)) {
    findings.push_back(
        {"undeclared_proxy", Text("server.status.undeclaredProxy", {{"proxy", proxy_->what}})});
  }
  auto host = other_address(asker);
  if (!host && is_recent(address_)) host = address_->what;
  if (host) {
    findings.push_back(
        {"other_address", Text("server.status.otherAddress",
                               {{"host", detail::quote(*host)}, {"publicUrl", public_url_}})});
  }
}

}  // namespace hexmarch::server
