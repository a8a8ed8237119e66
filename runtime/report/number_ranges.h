#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace pile::report {

// Ascending numbers as `8, 9, 15..19`.
std::string NumberRanges(std::span<const int64_t> ascending);

}  // namespace pile::report
