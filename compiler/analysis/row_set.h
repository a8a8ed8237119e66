#pragma once

#include <vector>

#include "compiler/analysis/along_axis.h"

namespace pile::analysis {

// The cells from `first` to `last` of the rows in which `when` holds. None of the three reads x,
// and the bounds need evaluating only where `when` holds.
struct RowSpan {
  ir::Expr when;
  ir::Expr first;
  ir::Expr last;
};

inline constexpr int64_t kPatternBits = 32;
// A pattern is worked out cell by cell for each row, and a periodic move costs a pass over the row
// for each residue; past this period that is no quicker than taking the cells one at a time.
inline constexpr int64_t kMaxPeriod = 256;

// Where a condition holds along a row: in the cells of `hull` that are also in all or any of the
// parts, or in the repeating pattern, or that pass `condition`.
struct RowSet {
  enum class Kind { kSpan, kAll, kAny, kPeriodic, kOpaque };

  Kind kind = Kind::kSpan;
  RowSpan hull;
  std::vector<RowSet> parts;  // never opaque
  ir::Expr condition;
  int64_t period = 0;
  std::vector<ir::Expr> pattern;  // a bit for each of x = 0 to period - 1, kPatternBits to a number

  bool is_span() const { return kind == Kind::kSpan; }
};

// Solves the condition for x as far as it can, so that a row costs a few numbers and not a test
// for each cell. The set matters only where `given` holds, which may be what rules out a fault.
RowSet DescribeRows(AlongAxis& axis, ir::Expr condition, ir::Expr given = {});

// The cells of `set`, which is not opaque, for which x % period is one of the residues.
RowSet WithResidues(AlongAxis& axis, const RowSet& set, int64_t period,
                    const std::vector<int64_t>& residues);

}  // namespace pile::analysis
