#pragma once

#include "runtime/solve/dense/layout/blueprint.h"

namespace pile::solve::dense {

// Rough figures for filling a table by a blueprint, from a sample of its rows.
struct Estimate {
  double pieces = 0;
  double bytes = 0;
  double seconds = 0;
};

Estimate EstimateSweep(const Problem& problem, const Blueprint& print, int width);

}  // namespace pile::solve::dense
