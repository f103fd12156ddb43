#pragma once

#include "hexmarch/json/reader.hpp"
#include "hexmarch/series.hpp"

namespace hexmarch::server {

Json write_score(const Series& series, Score score);
void print_score(const Json& report);

}  // namespace hexmarch::server
