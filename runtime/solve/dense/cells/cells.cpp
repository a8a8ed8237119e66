#include "runtime/solve/dense/cells/cells.h"

#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/cells/score_loops.h"

namespace pile::solve::dense {

Cells Cells::OfWidth(int width) {
  return width == 1 ? BitLoops::ForHost().cells : ScoreLoops::ForHost(width).cells;
}

}  // namespace pile::solve::dense
