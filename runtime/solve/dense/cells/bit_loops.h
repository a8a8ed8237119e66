#pragma once

#include <span>

#include "runtime/solve/dense/cells/cells.h"

namespace pile::solve::dense {

// Vector loops over rows of bits, built for each instruction set.
struct BitLoops {
  static BitLoops ForHost();

  Cells cells;
  // to[w] = the union over the byte distances d of the 8 bytes at from + 8 * w - d.
  // `words` is a multiple of 8.
  void (*union_of_copies)(uint64_t* to, int64_t words, const uint64_t* from,
                          std::span<const int64_t> byte_distances);
  // The first of the words that is not `filler`, or `end`.
  int64_t (*skip_words)(const uint64_t* words, int64_t begin, int64_t end, uint64_t filler);
  int64_t (*count)(const uint64_t* bits, Run run);
  // The sum over the set cells of their distance from run.begin, which is a multiple of 64.
  int64_t (*sum_places)(const uint64_t* bits, Run run);
  // The greatest address, and the greatest below `limit`; -1 for none.
  std::pair<int32_t, int32_t> (*greatest)(const int32_t* addresses, int64_t count, int32_t limit);
};

}  // namespace pile::solve::dense
