#include "runtime/solve/dense/layout/ranking.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include "compiler/analysis/linear.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/rewrite.h"

namespace pile::solve::dense {
namespace {

// A table with two longer axes than this fits no memory, and one such axis is better hashed.
constexpr double kMaxValues = 1 << 18;
// Ranks turn shifts into lookups, which cost several times as much.
constexpr double kMinSaving = 3;

// The moves as far as they concern this slot alone, as a routine of one input.
std::optional<ir::Routine> OwnMoves(ir::Module& module, const std::vector<ir::Branch>& moves,
                                    int slot) {
  const auto is_own = [&](ir::Expr expr) {
    const std::set<int> read = ir::FindReads(module, expr).slots;
    return read.size() == read.count(slot);
  };
  const auto as_input = [&](ir::Expr expr) {
    return ir::Substitute(module, expr, {{module.Slot(slot), module.Slot(0)}});
  };
  ir::Routine routine{.inputs = 1};
  for (const ir::Branch& move : moves) {
    const ir::Expr value = move.outputs[slot];
    if (value == module.Slot(slot)) continue;
    if (!is_own(value)) return {};
    ir::Branch& branch = routine.branches.emplace_back(ir::Branch{.outputs = {as_input(value)}});
    for (const ir::Clause& guard : move.clauses) {
      if (is_own(guard.expr)) branch.clauses.push_back({.expr = as_input(guard.expr)});
    }
  }
  return routine;
}

// Whether some move adds a constant so small that the values cannot be sparse enough.
bool TakesSmallSteps(const ir::Module& module, const ir::Routine& moves, double widest) {
  return std::ranges::any_of(moves.branches, [&](const ir::Branch& move) {
    const analysis::Linear value = analysis::Linearize(module, move.outputs[0]);
    return value.terms.size() == 1 && module[value.terms.begin()->first].op == ir::Op::kSlot &&
           value.terms.begin()->second == 1 &&
           static_cast<double>(std::abs(value.constant)) < widest;
  });
}

}  // namespace

std::vector<int64_t> SparseValues(const Problem& problem, const std::vector<ir::Branch>& moves,
                                  int slot, analysis::Interval starts, analysis::Interval limits) {
  starts = starts.Meet(limits);
  const double most = std::min(kMaxValues, limits.count() / kMinSaving);
  const auto routine = OwnMoves(problem.module, moves, slot);
  if (starts.empty() || starts.count() > most || !routine || routine->branches.empty() ||
      TakesSmallSteps(problem.module, *routine, limits.count() / most)) {
    return {};
  }
  const auto kernel = problem.context.Compile(problem.module, *routine);
  std::vector<int64_t> values(static_cast<size_t>(starts.count()));
  for (size_t i = 0; i < values.size(); ++i) values[i] = starts.low + static_cast<int64_t>(i);
  boost::unordered_flat_set<int64_t> seen(values.begin(), values.end());
  const auto add = [&](const exec::Rows& rows) {
    for (size_t i = 0; i < rows.values.count; ++i) {
      const int64_t value = rows.values.columns[0][i];
      if (limits.Holds(value) && seen.insert(value).second) values.push_back(value);
    }
    return static_cast<double>(values.size()) <= most;
  };
  try {
    for (size_t done = 0; done < values.size();) {
      const std::vector<int64_t> newest(values.begin() + static_cast<ptrdiff_t>(done),
                                        values.end());
      const int64_t* const column = newest.data();
      done = values.size();
      if (!kernel->Expand({{&column, 1}, newest.size()}, add)) return {};
    }
  } catch (const ir::Fault&) {
    return {};  // a guard on another slot may be what shields this move
  }
  std::ranges::sort(values);
  return values;
}

}  // namespace pile::solve::dense
