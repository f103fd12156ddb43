#include "base/compress.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <boost/endian/conversion.hpp>
#include <utility>

#include "base/crypto.hpp"
#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

// zlib chooses the wrapper by what is added to the window's size.
constexpr int zlib_wrapper = MAX_WBITS;
constexpr int gzip_wrapper = MAX_WBITS + 16;
constexpr int either_wrapper = MAX_WBITS + 32;

constexpr std::size_t zlib_chunk_bytes = 16'384;

void set_input(z_stream& stream, std::string_view bytes) {
  stream.next_in = bytes_of(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
}

template <class Bytes>
void set_output(z_stream& stream, Bytes& bytes) {
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
}

std::string deflate_whole(std::string_view bytes, Deflater::Wrapper wrapper) {
  Deflater deflater(wrapper);
  deflater.add(bytes);
  deflater.finish();
  return deflater.take();
}

[[noreturn]] void refuse_damaged() {
  throw InvalidInput(Text("server.input.compressedDataDamaged"));
}

}  // namespace

Deflater::Deflater(Wrapper wrapper) : stream_(std::make_unique<z_stream>()) {
  const int bits = wrapper == Wrapper::gzip ? gzip_wrapper : zlib_wrapper;
  if (deflateInit2(stream_.get(), 5, Z_DEFLATED, bits, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

Deflater::~Deflater() { deflateEnd(stream_.get()); }

void Deflater::add(std::string_view bytes) { deflate_all(bytes, Z_NO_FLUSH); }

void Deflater::finish() { deflate_all({}, Z_FINISH); }

std::string Deflater::take() { return std::exchange(packed_, {}); }

void Deflater::deflate_all(std::string_view bytes, int flush) {
  set_input(*stream_, bytes);
  std::array<char, zlib_chunk_bytes> chunk{};
  for (bool filled = true; filled; filled = stream_->avail_out == 0) {
    set_output(*stream_, chunk);
    if (deflate(stream_.get(), flush) == Z_STREAM_ERROR) throw std::logic_error("deflate failed");
    packed_.append(chunk.data(), chunk.size() - stream_->avail_out);
  }
}

Inflater::Inflater() : stream_(std::make_unique<z_stream>()) {
  if (inflateInit2(stream_.get(), either_wrapper) != Z_OK) throw std::bad_alloc();
}

Inflater::~Inflater() { inflateEnd(stream_.get()); }

void Inflater::feed(std::string_view packed) { set_input(*stream_, packed); }

std::string Inflater::read(std::size_t most_bytes) {
  if (has_ended_) return {};
  std::string bytes(most_bytes, '\0');
  set_output(*stream_, bytes);
  const int status = inflate(stream_.get(), Z_NO_FLUSH);
  if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) refuse_damaged();
  has_ended_ = status == Z_STREAM_END;
  bytes.resize(bytes.size() - stream_->avail_out);
  return bytes;
}

std::string deflate_bytes(std::string_view bytes) {
  return deflate_whole(bytes, Deflater::Wrapper::zlib);
}

std::string gzip_bytes(std::string_view bytes) {
  return deflate_whole(bytes, Deflater::Wrapper::gzip);
}

std::string prepend_to_gzip(std::string_view first, std::string_view gzip) {
  // RFC 1952: ten bytes of header, deflate's blocks, and the text's checksum and length.
  constexpr std::size_t header = 10;
  constexpr std::size_t trailer = 8;
  const std::uint32_t checksum =
      boost::endian::load_little_u32(bytes_of(gzip.substr(gzip.size() - trailer)));
  const std::uint32_t length =
      boost::endian::load_little_u32(bytes_of(gzip.substr(gzip.size() - 4)));

  std::string joined;
  joined.reserve(first.size() + gzip.size() + 16);
  const auto append_number = [&](std::uint64_t number, unsigned size) {
    for (unsigned at = 0; at < size; ++at) joined += static_cast<char>(number >> (8 * at));
  };
  joined += gzip.substr(0, header);
  // RFC 1951: a block that is not compressed is a zero, its length, and that length inverted.
  for (std::size_t at = 0; at < first.size(); at += UINT16_MAX) {
    const std::string_view block = first.substr(at, UINT16_MAX);
    joined += '\0';
    append_number(block.size(), 2);
    append_number(~block.size(), 2);
    joined += block;
  }
  joined += gzip.substr(header, gzip.size() - header - trailer);
  append_number(crc32_combine(crc32_z(0, bytes_of(first), first.size()), checksum, length), 4);
  append_number(first.size() + length, 4);
  return joined;
}

std::string inflate_bytes(std::string_view packed, std::size_t most_bytes) {
  Inflater inflater;
  inflater.feed(packed);
  std::string bytes;
  while (!inflater.has_ended()) {
    const std::string chunk = inflater.read(zlib_chunk_bytes);
    if (chunk.empty() && !inflater.has_ended()) refuse_damaged();
    bytes += chunk;
    if (bytes.size() > most_bytes) {
      throw InvalidInput(Text("server.input.compressedDataExpands", {{"most", most_bytes}}));
    }
  }
  return bytes;
}

}  // namespace hexmarch::server
