#include <zstd.h>

#include "base/compress.hpp"
#include "base/crypto.hpp"
#include "maps/tiled.hpp"

namespace hexmarch::server::maps {
namespace {

constexpr std::size_t max_tilesets = 1000;
constexpr std::size_t max_tile_layers = 100;
constexpr std::int64_t max_tiled_cells = 10'000'000;

std::size_t cells_of(const Chunk& chunk) {
  return static_cast<std::size_t>(chunk.width) * static_cast<std::size_t>(chunk.height);
}

std::string unpack_zstd(std::string_view packed, std::size_t most_bytes) {
  std::string bytes(most_bytes, '\0');
  const std::size_t size = ZSTD_decompress(bytes.data(), most_bytes, packed.data(), packed.size());
  if (ZSTD_isError(size) != 0) {
    throw InvalidInput(Text("server.maps.compressedDataDamaged", {{"most", most_bytes}}));
  }
  bytes.resize(size);
  return bytes;
}

std::string unpack_layer(std::string_view text, std::string_view compression,
                         std::size_t most_bytes) {
  std::optional<std::string> bytes = from_base64(text);
  if (!bytes) throw InvalidInput(Text("server.maps.dataNotBase64"));
  if (compression.empty()) return std::move(*bytes);
  if (compression == "zlib" || compression == "gzip") return inflate_bytes(*bytes, most_bytes);
  if (compression == "zstd") return unpack_zstd(*bytes, most_bytes);
  throw InvalidInput(
      Text("server.maps.unknownCompression", {{"compression", in_quotes(compression)}}));
}

}  // namespace

TiledMap::TiledMap(std::string_view orientation, std::string_view stagger_axis,
                   std::string_view stagger_index) {
  if (orientation != "hexagonal") {
    throw InvalidInput(
        Text("server.maps.onlyHexagonalMaps", {{"orientation", in_quotes(orientation)}}));
  }
  if (stagger_axis != "x" && stagger_axis != "y") {
    throw InvalidInput(
        Text("server.maps.badStaggerAxis", {{"staggerAxis", in_quotes(stagger_axis)}}));
  }
  if (stagger_index != "odd" && stagger_index != "even") {
    throw InvalidInput(
        Text("server.maps.badStaggerIndex", {{"staggerIndex", in_quotes(stagger_index)}}));
  }
  if (stagger_axis == "x") {
    layout = stagger_index == "odd" ? Layout::odd_q : Layout::even_q;
  } else {
    layout = stagger_index == "odd" ? Layout::odd_r : Layout::even_r;
  }
}

void TiledMap::add_tileset(Tileset tileset) {
  if (tilesets.size() == max_tilesets) throw InvalidInput(Text("server.maps.tooManyTilesets"));
  tilesets.push_back(std::move(tileset));
}

void TiledMap::add_layer(std::string name) {
  if (layers.size() == max_tile_layers) throw InvalidInput(Text("server.maps.tooManyLayers"));
  layers.push_back({.name = std::move(name)});
}

Chunk& TiledMap::add_chunk(int x, int y, int width, int height) {
  if (width < 0 || height < 0) throw InvalidInput(Text("server.maps.negativeSize"));
  cells_ += std::int64_t{width} * height;
  if (cells_ > max_tiled_cells) {
    throw InvalidInput(Text("server.maps.tooManyCells"));
  }
  Chunk& chunk = layers.back().chunks.emplace_back(Chunk{x, y, width, height});
  chunk.gids.reserve(cells_of(chunk));
  return chunk;
}

void check_group_depth(int depth) {
  if (depth > 20) throw InvalidInput(Text("server.maps.groupsTooDeep"));
}

void push_gid(Chunk& chunk, Gid gid) {
  if (chunk.gids.size() == cells_of(chunk)) {
    throw InvalidInput(Text("server.maps.tooManyTiles", {{"wanted", cells_of(chunk)}}));
  }
  chunk.gids.push_back(gid);
}

void add_gid(Chunk& chunk, std::string_view number) {
  // Programs that take a gid for a signed number write flipped tiles as negative.
  const auto gid = parse_number<std::int64_t>(number);
  if (!gid || !(std::in_range<Gid>(*gid) || std::in_range<std::int32_t>(*gid))) {
    throw InvalidInput(Text("server.maps.badTileNumber", {{"text", in_quotes(number)}}));
  }
  push_gid(chunk, static_cast<Gid>(*gid));
}

void decode_chunk(Chunk& chunk, std::string_view text, std::string_view encoding,
                  std::string_view compression) {
  if (encoding == "csv") {
    while (!text.empty()) {
      const std::string_view number = trimmed(take_until(text, ",\n"));
      if (!number.empty()) add_gid(chunk, number);
    }
    return;
  }
  if (encoding != "base64") {
    throw InvalidInput(Text("server.maps.unknownEncoding", {{"encoding", in_quotes(encoding)}}));
  }
  const std::string bytes = unpack_layer(text, compression, cells_of(chunk) * sizeof(Gid));
  if (bytes.size() % sizeof(Gid) != 0) throw InvalidInput(Text("server.maps.partialTile"));
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(Gid)) {
    Gid gid = 0;
    for (std::size_t byte = 0; byte < sizeof(Gid); ++byte) {
      gid |= Gid{static_cast<unsigned char>(bytes[at + byte])} << (8 * byte);
    }
    push_gid(chunk, gid);
  }
}

void check_full(const Chunk& chunk) {
  if (chunk.gids.size() == cells_of(chunk)) return;
  throw InvalidInput(
      Text("server.maps.tooFewTiles", {{"count", chunk.gids.size()}, {"wanted", cells_of(chunk)}}));
}

}  // namespace hexmarch::server::maps
