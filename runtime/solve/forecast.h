#pragma once

#include <algorithm>

#include "runtime/exec/budget.h"

namespace pile::solve {

// Refuses the job, naming the size, if that many more bytes would pass the memory limit.
inline void RequireMemory(exec::Budget& budget, double bytes) {
  const auto whole = static_cast<size_t>(std::min(bytes, 0x1p63));
  budget.Reserve(whole);
  budget.Release(whole);
}

}  // namespace pile::solve
