#pragma once

#include <optional>

#include "runtime/solve/dense/cells/table.h"
#include "runtime/solve/dense/layout/grid.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/general_solution.h"
#include "runtime/solve/moves.h"

namespace pile::solve::dense {

// What a dense engine has found about the unfinished positions of a grid.
struct SolvedTable {
  Grid grid;
  Table worths;                // as bits, the lost positions
  std::optional<Table> draws;  // beside bits, if there can be any
  Score score_of_zero;         // for a stored 0
  bool has_draws = false;
  // Then a position of value 0 is stored as L0, and one of value k as Wk.
  bool levels_are_grundy_values = false;

  bool has_scores() const { return !worths.cells().are_bits() && !levels_are_grundy_values; }
};

// Looks positions up in a solved table. What the table cannot tell goes to Explore.
class TableSolution : public Solution {
 public:
  TableSolution(const Problem& problem, SolvedTable table);

  void Scores(exec::Batch positions, Score* scores) override;
  void Outcomes(exec::Batch positions, int64_t* outcomes) override;
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override;
  void GrundyValues(exec::Batch positions, int64_t* values) override;

  // Null unless the table alone tells all that is demanded.
  const SolvedTable* TableFor(const Demand& demand) const;

 private:
  // False if a position is outside the table. Unless it has scores, only their outcomes are right.
  bool LookUp(exec::Batch positions, Score* scores);
  Score At(int64_t row, int64_t cell) const;

  analysis::Box starts_;
  SolvedTable table_;
  Moves moves_;
  GeneralSolution general_;
};

}  // namespace pile::solve::dense
