#pragma once

#include "compiler/analysis/interval.h"
#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/cells/score_loops.h"
#include "runtime/solve/dense/cells/scratch.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// The positions with one outcome and, in a table of scores, a level in the interval. W0 and W1
// share their class with no other level.
struct ScoreClass {
  int outcome = 0;
  analysis::Interval levels{0, INT64_MAX};
};

// The cells of one class in a stretch of a row, so that a task can count whole words of starts.
class Selection {
 public:
  static constexpr int64_t kMaxCells = 16'384;

  Selection(const SolvedTable& table, ScoreClass wanted);

  // The part of `run` that can hold any of the class.
  Run Narrow(int64_t row, Run run) const;
  // Selects among the masked cells of a narrowed run, which are unfinished positions and lie
  // within kMaxCells from the start of the first one's word. Returns how many there are.
  int64_t Select(int64_t row, Run run, Mask mask);

  // The rest are about the last selection, which is not empty.
  int64_t First() const;
  int64_t Last() const;
  __int128_t SumOfCells() const;
  struct Levels {
    int64_t sum;
    analysis::Interval range;
  };
  // Only for a class that is neither drawn, W0 nor W1, in a table of scores.
  Levels SummariseLevels();
  // Appends the cells in ascending order, and their levels where the table has any.
  void List(std::vector<int64_t>& cells, std::vector<int64_t>& levels) const;

 private:
  const uint64_t* Members(int64_t row);

  const SolvedTable& table_;
  const Cells cells_;
  const BitLoops bits_ = BitLoops::ForHost();
  const ScoreLoops scores_ = ScoreLoops::ForHost(cells_.width);
  ScoreClass wanted_;
  Codes codes_{1, 1};
  const Table* source_;
  Scratch selected_room_{kMaxCells, 1};
  Scratch spare_{kMaxCells, 1};
  uint64_t* selected_ = nullptr;
  Run words_;
  Row row_;
  int64_t count_ = 0;
  std::optional<CodeSummary> summary_;  // once an item has asked for it
};

}  // namespace pile::solve::dense
