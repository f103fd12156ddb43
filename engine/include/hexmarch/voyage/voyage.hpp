#pragma once

// The whole expansion. docs/players/voyage.md has its rules.
#include "hexmarch/voyage/forecast.hpp"
#include "hexmarch/voyage/plan.hpp"
#include "hexmarch/voyage/start.hpp"
#include "hexmarch/voyage/steps.hpp"
#include "hexmarch/voyage/view.hpp"
