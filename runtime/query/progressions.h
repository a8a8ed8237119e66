#pragma once

#include <span>
#include <string>
#include <vector>

#include "runtime/query/answer.h"

namespace pile::query {

// The same values in fewer progressions, ordered by `first`. `values` do not overlap.
std::vector<Progression> Simplify(std::span<const Progression> values);

// "13, 15..19, every S >= 42 with S % 3 == 0", for the param `name`.
Text Describe(const std::string& name, std::span<const Progression> values);

}  // namespace pile::query
