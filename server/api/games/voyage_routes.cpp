#include "api/http/long_replies.hpp"
#include "api/routes.hpp"
#include "base/catalogue.hpp"
#include "hexmarch/json/values.hpp"
#include "hexmarch/voyage/content.hpp"

namespace hexmarch::server {
namespace {

PreparedBody write_book(int version, Language language) {
  JsonWriter out;
  out.add("content", write_value(voyage::content_of(version)));
  out.add("words", format_texts_under(voyage::story_text("").key(), language));
  out.close();
  return PreparedBody(out);
}

Task<Reply> get_voyage(Call call) {
  // By version and language. Only the network thread uses it.
  static std::map<std::pair<int, std::string_view>, PreparedBody> books;
  const int version = call.query_version(voyage::newest_content);
  const Language language = call.language();
  const std::pair key(version, language.tag());
  if (!books.contains(key)) {
    const Lease lease = co_await call.lease(0);
    PreparedBody book = co_await lease.run([&] { return write_book(version, language); });
    books.emplace(key, std::move(book));
  }
  co_return prepared_reply(call, books.at(key));
}

}  // namespace

Routes voyage_routes() { return {{"GET", "/voyage", get_voyage}}; }

}  // namespace hexmarch::server
