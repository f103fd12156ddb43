#include "api/http/long_replies.hpp"

namespace hexmarch::server {
namespace {

class WholeGzip final : public BodyStream {
 public:
  explicit WholeGzip(SharedText gzip) : gzip_(std::move(gzip)) {}

  Task<std::string> next_part() override {
    constexpr std::size_t part_bytes = std::size_t{64} << 10U;
    std::string part = gzip_->substr(sent_, part_bytes);
    sent_ += part.size();
    co_return part;
  }

 private:
  SharedText gzip_;
  std::size_t sent_ = 0;
};

class GzipOfSource final : public BodyStream {
 public:
  explicit GzipOfSource(std::unique_ptr<JsonSource> source) : source_(std::move(source)) {}

  Task<> write_more() {
    co_await source_->write_more(out_);
    unsent_ += out_.take_gzip();
  }

  Task<std::string> next_part() override {
    while (unsent_.empty() && !out_.is_done()) co_await write_more();
    co_return std::exchange(unsent_, {});
  }

 private:
  std::unique_ptr<JsonSource> source_;
  JsonWriter out_;
  std::string unsent_;
};

/// For a client that takes no gzip.
class Expanded final : public BodyStream {
 public:
  Expanded(FairWorkers& workers, std::string quota_account, std::shared_ptr<BodyStream> gzip)
      : workers_(workers), quota_account_(std::move(quota_account)), gzip_(std::move(gzip)) {}

  Task<std::string> next_part() override {
    for (;;) {
      std::string part = co_await expand_some();
      if (!part.empty()) co_return part;
      packed_ = co_await gzip_->next_part();
      if (packed_.empty()) co_return part;
      inflater_.feed(packed_);
    }
  }

 private:
  Task<std::string> expand_some() {
    constexpr std::size_t part_bytes = std::size_t{256} << 10U;
    const Lease lease = co_await workers_.lease(Purpose::request, quota_account_, 0);
    co_return co_await lease.run([&] { return inflater_.read(part_bytes); });
  }

  FairWorkers& workers_;
  std::string quota_account_;
  std::shared_ptr<BodyStream> gzip_;
  std::string packed_;
  Inflater inflater_;
};

Reply reply_of_gzip(const Call& call, std::shared_ptr<BodyStream> gzip) {
  Reply reply = json_reply(SharedText());
  if (call.request.accepts_gzip()) {
    reply.stream = std::move(gzip);
    return std::move(reply).with("Content-Encoding", "gzip");
  }
  reply.stream = std::make_shared<Expanded>(call.workers, call.quota_account(), std::move(gzip));
  return reply;
}

}  // namespace

Reply prepared_reply(const Call& call, const PreparedBody& body) {
  if (body.gzipped && call.request.accepts_gzip()) {
    return json_reply(body.gzipped).with("Content-Encoding", "gzip");
  }
  if (body.plain) return json_reply(body.plain);
  return reply_of_gzip(call, std::make_shared<WholeGzip>(body.gzipped));
}

Reply prepared_reply(const Call& call, std::string_view start, const PreparedBody& rest) {
  PreparedBody whole;
  if (rest.gzipped && (call.request.accepts_gzip() || !rest.plain))
    whole.gzipped = share(prepend_to_gzip(start, *rest.gzipped));
  else
    whole.plain = share(std::string(start) + *rest.plain);
  return prepared_reply(call, whole);
}

Task<Reply> streamed_reply(const Call& call, std::unique_ptr<JsonSource> source) {
  call.slot->stop_counting();
  const auto gzip = std::make_shared<GzipOfSource>(std::move(source));
  co_await gzip->write_more();
  co_return reply_of_gzip(call, gzip);
}

}  // namespace hexmarch::server
