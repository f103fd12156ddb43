#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "hexmarch/json/values.hpp"
#include "hexmarch/voyage/content.hpp"

namespace hexmarch::server {
namespace {

PreparedBody write_book(int version) {
  JsonWriter out;
  out.add("content", write_value(voyage::content_of(version)));
  out.add("words", format_texts_under(voyage::story_text("").key()));
  out.close();
  return PreparedBody(out);
}

Task<Reply> get_voyage(Call call) {
  // By version. Only the network thread uses it.
  static std::map<int, PreparedBody> books;
  const int version = call.query_version(voyage::newest_content);
  if (!books.contains(version)) {
    const Lease lease = co_await call.workers.lease(Purpose::request, call.quota_account(), 0);
    PreparedBody book = co_await lease.run([&] { return write_book(version); });
    books.emplace(version, std::move(book));
  }
  co_return prepared_reply(call, books.at(version));
}

}  // namespace

Routes voyage_routes() { return {{"GET", "/voyage", get_voyage}}; }

}  // namespace hexmarch::server
