#pragma once

#include <stdexcept>

namespace hexmarch::server {

/// The disk failed. A write that ends so is perhaps saved: it can come true after a crash.
class StoreFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace hexmarch::server
