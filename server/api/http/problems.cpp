#include "api/http/problems.hpp"

#include "api/http/json_writer.hpp"
#include "base/catalogue.hpp"
#include "base/refusal.hpp"
#include "hexmarch/json/orders.hpp"
#include "model/store_failure.hpp"

namespace hexmarch::server {

Reply problem(int status, const std::string& code, const Text& detail, Language language,
              Json more) {
  more.update({{"title", phrase_of_status(status)},
               {"status", status},
               {"code", code},
               {"detail", format_text(detail, language)}});
  Reply reply{
      status, {{"Content-Type", "application/problem+json"}}, share(to_text(more)), nullptr};
  if (status == 401) reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

Reply problem_of_exception(RequestLogEntry& logged, Language language) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    logged.code = refusal.code;
    Reply reply = problem(static_cast<int>(refusal.status), refusal.code, refusal.text(), language);
    if (!refusal.retry_seconds) return reply;
    return std::move(reply).with("Retry-After", std::to_string(*refusal.retry_seconds));
  } catch (const IllegalOrders& illegal) {
    return problem(
        422, "illegal_orders", illegal.text(), language,
        {{"problems", write_problems(illegal.problems(), in_language(language, format_text))}});
  } catch (const InvalidJson& invalid) {
    if (invalid.member().empty()) return problem(400, "bad_json", invalid.text(), language);
    return problem(400, "invalid_request", invalid.text(), language,
                   {{"member", invalid.member()}});
  } catch (const InvalidInput& invalid) {
    return problem(400, "invalid_request", invalid.text(), language);
  } catch (const StoreFailure& failure) {
    logged.fault = failure.what();
    return problem(503, "store_failed", Text("server.http.storeFailed"), language)
        .with("Retry-After", "2");
  } catch (const std::exception& error) {
    logged.fault = error.what();
    return problem(500, "server_fault", Text("server.http.serverFault", {{"id", logged.id}}),
                   language);
  }
}

}  // namespace hexmarch::server
