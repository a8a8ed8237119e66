#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "compiler/base/message.h"
#include "runtime/query/answer.h"

namespace pile::report {

// Ascending numbers as `8, 9, 15..19`.
std::string NumberRanges(std::span<const int64_t> ascending);

// The values of the param `name`: `8, 9, 15..19, every S >= 41 with S % 3 == 0`.
Text DescribeValues(std::span<const query::Progression> values, const std::string& name);

}  // namespace pile::report
