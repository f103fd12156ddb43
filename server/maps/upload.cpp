#include "maps/upload.hpp"

#include "maps/markup.hpp"

namespace hexmarch::server {
namespace {

/// What is left of the limits that a map and its tilesets share.
class UploadLimits {
 public:
  void count_file(std::string_view file) {
    const std::string text = maps::unpack_text(file, bytes_);
    if (text.size() > bytes_) refuse();
    bytes_ -= text.size();
    JsonSize size;
    try {
      if (maps::trimmed(text).starts_with('{')) size = measure_json(text, tree_);
    } catch (const JsonTooLarge&) {
      refuse();
    }
    if (maps::trimmed(text).starts_with('<')) size.parts = maps::count_xml_parts(text);
    if (size.exceeds(tree_)) refuse();
    tree_ = {tree_.values - size.values, tree_.parts - size.parts};
  }

 private:
  [[noreturn]] static void refuse() { throw InvalidInput(Text("server.maps.uploadTooLarge")); }

  std::size_t bytes_ = std::size_t{24} << 20U;
  JsonSize tree_{.values = 1'100'000, .parts = 700'000};
};

}  // namespace

void check_upload(std::string_view bytes, std::span<const TilesetFile> tilesets) {
  UploadLimits limits;
  limits.count_file(bytes);
  for (const TilesetFile& tileset : tilesets) {
    maps::blaming(Text("server.maps.tilesetNamed", {{"name", maps::in_quotes(tileset.name)}}),
                  [&] { limits.count_file(tileset.bytes); });
  }
}

}  // namespace hexmarch::server
