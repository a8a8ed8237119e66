#include "runtime/query/sieve.h"

#include <algorithm>

#include "compiler/ir/inspect.h"
#include "compiler/ir/rewrite.h"
#include "runtime/query/starts.h"
#include "runtime/solve/columns.h"

namespace pile::query {

Sieve::Sieve(const Inquiry& inquiry, const StartRows& rows, SolutionSupply& supply)
    : inquiry_(inquiry),
      rows_(rows),
      supply_(supply),
      oracle_(inquiry, [&supply]() -> solve::Solution& { return supply.Get(); }) {
  FindGuards();
  ir::Branch branch{guards_, {}};
  for (const ir::Item& item : inquiry.task.items) {
    if (item.aggregate == ir::Aggregate::kNone) {
      plain_items_.push_back(item.arguments[0]);
    } else if (item.aggregate != ir::Aggregate::kCount) {
      branch.outputs.push_back(rows.Over(item.arguments[0].expr));
    }
  }
  filter_ = Compile({rows.width(), {std::move(branch)}});
  if (!plain_items_.empty()) plain_kernel_ = CompileShown(plain_items_);
}

// Conditions that cannot fault go first. Every question can, so a start that a cheap condition
// excludes is never solved.
void Sieve::FindGuards() {
  ir::Module& module = inquiry_.module;
  const ir::Expr kept = module.And(KeepsStart(module, inquiry_.task), inquiry_.task.where.expr);
  std::vector<ir::Expr> conditions = ir::Conjuncts(module, rows_.Over(kept));
  for (const ir::Expr condition : conditions) window_ = rows_.Narrow(condition, window_);
  analysis::Ranges ranges(module, rows_.Box(window_));
  std::ranges::stable_partition(conditions, [&](ir::Expr expr) { return !ranges.CanFault(expr); });
  for (const ir::Expr condition : conditions) guards_.push_back({.expr = condition});
}

std::unique_ptr<exec::Kernel> Sieve::Compile(const ir::Routine& routine) {
  bool asks = false;
  for (const ir::Branch& branch : routine.branches) {
    std::vector<ir::Expr> roots = branch.outputs;
    for (const ir::Clause& clause : branch.clauses) roots.push_back(clause.expr);
    ir::Walk(inquiry_.module, roots,
             [&](ir::Expr expr) { asks |= ir::IsQuestion(inquiry_.module[expr].op); });
  }
  return inquiry_.context.Compile(
      inquiry_.module, routine, {.input_ranges = rows_.Box(), .oracle = asks ? &oracle_ : nullptr});
}

// Branch i gives the values of the expression i: one row for an integer, any number for a list.
std::unique_ptr<exec::Kernel> Sieve::CompileShown(std::span<const ir::Shown> shown) {
  ir::Module& module = inquiry_.module;
  ir::Routine routine{rows_.width(), {}};
  for (const ir::Shown& one : shown) {
    const ir::Expr expr = rows_.Over(one.expr);
    if (module[expr].type == ir::Type::kInt) {
      routine.branches.push_back({{}, {expr}});
    } else {
      const ir::Var item = module.NewVar();
      routine.branches.push_back({{{item, expr}}, {module.Read(item)}});
    }
  }
  return Compile(routine);
}

Sieve::Groups Sieve::Evaluate(exec::Kernel& kernel, std::span<const ir::Shown> shown,
                              exec::Batch starts) const {
  Groups groups(starts.count * shown.size());
  double cells = 0;
  kernel.Expand(starts, [&](const exec::Rows& rows) {
    CheckAnswerLength(cells += static_cast<double>(rows.values.count), inquiry_.task.span);
    for (size_t i = 0; i < rows.values.count; ++i) {
      groups[rows.sources[i] * shown.size() + rows.branch].push_back(
          CellOf(shown[rows.branch], rows.values.columns[0][i]));
    }
    return true;
  });
  return groups;
}

void Sieve::Sift(exec::Batch starts, Tally& tally) {
  std::vector<const int64_t*> columns;
  rows_.NamingFaults([&] {
    for (size_t first = 0, end = 0; first < starts.count; first = end) {
      end = supply_.Select(starts, first);
      SiftOneGame(
          end - first == starts.count ? starts : solve::Slice(starts, first, end - first, columns),
          tally);
    }
  });
}

void Sieve::SiftOneGame(exec::Batch starts, Tally& tally) {
  solve::Columns to_show(plain_kernel_ ? rows_.width() : 0);
  filter_->Expand(starts, [&](const exec::Rows& kept) {
    tally.Add(starts, kept);
    for (size_t i = 0; plain_kernel_ && i < kept.values.count; ++i) {
      to_show.Append(starts, kept.sources[i]);
    }
    return true;
  });
  if (to_show.count() > 0) tally.AddShown(Evaluate(*plain_kernel_, plain_items_, to_show.batch()));
}

std::vector<ir::Cell> Sieve::Show(std::span<const ir::Shown> shown,
                                  const std::vector<int64_t>& start) {
  Window pinned;
  for (size_t i = 0; i < inquiry_.task.loops.size(); ++i) {
    pinned[inquiry_.task.loops[i].var] = analysis::Interval::Of(start[i]);
  }
  solve::Columns row(start.size());
  row.Append(start);
  supply_.Enter(pinned);
  supply_.Select(row.batch(), 0);
  std::vector<ir::Cell> cells;
  rows_.NamingFaults([&] {
    for (const auto& group : Evaluate(*CompileShown(shown), shown, row.batch())) {
      cells.insert(cells.end(), group.begin(), group.end());
    }
  });
  return cells;
}

}  // namespace pile::query
