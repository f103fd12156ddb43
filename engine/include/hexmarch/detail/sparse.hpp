#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <vector>

namespace hexmarch::detail {

/// An array that holds only the pages that were written to. A short list on a large map touches
/// few, and a long one is spared the scattered nodes of a hash table.
template <class T>
class Sparse {
 public:
  explicit Sparse(int size) : page_of_((static_cast<std::size_t>(size) / page_size) + 1) {}

  [[nodiscard]] const T& operator[](int index) const {
    const auto at = static_cast<std::size_t>(index);
    return pages_[page_of_[at / page_size]][at % page_size];
  }

  /// The reference lasts until the next call.
  T& edit(int index) {
    assert(index >= 0);
    const auto at = static_cast<std::size_t>(index);
    unsigned& page = page_of_[at / page_size];
    if (page == 0) {
      page = static_cast<unsigned>(pages_.size());
      pages_.emplace_back();
    }
    return pages_[page][at % page_size];
  }

 private:
  static constexpr std::size_t page_size = 16;

  std::vector<unsigned> page_of_;
  std::vector<std::array<T, page_size>> pages_{1};  // The first stays blank, for all not written.
};

}  // namespace hexmarch::detail
