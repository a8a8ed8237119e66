#include "runtime/query/sums/formula.h"

#include <algorithm>

#include "compiler/ir/fault.h"
#include "compiler/ir/rewrite.h"
#include "runtime/solve/sums/heap_sum.h"
#include "runtime/solve/sums/period_solution.h"

namespace pile::query {
namespace {

using ir::Expr;
using ir::Op;
using solve::Quantity;
using solve::Sequence;

// Each value before and in the first period becomes an operand in the IR.
constexpr int64_t kMaxListedValues = 1 << 20;
// The search for a period that may not exist gets this share of what visiting the starts costs.
constexpr double kHeapsPerStart = 1.0 / 32;
constexpr double kMinHeaps = 4096;
// A search for least values usually ends early, however long its range.
constexpr double kHeapsForSearch = 1 << 16;

Expr Pick(ir::Module& module, std::span<const int64_t> values, Expr index) {
  if (std::ranges::count(values, values[0]) == std::ssize(values)) return module.Const(values[0]);
  std::vector<Expr> items;
  items.reserve(values.size());
  for (const int64_t value : values) items.push_back(module.Const(value));
  return module.Binary(Op::kIndex, module.List(std::move(items)), index);
}

Expr Formula(ir::Module& module, const Sequence& sequence, Expr heap) {
  Expr n = heap;
  if (const auto goal = sequence.countdown.goal) {
    n = module.Binary(Op::kMax, module.Binary(Op::kSub, module.Const(*goal), heap),
                      module.Const(0));
  }
  const std::span values = sequence.values;
  const Expr preperiod = module.Const(sequence.preperiod());
  const Expr period = module.Const(sequence.period());
  const Expr beyond = module.Binary(Op::kSub, n, preperiod);
  const Expr rest = module.Binary(Op::kMod, beyond, period);
  const Expr rise = module.Binary(Op::kMul, Pick(module, sequence.steps, rest),
                                  module.Binary(Op::kDiv, beyond, period));
  const Expr periodic =
      module.Binary(Op::kAdd, Pick(module, values.last(sequence.period()), rest), rise);
  if (sequence.preperiod() == 0) return periodic;
  return module.Select(module.Binary(Op::kLt, n, preperiod),
                       Pick(module, values.first(sequence.preperiod()), n), periodic);
}

bool SeeksLeastValues(const ir::Task& task) {
  return std::ranges::all_of(task.items, [](const ir::Item& item) {
    return item.aggregate == ir::Aggregate::kMin || item.aggregate == ir::Aggregate::kSmallest;
  });
}

class Rewriter {
 public:
  Rewriter(const Inquiry& inquiry, const SoleStart& start)
      : module_(inquiry.module),
        start_(start),
        problem_{module_, inquiry.task.game, inquiry.demand, inquiry.context, inquiry.tuning} {
    const double heaps = std::max(inquiry.demand.start_count * kHeapsPerStart, kMinHeaps);
    const double most =
        SeeksLeastValues(inquiry.task) ? kHeapsForSearch : static_cast<double>(effort_.heaps);
    effort_.heaps = static_cast<int64_t>(std::min(heaps, most));
    auto sum = analysis::FindIndependence(module_, problem_.game, problem_.demand.starts).sum;
    if (sum) sum_.emplace(problem_, std::move(*sum));
    if (problem_.game.Count(ir::Role::kHeap) == 1) periods_.emplace(problem_, true);
  }

  // Leaves the questions of bounded depth, which a proof can handle.
  void Replace(Expr& root) {
    root = ir::Rewrite(module_, start_.Over(root), [&](Expr expr) {
      const ir::Node& node = module_[expr];
      if (failed_ || !ir::IsQuestion(node.op)) return expr;
      const bool bounded = node.op >= Op::kWinsWithin;
      if (bounded && !problem_.game.is_bag()) return expr;
      std::optional<Expr> formula = bounded ? std::nullopt : ByWindow(node);
      if (!formula && !bounded && node.op != Op::kLevel) formula = BySum(node);
      failed_ = !formula;
      return formula.value_or(expr);
    });
  }
  bool failed() const { return failed_; }

