#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace hexmarch::server {

/// Compresses bytes as they come.
class Deflater {
 public:
  enum class Wrapper : std::uint8_t { zlib, gzip };

  explicit Deflater(Wrapper wrapper);
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater();

  void add(std::string_view bytes);
  void finish();

  /// What has been compressed since the last call.
  std::string take();

 private:
  void deflate_all(std::string_view bytes, int flush);

  std::unique_ptr<z_stream_s> stream_;
  std::string packed_;
};

/// Expands zlib or gzip, a part at a time.
class Inflater {
 public:
  Inflater();
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater();

  /// The bytes must last until `read` comes back empty.
  void feed(std::string_view packed);

  /// Empty once all that was fed is used. Throws InvalidInput if the data is damaged.
  std::string read(std::size_t most_bytes);

  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  std::unique_ptr<z_stream_s> stream_;
  bool has_ended_ = false;
};

/// In zlib's format, which ends with a checksum.
std::string deflate_bytes(std::string_view bytes);
std::string gzip_bytes(std::string_view bytes);
/// The gzip of `first` and then of what a Deflater's `gzip` holds. It compresses nothing anew.
std::string prepend_to_gzip(std::string_view first, std::string_view gzip);

/// Reads zlib or gzip. Throws InvalidInput if the data is damaged or grows past `most_bytes`.
std::string inflate_bytes(std::string_view packed, std::size_t most_bytes);

}  // namespace hexmarch::server
