#include "base/compress.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

// zlib chooses the wrapper by what is added to the window's size.
constexpr int zlib_wrapper = MAX_WBITS;
constexpr int gzip_wrapper = MAX_WBITS + 16;
constexpr int either_wrapper = MAX_WBITS + 32;

z_stream stream_over(std::string_view bytes) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  return stream;
}

std::string squeeze(std::string_view bytes, int wrapper) {
  z_stream stream = stream_over(bytes);
  if (deflateInit2(&stream, 5, Z_DEFLATED, wrapper, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> end(&stream, deflateEnd);
  std::string packed(deflateBound(&stream, stream.avail_in), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw std::runtime_error("deflate failed");
  packed.resize(stream.total_out);
  return packed;
}

}  // namespace

std::string deflate_bytes(std::string_view bytes) { return squeeze(bytes, zlib_wrapper); }

std::string gzip_bytes(std::string_view bytes) { return squeeze(bytes, gzip_wrapper); }

std::string inflate_bytes(std::string_view packed, std::size_t most_bytes) {
  z_stream stream = stream_over(packed);
  if (inflateInit2(&stream, either_wrapper) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> end(&stream, inflateEnd);

  std::string bytes;
  std::array<char, 16'384> chunk{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw InvalidInput("the compressed data is damaged or cut short");
    }
    bytes.append(chunk.data(), chunk.size() - stream.avail_out);
    if (bytes.size() > most_bytes) {
      throw InvalidInput("the compressed data expands to more than " + std::to_string(most_bytes) +
                         " bytes");
    }
  }
  return bytes;
}

}  // namespace hexmarch::server
