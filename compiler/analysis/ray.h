#pragma once

#include <optional>

#include "compiler/analysis/move_map.h"

namespace pile::analysis {

// The move as "any positive number of one fixed step", if its loop reaches every cell of the box
// on that line.
std::optional<MoveMap> AsRay(AlongAxis& axis, const ir::Branch& branch,
                             const std::optional<Wall>& wall);

}  // namespace pile::analysis
