#pragma once

// The whole expansion. docs/players/economy.md has its rules.
#include "hexmarch/economy/check.hpp"
#include "hexmarch/economy/forecast.hpp"
#include "hexmarch/economy/plan.hpp"
#include "hexmarch/economy/start.hpp"
#include "hexmarch/economy/steps.hpp"
