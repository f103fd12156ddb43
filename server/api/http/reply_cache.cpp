#include "api/http/reply_cache.hpp"

#include "base/compress.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_cached_bytes = std::size_t{48} << 20U;
constexpr std::size_t entry_overhead = 400;
constexpr std::size_t one_packet = 1400;

}  // namespace

PreparedBody::PreparedBody(JsonWriter& done) {
  if (!done.is_long()) plain = share(done.text());
  if (plain && plain->size() <= one_packet) return;
  std::string packed = done.take_gzip();
  packed.shrink_to_fit();
  gzipped = share(std::move(packed));
}

std::optional<PreparedBody> ReplyCache::find(const std::string& key) { return touch(key)->body; }

Task<PreparedBody> ReplyCache::find_or_make(std::string key, Make make) {
  const std::shared_ptr<Entry> entry = touch(key);
  if (!entry->body) {
    const Semaphore::Permit permit = co_await entry->making.acquire();
    if (!entry->body) {
      entry->body = co_await make();
      account_for(*entry);
    }
  }
  co_return *entry->body;
}

std::shared_ptr<ReplyCache::Entry> ReplyCache::touch(const std::string& key) {
  if (const auto known = by_key_.find(key); known != by_key_.end()) {
    by_use_.splice(by_use_.begin(), by_use_, known->second);
    return by_use_.front();
  }
  auto entry = std::make_shared<Entry>();
  entry->key = key;
  by_use_.push_front(entry);
  by_key_.emplace(entry->key, by_use_.begin());
  account_for(*entry);
  return entry;
}

void ReplyCache::account_for(Entry& entry) {
  const auto listed = by_key_.find(entry.key);
  if (listed == by_key_.end() || listed->second->get() != &entry) return;

  bytes_ -= entry.bytes;
  entry.bytes = entry_overhead;
  if (entry.body && entry.body->plain) entry.bytes += entry.body->plain->size();
  if (entry.body && entry.body->gzipped) entry.bytes += entry.body->gzipped->size();
  bytes_ += entry.bytes;
  while (bytes_ > max_cached_bytes) {
    bytes_ -= by_use_.back()->bytes;
    by_key_.erase(by_use_.back()->key);
    by_use_.pop_back();
  }
}

}  // namespace hexmarch::server
