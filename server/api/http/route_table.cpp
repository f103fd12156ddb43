#include "api/http/route_table.hpp"

#include <algorithm>

namespace hexmarch::server {

bool MountedRoute::matches(const Request& request) const {
  return std::ranges::equal(segments, request.path, [](std::string_view ours, const auto& theirs) {
    return ours.starts_with('{') || ours == theirs;
  });
}

Fields MountedRoute::parameters_in(const Request& request) const {
  Fields parameters;
  for (std::size_t at = 0; at < segments.size(); ++at) {
    const std::string_view name = segments[at];
    if (name.starts_with('{'))
      parameters.emplace_back(name.substr(1, name.size() - 2), request.path[at]);
  }
  return parameters;
}

RouteTable::RouteTable(const Routes& api, const Routes& root) {
  for (const Route& route : api) mount(route, {"api", "v1"});
  for (const Route& route : root) mount(route, {});
}

void RouteTable::mount(const Route& route, std::vector<std::string_view> prefix) {
  MountedRoute& mounted = routes_.emplace_back(MountedRoute{route, std::move(prefix)});
  if (route.path.starts_with("/games/{id}")) mounted.game_segment = mounted.segments.size() + 1;
  for (std::string_view rest = route.path; !rest.empty();) {
    mounted.segments.push_back(rest.substr(1, rest.find('/', 1) - 1));
    rest.remove_prefix(1 + mounted.segments.back().size());
  }
}

const MountedRoute* RouteTable::find(const Request& request) const {
  const auto found = std::ranges::find_if(routes_, [&](const MountedRoute& one) {
    return one.method == request.method && one.matches(request);
  });
  return found == routes_.end() ? nullptr : &*found;
}

std::string RouteTable::methods_for(const Request& request) const {
  std::string methods;
  for (const MountedRoute& route : routes_) {
    if (route.matches(request)) (methods += methods.empty() ? "" : ", ") += route.method;
  }
  return methods;
}

}  // namespace hexmarch::server
