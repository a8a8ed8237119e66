#pragma once

// Two tables that are filled cell by cell, and give the best move into any span of filled cells.

#include <algorithm>
#include <vector>

#include "runtime/exec/buffer.h"
#include "runtime/solve/score.h"
#include "runtime/solve/spans/span_reader.h"

namespace pile::solve {

// Tells only won from lost, and calls them W0 and L0.
class OutcomeTable {
 public:
  static constexpr double kBytesPerCell = sizeof(uint32_t);
  static constexpr bool kHasLevels = false;

  OutcomeTable(exec::Budget& budget, int64_t cells) : lost_before_(budget, cells + 1) {}

  Score operator[](int64_t cell) const {
    return HasLost({cell, cell + 1}) ? Score::Lost(0) : Score::Won(0);
  }
  Score BestMoveInto(SpanReader::Cells cells) const {
    return HasLost(cells) ? Score::Won(0) : Score::Lost(0);
  }
  void Set(int64_t cell, Score score) {
    lost_before_[cell + 1] = lost_before_[cell] + (score.lost() ? 1 : 0);
  }

 private:
  bool HasLost(SpanReader::Cells cells) const {
    return lost_before_[cells.end] != lost_before_[cells.begin];
  }

  exec::Buffer<uint32_t> lost_before_;
};

// Tier k has the least score of each aligned block of 2^k cells.
class ScoreTable {
 public:
  static constexpr double kBytesPerCell = 2 * sizeof(Score);
  static constexpr bool kHasLevels = true;

  ScoreTable(exec::Budget& budget, int64_t cells) {
    for (; cells > 0; cells /= 2) tiers_.emplace_back(budget, cells);
  }

  Score operator[](int64_t cell) const { return tiers_[0][cell]; }
  Score BestMoveInto(SpanReader::Cells cells) const {
    Score least = Score::Won(0);
    auto [begin, end] = cells;
    for (const exec::Buffer<Score>* tier = tiers_.data(); begin < end; ++tier) {
      // An end that its block of the next tier covers anyway does no harm.
      least = std::min({least, (*tier)[begin], (*tier)[end - 1]});
      begin = (begin + 1) >> 1;
      end >>= 1;
    }
    return least.Before();
  }
  void Set(int64_t cell, Score score) {
    exec::Buffer<Score>* tier = tiers_.data();
    for ((*tier)[cell] = score; cell % 2 == 1; (*++tier)[cell /= 2] = score) {
      score = std::min(score, (*tier)[cell - 1]);
    }
  }

 private:
  std::vector<exec::Buffer<Score>> tiers_;
};

}  // namespace pile::solve
