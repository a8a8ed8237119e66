#pragma once

#include "runtime/solve/dense/cells/cells.h"
#include "runtime/solve/dense/cells/resampler.h"
#include "runtime/solve/dense/cells/scratch.h"

namespace pile::solve::dense {

// One move from some cells of one row to cells of one other row, or of the same.
struct Piece {
  Run cells;
  int64_t row = 0;  // where it leads
  int64_t offset = 0;
  const Resampler* lookup = nullptr;
  Mask mask = nullptr;  // of the guard, for the tile in hand
  int32_t move = 0;     // in Blueprint::moves
  int16_t plane = 0;    // where it starts
  bool is_point = false;

  bool is_shift() const { return lookup == nullptr && !is_point; }

  int64_t Source(int64_t cell) const {
    if (lookup != nullptr) return lookup->Source(cell) + offset;
    return is_point ? offset : cell + offset;
  }

  // For a shift: whether it applies to every cell of `run` that would lead into `sources`.
  bool IsUnguarded(Run run, Run sources) const {
    return mask == nullptr && cells.Covers(run.Meet(sources.Shifted(-offset)));
  }

  // Pulling for the run loads no word from here on.
  int64_t LoadsBefore(Run run) const {
    return is_shift() ? run.WholeWords().end + offset : Source(run.WholeWords().end) + 2 * kWord;
  }

  // Its cells that lead into `sources`.
  Run Reaching(Run sources) const {
    if (is_point) return sources.Holds(offset) ? cells : Run{};
    const Run shifted = sources.Shifted(-offset);
    return cells.Meet(lookup == nullptr ? shifted : lookup->Preimage(shifted));
  }

  // Raises `to` by what the move finds in `from`, over a run within Reaching(from.cells).
  void Pull(const Cells& kind, uint64_t* to, Run run, Row from, Mask guard, Scratch& spare) const {
    if (is_shift()) return kind.pull(to, run, from.data, offset, guard);
    if (is_point) return kind.fill(to, run, kind.Get(from.data, offset), guard);
    uint64_t* const fetched = spare.From(run.begin);
    kind.resample(fetched, run, *lookup, from, offset);
    kind.pull(to, run, fetched, 0, guard);
  }
};

}  // namespace pile::solve::dense
