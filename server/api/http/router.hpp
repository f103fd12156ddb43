#pragma once

#include <string_view>
#include <vector>

#include "api/http/call.hpp"

namespace hexmarch::server {

inline constexpr std::size_t small_body = std::size_t{64} << 10U;
inline constexpr std::size_t large_body = std::size_t{8} << 20U;

struct Route {
  std::string_view method;
  std::string_view path;  ///< Under /api/v1, with parameters written `{name}`.
  Task<Reply> (*handle)(Services&, Call);
  std::size_t body_limit = small_body;
};

using Routes = std::vector<Route>;

struct RequestLogEntry;

/// What every reply says. `secure` is whether players come over HTTPS.
Fields standing_headers(const ClientFiles& client, bool secure);

/// Finds who asks and which route, and alone turns failures into problem documents.
class Router final : public Handler {
 public:
  explicit Router(Services& services);

  [[nodiscard]] std::size_t body_limit(const Request& head) const override;
  [[nodiscard]] std::shared_ptr<void> announce(const Request& head) const override;
  Task<Reply> handle(Request request) override;
  [[nodiscard]] Reply refuse(int status, const std::string& code,
                             const Text& detail) const override;

 private:
  /// What is still served past the load ceiling.
  enum class Rank : std::uint8_t { ordinary, orders, admin, monitoring };

  struct Entry {
    Route route;
    std::vector<std::string_view> segments;
    Rank rank = Rank::ordinary;

    [[nodiscard]] bool matches(const Request& request) const;
  };

  void add(const Route& route, std::vector<std::string_view> prefix, Rank rank);
  [[nodiscard]] const Entry* find(const Request& request) const;
  [[nodiscard]] Reply serve_unrouted(const Request& request, RequestLogEntry& logged) const;
  std::optional<Reply> shed_if_overloaded(Rank rank, const Request& request,
                                          RequestLogEntry& logged) const;
  [[nodiscard]] bool may_be_sent_again(const Request& save) const;
  Task<Reply> serve(const Entry& entry, Request request, RequestLogEntry& logged);
  void admit(const Call& call, Rank rank, RequestLogEntry& logged) const;
  Task<std::shared_ptr<Callers::Place>> find_place(const Call& call, const Entry& entry);
  [[nodiscard]] Reply finish(Reply reply, RequestLogEntry& logged) const;

  Services& services_;
  std::vector<Entry> entries_;
  Callers callers_;
};

}  // namespace hexmarch::server
