#pragma once

#include <string>

#include "runtime/report/positions/map/grid.h"

namespace pile::report {

// A pixel for each cell, in Base64. As shapes, a chequered million cells would take megabytes.
std::string Base64Png(const Grid& grid);

}  // namespace pile::report
