#pragma once

#include "store/store.hpp"

namespace hexmarch::server {

/// A format number, then the value's fields as variable-length integers, deflated if they are many.
/// The types that can be packed are listed at the end of codec.cpp.
template <class Value>
Blob pack(const Value& value);

/// Throws if the blob is damaged, or from a newer format.
template <class Value>
Value unpack(const Blob& blob);

}  // namespace hexmarch::server
