#pragma once

#include "compiler/analysis/interval.h"
#include "compiler/ir/op.h"

namespace pile::analysis {

struct Bounds {
  Interval values;  // of the results that do not fault
  bool can_fault = false;
};

// ir::Apply over intervals. An operation with a single operand ignores `b`.
Bounds ApplyToIntervals(ir::Op op, Interval a, Interval b);

// The part of low..high that fits 64 bits; it can fault if that is not all of it.
Bounds Clamped(__int128_t low, __int128_t high);

}  // namespace pile::analysis
