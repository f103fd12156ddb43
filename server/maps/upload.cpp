#include "maps/upload.hpp"

#include "maps/markup.hpp"

namespace hexmarch::server {
namespace {

/// What is left of the limits. Marks are counted inside strings too, which only errs on the safe
/// side.
struct UploadRoom {
  std::ptrdiff_t bytes = std::ptrdiff_t{24} << 20U;
  std::ptrdiff_t commas = 1'100'000;
  std::ptrdiff_t parts = 700'000;

  void take_file(std::string_view file) {
    const std::string text = maps::unpack_text(file, static_cast<std::size_t>(bytes));
    bytes -= std::ssize(text);
    if (maps::trimmed(text).starts_with('{')) {
      commas -= maps::count_marks(text, ",");
      parts -= maps::count_marks(text, "[{:\"");
    }
    if (maps::trimmed(text).starts_with('<')) parts -= maps::count_marks(text, "<=");
  }

  [[nodiscard]] bool is_spent() const { return bytes < 0 || commas < 0 || parts < 0; }
};

}  // namespace

void check_upload(std::string_view bytes, std::span<const TilesetFile> tilesets) {
  UploadRoom room;
  const auto take = [&](std::string_view file) {
    room.take_file(file);
    if (!room.is_spent()) return;
    throw InvalidInput(
        "the file holds too much for an upload; save its layers with compression, or convert it "
        "with `hexmarch map import`");
  };
  take(bytes);
  for (const TilesetFile& tileset : tilesets) {
    maps::blaming("tileset " + maps::in_quotes(tileset.name), [&] { take(tileset.bytes); });
  }
}

}  // namespace hexmarch::server
