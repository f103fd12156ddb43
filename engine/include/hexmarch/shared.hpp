#pragma once

#include <memory>
#include <utility>

namespace hexmarch {

/// A value that never changes, so that its copies can share it.
template <class T>
class Shared {
 public:
  Shared() : value_(empty()) {}
  Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  // NOLINTNEXTLINE(misc-no-recursion): a value may hold others.
  bool operator==(const Shared& other) const { return *value_ == *other.value_; }

 private:
  static const std::shared_ptr<const T>& empty() {
    static const auto one = std::make_shared<const T>();
    return one;
  }

  std::shared_ptr<const T> value_;
};

}  // namespace hexmarch
