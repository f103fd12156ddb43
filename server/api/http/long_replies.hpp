#pragma once

#include "api/http/call.hpp"
#include "api/http/reply_cache.hpp"

// Replies that can be too long to hold as text.
namespace hexmarch::server {

Reply prepared_reply(const Call& call, const PreparedBody& body);
/// For a reply of which only the start differs from caller to caller.
Reply prepared_reply(const Call& call, std::string_view start, const PreparedBody& rest);

/// Makes the reply on a worker. `write` leaves the outermost object open.
template <Borrowing Write>
Task<PreparedBody> prepare_body(const Lease& lease, Write write) {
  co_return co_await lease.run([&] {
    JsonWriter out;
    write(out);
    out.close();
    return PreparedBody(out);
  });
}

/// Writes a reply step by step, as fast as the client reads it.
class JsonSource {
 public:
  virtual ~JsonSource() = default;

  /// Adds a bounded part. The last step closes the outermost object.
  virtual Task<> write_more(JsonWriter& out) = 0;
};

/// The first step is taken at once, so that its failure is still a problem document.
Task<Reply> streamed_reply(const Call& call, std::unique_ptr<JsonSource> source);

}  // namespace hexmarch::server
