#pragma once

#include "store/blob.hpp"

namespace hexmarch::server {

/// A blob is one byte that gives its version and says whether it is deflated, and then the value's
/// members in the order of its list, as variable-length integers. A member's `Since` says which
/// versions have it. Raise this number whenever one is added.
inline constexpr int blob_version = 4;

/// The types that can be packed are listed at the end of codec.cpp.
template <class Value>
Blob pack(const Value& value);

/// Reads any version up to the present. Throws if the blob is damaged or newer.
template <class Value>
Value unpack(const Blob& blob);

}  // namespace hexmarch::server
