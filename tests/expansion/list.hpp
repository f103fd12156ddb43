#pragma once

#include "expansion/mortar.hpp"

namespace hexmarch {

using TestExpansions = ExpansionList<Mortar>;

}  // namespace hexmarch
