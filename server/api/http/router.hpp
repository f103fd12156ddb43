#pragma once

#include "api/http/admission.hpp"
#include "api/http/credentials.hpp"
#include "net/client_files.hpp"

namespace hexmarch::server {

/// What every reply says. `secure` is whether players come over HTTPS.
Fields standing_headers(const ClientFiles& client, bool secure);

/// Takes a request through its steps: find the route and the caller, admit it, serve it, and log
/// it.
class Router final : public Handler {
 public:
  Router(RouteTable routes, const RouteParts& parts);

  [[nodiscard]] std::size_t body_limit(const Request& head) const override;
  [[nodiscard]] std::shared_ptr<void> announce(const Request& head) const override;
  Task<Reply> handle(Request request) override;
  [[nodiscard]] Reply refuse(int status, const std::string& code, const Text& detail,
                             std::string_view languages) const override;

 private:
  template <class Part>
  [[nodiscard]] Part& part() const {
    return std::get<Part&>(parts_);
  }

  Task<Reply> serve(const MountedRoute& route, Request request, RequestLogEntry& logged);
  [[nodiscard]] bool is_metrics_reader(const MountedRoute& route, const Request& request) const;
  [[nodiscard]] Reply serve_unrouted(const Request& request, RequestLogEntry& logged) const;
  [[nodiscard]] Reply finish(Reply reply, RequestLogEntry& logged) const;

  RouteTable routes_;
  RouteParts parts_;
  Admission admission_;
};

}  // namespace hexmarch::server
