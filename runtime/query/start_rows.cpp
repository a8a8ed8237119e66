#include "runtime/query/start_rows.h"

#include <algorithm>

#include "compiler/analysis/linear.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/rewrite.h"
#include "compiler/messages/query.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/position_text.h"

namespace pile::query {
namespace {

using analysis::Interval;
using ir::Expr;
using ir::Op;

// A flaw that is not among so many suspects is left for the walk over the starts to meet.
constexpr size_t kStartsCheckedAhead = 1 << 18;

Expr HasNegativeHeap(ir::Module& module, const ir::Game& game, const std::vector<Expr>& start) {
  const auto negative = [&](Expr heap) { return module.Binary(Op::kLt, heap, module.Const(0)); };
  std::vector<Expr> heaps(start.begin(), start.begin() + game.Count(ir::Role::kHeap));
  if (game.is_bag()) {
    const Expr list = module[start[0]].operands[0];
    if (module[list].op != Op::kList) {
      const ir::Var heap = module.NewVar();
      return module.Make(Op::kAny,
                         {module.For(heap, list, module.List({negative(module.Read(heap))}))});
    }
    heaps = module[list].operands;
  }
  Expr any = module.Const(0);
  for (const Expr heap : heaps) any = module.Or(any, negative(heap));
  return any;
}

}  // namespace

bool IsRange(const ir::Module& module, const ir::Loop& loop) {
  return loop.open || module[loop.list].op == Op::kRange;
}

bool OnlySumsCanFault(const ir::Module& module, analysis::Ranges& ranges, Expr expr) {
  const auto has_safe_terms = [&](Expr sum) {
    return std::ranges::none_of(analysis::Linearize(module, sum).terms,
                                [&](const auto& term) { return ranges.CanFault(term.first); });
  };
  const ir::Node& node = module[expr];
  return ir::IsComparison(node.op) ? std::ranges::all_of(node.operands, has_safe_terms)
                                   : has_safe_terms(expr);
}

StartRows::StartRows(ir::Module& module, const ir::Task& task, exec::Context& context)
    : module_(module), task_(task), context_(context) {
  for (int i = 0; i < std::ssize(task.loops); ++i) {
    over_row_[module.Read(task.loops[i].var)] = module.Slot(i);
  }
  position_ = PositionOverRow();
  for (int slot = 0; slot < task.game.width(); ++slot) {
    over_row_[module.Slot(slot)] = position_[slot];
  }
  FindFlaws();
}

std::vector<Expr> StartRows::PositionOverRow() {
  std::vector<Expr> position;
  for (int slot = 0; slot < task_.game.width(); ++slot) {
    std::vector<Expr> choices;
    choices.reserve(task_.starts.size());
    for (const auto& start : task_.starts) choices.push_back(Over(start[slot]));
    position.push_back(choices.size() == 1 ? choices[0]
                                           : module_.Make(Op::kIndex, {module_.List(choices),
                                                                       module_.Slot(width() - 1)}));
  }
  return position;
}

void StartRows::FindFlaws() {
  analysis::Ranges ranges(module_, Box());
  const auto add = [&](Expr present, Diagnostic diagnostic) {
    if (ranges.Of(present).high != 0) flaws_.push_back({present, std::move(diagnostic)});
  };
  for (int i = 0; i < std::ssize(task_.starts); ++i) {
    Expr present = Over(HasNegativeHeap(module_, task_.game, task_.starts[i]));
    if (task_.starts.size() > 1) {
      present = module_.And(module_.Binary(Op::kEq, module_.Slot(width() - 1), module_.Const(i)),
                            present);
    }
    add(present, {msg::kNegativeStart, task_.start_span, {msg::kNegativeStartWayOut}});
  }
  for (const ir::Assertion& assertion : task_.assertions) {
    add(module_.Not(Over(assertion.holds)), {assertion.message, assertion.span});
  }
}

Expr StartRows::Over(Expr expr) const { return ir::Substitute(module_, expr, over_row_); }

analysis::Box StartRows::Box(const Window& window) const {
  analysis::Box box = LoopRanges(module_, task_, window);
  if (task_.starts.size() > 1) box.push_back({0, std::ssize(task_.starts) - 1});
  return box;
}

Window StartRows::Narrow(Expr condition, const Window& window) const {
  analysis::Box box = Box(window);
  analysis::Ranges ranges(module_, box);
  if (!OnlySumsCanFault(module_, ranges, condition)) return window;
  ranges.Assume(condition);
  Window narrowed;
  for (int i = 0; i < std::ssize(task_.loops); ++i) {
    const Interval values = ranges.impossible() ? Interval::Empty() : ranges.Of(module_.Slot(i));
    narrowed[task_.loops[i].var] = values;
    if (task_.loops[i].open && box[i].high == INT64_MAX) {
      const int64_t last = values.empty() ? box[i].low : values.high;
      box[i].high = last > INT64_MAX / 4 ? INT64_MAX : 2 * std::max<int64_t>(last, 1);
    }
  }
  // An overflow could pass for the end of a range. Any sum overflows far enough along an open one;
  // there it is enough to look well past the cut.
  return analysis::Ranges(module_, box).CanFault(condition) ? window : narrowed;
}

// Its inputs are the two ends of the window for each loop, so a new window compiles nothing.
ir::Routine StartRows::Generator() const {
  const int loops = static_cast<int>(task_.loops.size());
  ir::Branch branch;
  for (int i = 0; i < loops; ++i) {
    const ir::Loop& loop = task_.loops[i];
    Expr list = loop.list;
    if (IsRange(module_, loop)) {
      const Expr first = loop.open ? list : module_[list].operands[0];
      const Expr last = loop.open ? module_.Const(INT64_MAX) : module_[list].operands[1];
      list = module_.Make(Op::kRange, {module_.Binary(Op::kMax, first, module_.Slot(2 * i)),
                                       module_.Binary(Op::kMin, last, module_.Slot(2 * i + 1))});
    }
    branch.clauses.push_back({loop.var, list});
  }
  if (task_.starts.size() > 1) {
    const Expr last = module_.Const(std::ssize(task_.starts) - 1);
    branch.clauses.push_back(
        {module_.NewVar(), module_.Make(Op::kRange, {module_.Const(0), last})});
  }
  for (const ir::Clause& clause : branch.clauses) {
    branch.outputs.push_back(module_.Read(clause.var));
  }
  return {2 * loops, {std::move(branch)}};
}

bool StartRows::Each(const Window& window, const std::function<bool(exec::Batch)>& visit) {
  if (task_.loops.empty() && width() == 0) {
    ThrowFirstFlaw({{}, 1});
    return visit({{}, 1});
  }
  if (!generator_) generator_ = context_.Compile(module_, Generator());
  analysis::Box bounds;
  for (const ir::Loop& loop : task_.loops) {
    bounds.push_back(window.contains(loop.var) ? window.at(loop.var) : Interval{});
  }
  std::vector<const int64_t*> inputs;
  for (const Interval& ends : bounds) inputs.insert(inputs.end(), {&ends.low, &ends.high});
  return generator_->Expand({inputs, 1}, [&](const exec::Rows& rows) {
    ThrowFirstFlaw(rows.values);
    return visit(rows.values);
  });
}

void StartRows::CheckAhead() {
  for (const Flaw& flaw : flaws_) {
    size_t checked = 0;
    Each(Narrow(flaw.present),
         [&](exec::Batch rows) { return (checked += rows.count) < kStartsCheckedAhead; });
  }
}

void StartRows::ThrowFirstFlaw(exec::Batch rows) {
  if (flaws_.empty()) return;
  if (!flaw_finder_) {
    ir::Routine routine{width(), {}};
    for (const Flaw& flaw : flaws_) routine.branches.push_back({{{{}, flaw.present}}, {}});
    flaw_finder_ = context_.Compile(module_, routine);
  }
  NamingFaults([&] {
    flaw_finder_->Expand(rows, [&](const exec::Rows& flawed) -> bool {
      if (flawed.values.count == 0) return true;
      Diagnostic diagnostic = flaws_[flawed.branch].diagnostic;
      diagnostic.notes.emplace(diagnostic.notes.begin(), msg::kAtStart,
                               Describe(solve::RowAt(rows, flawed.sources[0])));
      throw Failure::BadInput(std::move(diagnostic));
    });
  });
}

std::vector<int64_t> StartRows::PositionAt(std::span<const int64_t> row) const {
  ir::Evaluator evaluator(module_, context_.bags(), {row.begin(), row.end()},
                          [&] { context_.budget().Tick(); });
  std::vector<int64_t> position;
  position.reserve(position_.size());
  for (const Expr slot : position_) position.push_back(evaluator.Integer(slot));
  return position;
}

Text StartRows::Describe(std::span<const int64_t> row) const {
  std::vector<Text> parts;
  parts.reserve(task_.loops.size());
  for (size_t i = 0; i < task_.loops.size(); ++i) {
    parts.emplace_back(task_.loops[i].name + " = " + std::to_string(row[i]));
  }
  Text params = Text::Join(std::move(parts), ", ");
  try {
    const Text position = solve::PositionText(task_.game, context_.bags(), PositionAt(row));
    return params.empty() ? position : Text(msg::kStartWithParams, position, params);
  } catch (const ir::Fault&) {
    return params;  // the start itself is what cannot be computed
  }
}

void StartRows::NamingFaults(const std::function<void()>& work) const {
  try {
    work();
  } catch (const ir::Fault& fault) {
    Failure named(fault.status(), fault.diagnostics());
    const Text start = std::ssize(fault.inputs()) == width() ? Describe(fault.inputs()) : Text();
    if (!start.empty()) named.diagnostics()[0].notes.emplace_back(msg::kAtStart, start);
    throw Failure(named);
  }
}

}  // namespace pile::query
