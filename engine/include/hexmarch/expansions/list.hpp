#pragma once

#include "hexmarch/cards/cards.hpp"
#include "hexmarch/economy/economy.hpp"
#include "hexmarch/expansions/hooks.hpp"
#include "hexmarch/siege/siege.hpp"
#include "hexmarch/voyage/voyage.hpp"

namespace hexmarch {

/// Every expansion, in the order in which they act. Records depend on that, so add at the end.
using Expansions = ExpansionList<cards::Cards, economy::Economy, voyage::Voyage, siege::Siege>;

}  // namespace hexmarch