 private:
  std::optional<Expr> FormulaOf(const std::optional<Sequence>& sequence, Expr heap) {
    if (!sequence || std::ssize(sequence->values) > kMaxListedValues) return {};
    return Formula(module_, *sequence, heap);
  }

  // Whether every slot but the heap is as at the start.
  bool InStartState(const ir::Node& question) const {
    for (int slot = 1; slot < problem_.game.width(); ++slot) {
      const bool is_param = problem_.game.slots[slot].role == ir::Role::kParam;
      if (!is_param && question.operands[slot] != start_.slots()[slot]) return false;
    }
    return true;
  }

  std::optional<Expr> ByWindow(const ir::Node& question) {
    if (!periods_ || !InStartState(question)) return {};
    const Quantity quantity = question.op == Op::kOutcome ? Quantity::kOutcome
                              : question.op == Op::kLevel ? Quantity::kDepth
                                                          : Quantity::kGrundy;
    const auto value =
        FormulaOf(periods_->SequenceOf(quantity, *start_.constants()), question.operands[0]);
    if (!value || quantity != Quantity::kDepth) return value;
    return module_.Select(module_.Binary(Op::kEq, *value, module_.Const(solve::kDrawDepth)),
                          module_.Make(Op::kFail, {}, question.span,
                                       static_cast<int64_t>(ir::FaultKind::kLevelOfDraw)),
                          module_.Binary(Op::kDiv, *value, module_.Const(2)));
  }

  std::optional<Sequence> GrundySequence(size_t heap) {
    solve::HeapValues& values = sum_->OfSlot(start_.SlotOf(heap), *start_.constants());
    if (!values.form()) return {};
    const std::optional<solve::Period>& period = values.SeekPeriod(effort_);
    if (!period) return {};
    return Sequence::Of(values.table(), *period);
  }

  std::optional<Expr> BySum(const ir::Node& question) {
    if (!sum_) return {};
    const bool is_bag = problem_.game.is_bag();
    if (is_bag && question.operands != start_.slots()) return {};
    const std::span<const Expr> heaps =
        is_bag ? std::span(start_.heaps())
               : std::span(question.operands).first(start_.heaps().size());
    if (question.op == Op::kOutcome && heaps.size() == 1) {
      const std::optional<Sequence> sequence = GrundySequence(0);
      return sequence ? FormulaOf(OutcomesOf(*sequence), heaps[0]) : std::nullopt;
    }
    Expr value = module_.Const(0);
    for (size_t heap = 0; heap < heaps.size(); ++heap) {
      const std::optional<Expr> own = FormulaOf(GrundySequence(heap), heaps[heap]);
      if (!own) return {};
      value = module_.Binary(Op::kXor, value, *own);
    }
    return question.op == Op::kGrundy ? value : OutcomeOfValue(module_, value);
  }

  ir::Module& module_;
  const SoleStart& start_;
  solve::Problem problem_;
  solve::Effort effort_;
  std::optional<solve::HeapSum> sum_;
  std::optional<solve::PeriodSolution> periods_;
  bool failed_ = false;
};

// With no question left, a bag is only a list of heaps, which every method can take.
void DropBag(ir::Module& module, const SoleStart& start, ir::Task& task) {
  task.game = {.slots = std::vector(start.heaps().size(), ir::Slot{ir::Role::kHeap})};
  task.starts = {start.heaps()};
  task.where.expr = module.And(module.Not(start.skipped()), task.where.expr);
  task.skips_finished = false;
  for (ir::Assertion& assertion : task.assertions) assertion.holds = start.Over(assertion.holds);
}

}  // namespace

ir::Expr OutcomeOfValue(ir::Module& module, Expr grundy) {
  return module.Select(module.Binary(Op::kEq, grundy, module.Const(0)), module.Const(-1),
                       module.Const(1));
}

std::optional<ir::Task> WithFormulas(const Inquiry& inquiry, const SoleStart& start) {
  ir::Task task = inquiry.task;
  Rewriter rewriter(inquiry, start);
  rewriter.Replace(task.where.expr);
  for (ir::Item& item : task.items) {
    for (ir::Shown& argument : item.arguments) rewriter.Replace(argument.expr);
  }
  if (rewriter.failed()) return {};
  if (task.game.is_bag()) DropBag(inquiry.module, start, task);
  return task;
}

}  // namespace pile::query
