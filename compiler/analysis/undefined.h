#pragma once

// Intervals say nothing of the values that fault. A shortcut may pass over an overflow, since it
// then has the answer for the true integers, but `isqrt(-1)` has no true value.

#include "compiler/analysis/ranges.h"

namespace pile::analysis {

// Whether something in `expr` might fault otherwise than by overflow, even where it is shielded.
bool MayBeUndefined(const ir::Module& module, Ranges& ranges, ir::Expr expr);

// Whether the condition has this value everywhere, so that it need not be evaluated.
bool IsAlways(const ir::Module& module, Ranges& ranges, ir::Expr condition, bool value);

}  // namespace pile::analysis
