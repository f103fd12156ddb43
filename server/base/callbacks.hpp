#pragma once

#include <functional>
#include <vector>

namespace hexmarch::server {

/// What must follow once a transaction is on disk.
class Callbacks {
 public:
  /// An empty one is left out.
  void add(std::function<void()> callback) {
    if (callback) callbacks_.push_back(std::move(callback));
  }

  void operator()() const {
    for (const auto& callback : callbacks_) callback();
  }

 private:
  std::vector<std::function<void()>> callbacks_;
};

}  // namespace hexmarch::server
