#include "runtime/query/sums/tuple_plan.h"

#include <algorithm>

#include "compiler/analysis/linear.h"
#include "compiler/analysis/ranges.h"
#include "compiler/ir/inspect.h"
#include "compiler/ir/rewrite.h"
#include "runtime/query/sums/formula.h"

namespace pile::query {
namespace {

using ir::Aggregate;
using ir::Expr;
using ir::Op;

// Keeps offsets, and the ordered params less them, far from overflow.
constexpr int64_t kMaxGap = int64_t{1} << 40;

class Planner {
 public:
  Planner(const Inquiry& inquiry, const SoleStart& start)
      : module_(inquiry.module), task_(inquiry.task), start_(start) {
    plan_.value = module_.NewVar();
    plan_.condition = module_.Const(1);
  }

  std::optional<TuplePlan> Make(int64_t unfinished_from) {
    if (!AddParams() || !AddHeaps()) return {};
    for (const Expr part : ir::Conjuncts(module_, InTermsOfValue(task_.where.expr))) {
      conditions_.push_back(part);
    }
    if (!std::ranges::all_of(conditions_, [&](Expr part) { return AddCondition(part); }) ||
        !std::ranges::all_of(task_.items, [&](const auto& item) { return AddItem(item); }) ||
        !LinkChains()) {
      return {};
    }
    if (ir::FindReads(module_, start_.skipped()).vars.size() <= 1) {
      AddCondition(module_.Not(start_.skipped()));
    } else {
      plan_.skipped = SkippedStarts(unfinished_from);
    }
    return std::move(plan_);
  }

 private:
  // upper >= lower + gap.
  struct Order {
    size_t lower;
    size_t upper;
    int64_t gap;
  };

  TuplePlan::Param* Find(ir::Var var) {
    const auto found = std::ranges::find(plan_.params, var, &TuplePlan::Param::var);
    return found == plan_.params.end() ? nullptr : &*found;
  }

  // The param, if the expression reads exactly one and nothing else.
  TuplePlan::Param* OnlyParam(const ir::Reads& reads) {
    return reads.vars.size() == 1 && !reads.questions ? Find(*reads.vars.begin()) : nullptr;
  }

  bool ReadsNoParam(ir::Reads reads) const {
    reads.vars.erase(plan_.value);
    return reads.nothing();
  }

  Expr InTermsOfValue(Expr root) {
    return ir::Rewrite(module_, start_.Over(root), [&](Expr expr) {
      const ir::Node& node = module_[expr];
      if (node.operands != start_.slots()) return expr;
      if (node.op == Op::kGrundy) return module_.Read(plan_.value);
      return node.op == Op::kOutcome ? OutcomeOfValue(module_, module_.Read(plan_.value)) : expr;
    });
  }

  // A range that reads other params becomes all that it could hold, and two conditions.
  bool AddParams() {
    analysis::Ranges ranges(module_, {});
    for (const ir::Loop& loop : start_.loops()) {
      if (loop.open) return false;
      Expr list = loop.list;
      const analysis::Interval values = ranges.Of(list);
      ranges.Bind(loop.var, values);
      if (!ir::FindReads(module_, list).nothing()) {
        const ir::Node& range = module_[list];
        if (range.op != Op::kRange) return false;
        conditions_.push_back(module_.Binary(Op::kLe, range.operands[0], module_.Read(loop.var)));
        conditions_.push_back(module_.Binary(Op::kLe, module_.Read(loop.var), range.operands[1]));
        list = module_.Binary(Op::kRange, module_.Const(values.low), module_.Const(values.high));
      }
      plan_.values_listed += static_cast<double>(ranges.LengthOf(list).high);
      plan_.params.push_back({loop.var, list});
    }
    return true;
  }

  bool AddHeaps() {
    for (size_t heap = 0; heap < start_.heaps().size(); ++heap) {
      const ir::Reads reads = ir::FindReads(module_, start_.heaps()[heap]);
      TuplePlan::Param* param = OnlyParam(reads);
      if (param == nullptr && !reads.nothing()) return false;
      (param == nullptr ? plan_.fixed_heaps : param->heaps).push_back(heap);
    }
    return true;
  }

  bool AddCondition(Expr condition) {
    const ir::Reads reads = ir::FindReads(module_, condition);
    if (ReadsNoParam(reads)) {
      plan_.condition = module_.And(plan_.condition, condition);
    } else if (TuplePlan::Param* param = OnlyParam(reads)) {
      param->filters.push_back(condition);
    } else {
      return AddOrder(condition);
    }
    return true;
  }

