#pragma once

#include <cstdint>
#include <string>

#include "hexmarch/map.hpp"

namespace hexmarch::detail {

inline std::string armies_in_words(std::int64_t count) {
  return std::to_string(count) + (count == 1 ? " army" : " armies");
}

inline std::string terrain_in_words(Terrain terrain) {
  switch (terrain) {
    case Terrain::sea: return "sea";
    case Terrain::mountain: return "mountain";
    case Terrain::town: return "town";
    case Terrain::city: return "city";
    case Terrain::open: break;
  }
  return "field";
}

}  // namespace hexmarch::detail
