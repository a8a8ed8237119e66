#pragma once

#include <iosfwd>

#include "runtime/query/sums/pattern.h"
#include "runtime/report/style.h"

namespace pile::report {

void WritePattern(std::ostream& out, const Style& style, const query::Pattern& pattern);

}  // namespace pile::report