  bool AddOrder(Expr condition) {
    const ir::Node& node = module_[analysis::Normalize(module_, condition)];
    if (node.op != Op::kLe || !module_.Is(node.operands[0], 0)) return false;
    const analysis::Linear excess = analysis::Linearize(module_, node.operands[1]);
    std::optional<size_t> lower;
    std::optional<size_t> upper;
    for (size_t i = 0; i < plan_.params.size(); ++i) {
      const int64_t coefficient = excess.CoefficientOf(module_.Read(plan_.params[i].var));
      if (coefficient == -1) lower = i;
      if (coefficient == 1) upper = i;
    }
    if (excess.terms.size() != 2 || !lower || !upper) return false;
    if (excess.constant < -kMaxGap || excess.constant > kMaxGap) return false;
    orders_.push_back({*lower, *upper, -excess.constant});
    return true;
  }

  bool AddItem(const ir::Item& item) {
    if (item.aggregate == Aggregate::kCount) {
      plan_.items.push_back({module_.Const(0)});
      return true;
    }
    // These also tell which start they found.
    if (item.aggregate >= Aggregate::kAll) return false;
    const Expr argument = InTermsOfValue(item.arguments[0].expr);
    if (ReadsNoParam(ir::FindReads(module_, argument))) {
      plan_.items.push_back({argument});
      return true;
    }
    return item.aggregate == Aggregate::kSum && AddWeight(argument);
  }

  bool AddWeight(Expr argument) {
    const analysis::Linear sum =
        analysis::Linearize(module_, analysis::Normalize(module_, argument));
    Expr of_value = module_.Const(sum.constant);
    for (TuplePlan::Param& param : plan_.params) param.shares.push_back(module_.Const(0));
    for (const auto& [atom, coefficient] : sum.terms) {
      const ir::Reads reads = ir::FindReads(module_, atom);
      TuplePlan::Param* param = OnlyParam(reads);
      if (param == nullptr && !ReadsNoParam(reads)) return false;
      Expr& part = param == nullptr ? of_value : param->shares.back();
      part = module_.Binary(Op::kAdd, part,
                            module_.Binary(Op::kMul, atom, module_.Const(coefficient)));
    }
    plan_.items.push_back({of_value, plan_.weights++});
    return true;
  }

  // False unless the orders form separate lines.
  bool LinkChains() {
    size_t linked = 0;
    for (size_t first = 0; first < plan_.params.size(); ++first) {
      if (std::ranges::count(orders_, first, &Order::upper) > 1) return false;
    }
    for (size_t first = 0; first < plan_.params.size(); ++first) {
      if (std::ranges::count(orders_, first, &Order::upper) == 1) continue;
      std::vector<size_t>& chain = plan_.chains.emplace_back(1, first);
      for (;; ++linked) {
        const auto next = std::ranges::find(orders_, chain.back(), &Order::lower);
        if (next == orders_.end()) break;
        plan_.params[next->upper].offset = plan_.params[next->lower].offset + next->gap;
        chain.push_back(next->upper);
      }
    }
    return linked == orders_.size();
  }

  // All the heaps of a finished start are tiny, so there are few such starts to visit.
  ir::Branch SkippedStarts(int64_t unfinished_from) {
    ir::Branch branch{.outputs = std::vector(plan_.weights + 1, module_.Const(0))};
    for (const TuplePlan::Param& param : plan_.params) {
      branch.clauses.push_back({param.var, param.list});
      for (const size_t heap : param.heaps) {
        branch.clauses.push_back({.expr = module_.Binary(Op::kLt, start_.heaps()[heap],
                                                         module_.Const(unfinished_from))});
      }
      for (size_t weight = 0; weight < plan_.weights; ++weight) {
        Expr& total = branch.outputs[weight + 1];
        total = module_.Binary(Op::kAdd, total, param.shares[weight]);
      }
    }
    for (const Expr condition : conditions_) {
      if (!ReadsNoParam(ir::FindReads(module_, condition)))
        branch.clauses.push_back({.expr = condition});
    }
    branch.clauses.push_back({.expr = start_.skipped()});
    branch.outputs[0] = module_.Const(1);
    return branch;
  }

  ir::Module& module_;
  const ir::Task& task_;
  const SoleStart& start_;
  std::vector<Expr> conditions_;
  std::vector<Order> orders_;
  TuplePlan plan_;
};

}  // namespace

std::optional<TuplePlan> PlanTuples(const Inquiry& inquiry, const SoleStart& start,
                                    int64_t unfinished_from) {
  return Planner(inquiry, start).Make(unfinished_from);
}

}  // namespace pile::query
