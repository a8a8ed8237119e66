#pragma once

#include <string>

#include "runtime/report/positions/map/grid.h"

namespace pile::report {

// The cells as blocks of so many pixels, in Base64. As shapes, a chequered million cells would take
// megabytes; as single pixels, most viewers would blur them.
std::string Base64Png(const Grid& grid, size_t cell_width, size_t cell_height);

}  // namespace pile::report
