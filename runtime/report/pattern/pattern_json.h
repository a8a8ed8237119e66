#pragma once

#include <iosfwd>

#include "runtime/query/sums/pattern.h"

namespace pile::report {

// {"outcome": P, "grundy": P}, on one line.
void WritePatternJson(std::ostream& out, const query::Pattern& pattern);

}  // namespace pile::report
