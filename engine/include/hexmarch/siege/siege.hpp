#pragma once

// The whole expansion. docs/players/siege.md has its rules.
#include "hexmarch/siege/check.hpp"
#include "hexmarch/siege/generator.hpp"
#include "hexmarch/siege/plan.hpp"
#include "hexmarch/siege/score.hpp"
#include "hexmarch/siege/start.hpp"
#include "hexmarch/siege/steps.hpp"
