#pragma once

#include <span>

#include "runtime/solve/dense/cells/cells.h"

namespace pile::solve::dense {

// The codes from `low` to `high`, both included.
struct Codes {
  uint32_t low;
  uint32_t high;
};

// Options that lie a few cells back: from[x] for the masked cells x.
struct NearOptions {
  const void* from;
  Mask mask;
};

struct CodeSummary {
  int64_t sum = 0;
  uint32_t least = UINT32_MAX;
  uint32_t greatest = 0;
};

// Vector loops over rows of scores, built for each instruction set. Runs are whole words.
struct ScoreLoops {
  static ScoreLoops ForHost(int width);

  Cells cells;
  // Cells::finish with the options as they stood before the call. Returns a run of whole words
  // that holds every cell that changed.
  Run (*refine)(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset,
                std::span<const NearOptions> options);
  // The same, one cell after another, so that each option is already final. `preset` may be null.
  void (*settle)(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset,
                 std::span<const NearOptions> options);
  // stored[x] = Step(best[x]) but for the fixed cells, with a bit for each cell that changed.
  void (*update)(uint64_t* stored, Run run, const uint64_t* best, Mask fixed, uint64_t* changed);
  // Sets the bit of each cell that holds one of the codes, and clears the others.
  void (*select)(uint64_t* bits, Run run, const uint64_t* data, Codes codes);
  bool (*holds)(const uint64_t* data, Run run, uint32_t code);
  // Of the masked cells; the mask is not null.
  CodeSummary (*summarise)(const uint64_t* data, Run run, Mask mask);
};

}  // namespace pile::solve::dense
