#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>

#include "api/http/json_writer.hpp"
#include "base/task.hpp"
#include "net/message.hpp"

namespace hexmarch::server {

/// A JSON body, ready to send both ways.
struct PreparedBody {
  PreparedBody() = default;
  explicit PreparedBody(JsonWriter& done);

  SharedText plain;    ///< Null if it is too long to keep.
  SharedText gzipped;  ///< Null if it is too short to gain.
};

/// Makes a big reply once for all who see the same. A key must name content that never changes.
class ReplyCache {
 public:
  using Make = std::function<Task<PreparedBody>()>;

  std::optional<PreparedBody> find(const std::string& key);

  /// Hold whatever `make` needs already, so that others who ask never wait for it to be had.
  Task<PreparedBody> find_or_make(std::string key, Make make);

 private:
  struct Entry {
    std::string key;
    Semaphore making;
    std::optional<PreparedBody> body;
    std::size_t bytes = 0;  ///< What it adds to the total.
  };
  using Entries = std::list<std::shared_ptr<Entry>>;

  std::shared_ptr<Entry> touch(const std::string& key);
  void account_for(Entry& entry);

  Entries by_use_;  ///< The latest first.
  std::unordered_map<std::string_view, Entries::iterator> by_key_;
  std::size_t bytes_ = 0;
};

}  // namespace hexmarch::server
