#pragma once

#include "api/http/route.hpp"

namespace hexmarch::server {

/// A route at its whole path.
struct MountedRoute : Route {
  std::vector<std::string_view> segments;
  std::optional<std::size_t> game_segment;  ///< Where the path holds a game's id, if it does.

  [[nodiscard]] bool matches(const Request& request) const;
  [[nodiscard]] Fields parameters_in(const Request& request) const;
};

class RouteTable {
 public:
  /// The first are served under /api/v1, and the second at the root.
  RouteTable(const Routes& api, const Routes& root);

  [[nodiscard]] const MountedRoute* find(const Request& request) const;
  /// The methods that the request's path takes, with commas between.
  [[nodiscard]] std::string methods_for(const Request& request) const;

 private:
  void mount(const Route& route, std::vector<std::string_view> prefix);

  std::vector<MountedRoute> routes_;
};

}  // namespace hexmarch::server
