#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hexmarch::server {

/// In zlib's format, which ends with a checksum.
std::string deflate_bytes(std::string_view bytes);

std::string gzip_bytes(std::string_view bytes);

/// Reads zlib or gzip. Throws InvalidInput if the data is damaged or grows past `most_bytes`.
std::string inflate_bytes(std::string_view packed, std::size_t most_bytes);

}  // namespace hexmarch::server
