#pragma once

#include <optional>
#include <span>

#include "compiler/analysis/take_and_break.h"
#include "runtime/solve/sums/period.h"

namespace pile::solve {

// The least period and preperiod of a take-and-break game, if its first `values` prove one.
std::optional<Period> ProvePeriod(const analysis::TakeAndBreak& form,
                                  std::span<const uint32_t> values);

}  // namespace pile::solve
