#include "compiler/analysis/spans.h"

#include <algorithm>

#include "compiler/analysis/linear.h"
#include "compiler/analysis/row_set.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/rewrite.h"

namespace pile::analysis {
namespace {

using ir::Branch;
using ir::Expr;
using ir::Op;

// Heaps and targets within this of 0 leave room to add and subtract a few of them.
constexpr int64_t kFarthest = int64_t{1} << 58;
// Each span is a column of a kernel and a step for every heap.
constexpr size_t kMaxSpans = 256;

// Whether the move, which has one loop, can reach `target`.
std::optional<Expr> Reaches(ir::Module& module, Branch move, Expr target) {
  ir::Clause& loop = *std::ranges::find_if(move.clauses, &ir::Clause::is_loop);
  const std::optional<Expr> item = SolveFor(module, loop.var, move.outputs[0], target);
  if (!item || module[loop.expr].op != Op::kRange) return {};
  const Expr var = module.Read(loop.var);
  loop = {.expr = module.Binary(Op::kContains, loop.expr, var)};
  return ir::Substitute(module, ir::SomeWay(module, move.clauses), {{var, *item}});
}

class SpanFinder {
 public:
  SpanFinder(ir::Module& module, Interval heaps, int direction)
      : module_(module),
        distances_(module, {heaps, {1, 2 * kFarthest}}),
        direction_(direction),
        outputs_{module.Const(0)} {}

  bool Add(const Branch& move) {
    const auto loops = std::ranges::count_if(move.clauses, &ir::Clause::is_loop);
    if (loops > 1 || !StaysNear(move)) return false;
    return loops == 0 ? AddSingle(move) : AddLoop(move);
  }

  Spans Finish() && {
    return {ir::Routine::Of(1, std::move(outputs_)), distances_.box()[0], direction_};
  }

 private:
  bool StaysNear(const Branch& move) {
    Ranges ranges = distances_.ranges();
    for (const ir::Clause& clause : move.clauses) ranges.Enter(clause);
    return ranges.impossible() || ranges.Of(move.outputs[0]).Within({-kFarthest, kFarthest});
  }

  bool AddSingle(const Branch& move) {
    const Expr legal = ir::SomeWay(module_, move.clauses);
    const Expr change = module_.Binary(Op::kSub, move.outputs[0], module_.Slot(0));
    const Expr distance = module_.Binary(Op::kMul, module_.Const(direction_), change);
    AddStray(module_.And(legal, module_.Binary(Op::kLt, distance, module_.Const(0))));
    AddSpan({legal, distance, distance});
    return true;
  }

  bool AddLoop(const Branch& move) {
    const std::optional<RowSet> along = Distances(move, direction_);
    const std::optional<RowSet> against = Distances(move, -direction_);
    if (!along || !against || !along->is_span()) return false;
    const auto [when, first, last] = against->hull;
    AddStray(module_.And(when, module_.Binary(Op::kLe, first, last)));
    AddSpan(along->hull);
    return true;
  }

  std::optional<RowSet> Distances(const Branch& move, int direction) {
    const Expr target =
        module_.Binary(direction > 0 ? Op::kAdd : Op::kSub, module_.Slot(0), distances_.x());
    const std::optional<Expr> reaches = Reaches(module_, move, target);
    if (!reaches) return {};
    return DescribeRows(distances_, *reaches);
  }

  void AddStray(Expr strays) { outputs_[0] = module_.Or(outputs_[0], strays); }

  void AddSpan(RowSpan span) {
    outputs_.push_back(module_.Select(span.when, span.first, module_.Const(1)));
    outputs_.push_back(module_.Select(span.when, span.last, module_.Const(0)));
  }

  ir::Module& module_;
  AlongAxis distances_;
  int direction_;
  std::vector<Expr> outputs_;
};

}  // namespace

std::optional<Spans> FindSpans(ir::Module& module, std::span<const Branch> moves,
                               std::span<const int64_t> constants, Interval heaps, int direction) {
  if (!heaps.Within({0, kFarthest}) || !AnyHasLoops(moves)) return {};
  std::map<Expr, Expr> fixed;
  for (int slot = 1; const int64_t value : constants) {
    fixed[module.Slot(slot++)] = module.Const(value);
  }
  std::vector<Branch> plain;
  for (const Branch& move : moves) {
    std::ranges::move(Unroll(module, Substitute(module, move, fixed)), std::back_inserter(plain));
    if (plain.size() > kMaxSpans) return {};
  }
  if (!AnyHasLoops(plain)) return {};
  SpanFinder finder(module, heaps, direction);
  if (!std::ranges::all_of(plain, [&](const Branch& move) { return finder.Add(move); })) return {};
  return std::move(finder).Finish();
}

}  // namespace pile::analysis
