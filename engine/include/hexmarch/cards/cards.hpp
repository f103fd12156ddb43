#pragma once

// The whole expansion. docs/players/cards.md has its rules.
#include "hexmarch/cards/draft.hpp"
#include "hexmarch/cards/plan.hpp"
#include "hexmarch/cards/start.hpp"
#include "hexmarch/cards/steps.hpp"
#include "hexmarch/cards/view.hpp"
