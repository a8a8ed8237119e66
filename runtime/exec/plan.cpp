#include "runtime/exec/plan.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "compiler/analysis/ranges.h"
#include "runtime/exec/interpreter/columns.h"
#include "runtime/exec/kernel.h"

namespace pile::exec {
namespace {

using ir::Op;

// A huge routine gets shorter columns, so that those of one batch stay within 32 MB.
constexpr size_t kMostValuesInBatch = size_t{1} << 22;
// 32 MB; anything longer is streamed.
constexpr int64_t kLongestTable = int64_t{1} << 22;

void AddReads(std::vector<int32_t>& reads, const std::vector<int32_t>& more) {
  if (std::ranges::includes(reads, more)) return;
  std::vector<int32_t> both;
  std::ranges::set_union(reads, more, std::back_inserter(both));
  reads = std::move(both);
}

}  // namespace

class Plan::Builder {
 public:
  Builder(Plan& plan, const ir::Module& module, const analysis::Box& input_ranges)
      : plan_(plan), module_(module) {
    if (!input_ranges.empty()) ranges_.emplace(module, input_ranges);
  }

  int StepOf(ir::Expr expr) {
    if (const auto known = numbers_.find(expr.id); known != numbers_.end()) return known->second;
    return numbers_[expr.id] = Append(Translate(expr));
  }

 private:
  int Append(Step step) {
    plan_.steps_.push_back(std::move(step));
    return static_cast<int>(plan_.steps_.size()) - 1;
  }

  Step Translate(ir::Expr expr) {
    const ir::Node& node = module_[expr];
    Step step{.op = node.op,
              .type = node.type,
              .immediate = node.immediate,
              .span = node.span,
              .expr = expr};
    if (IsLiteralTable(node)) return AsTable(node, std::move(step));
    step.operands.reserve(node.operands.size() + 1);
    for (const ir::Expr operand : node.operands) step.operands.push_back(StepOf(operand));
    FindReads(step);
    if (node.op == Op::kAnd || node.op == Op::kOr) {
      const bool is_or = node.op == Op::kOr;
      const int settled = Append({.op = Op::kConst, .type = node.type, .immediate = is_or});
      step.operands.insert(step.operands.begin() + (is_or ? 1 : 2), settled);
      step.op = Op::kSelect;
    }
    step.ascending = node.op == Op::kDistinct || node.op == Op::kBag || ir::ListsDivisors(node.op);
    step.is_built = step.ascending || node.op == Op::kJoinDistinct || node.op == Op::kWithout ||
                    IsWorthATable(step);
    step.proved_safe = ranges_ && ir::IsArithmetic(node.op) && IsSafe(expr);
    plan_.has_questions_ |= ir::IsQuestion(node.op);
    return step;
  }

  // A list that reads nothing is better built once than computed at each use.
  bool IsWorthATable(const Step& step) const {
    return step.type == ir::Type::kList && step.has_lazy_items() && step.reads.empty() &&
           analysis::Ranges(module_, {}).LengthOf(step.expr).high <= kLongestTable;
  }

  bool IsLiteralTable(const ir::Node& node) const {
    const auto constant = [&](ir::Expr item) { return module_[item].op == Op::kConst; };
    return node.op == Op::kList && node.operands.size() > 1 &&
           std::ranges::all_of(node.operands, constant);
  }

  Step AsTable(const ir::Node& node, Step step) {
    std::vector<int64_t>& words = plan_.tables_.emplace_back(1, std::ssize(node.operands));
    for (const ir::Expr item : node.operands) words.push_back(module_[item].immediate);
    step.immediate = reinterpret_cast<intptr_t>(words.data());
    step.is_table = step.is_built = true;
    step.ascending = std::is_sorted(words.begin() + 1, words.end());
    return step;
  }

  void FindReads(Step& step) const {
    // An answer may depend on more than the question's operands, so it is not kept between calls.
    if (step.op == Op::kSlot || ir::IsQuestion(step.op)) step.reads = {kInputsVar};
    if (step.op == Op::kVar) step.reads = {static_cast<int32_t>(step.immediate)};
    const bool binds = step.op == Op::kFor || step.op == Op::kForMoves;
    const size_t body = step.op == Op::kFor ? 1 : 0;
    const int64_t bound = step.op == Op::kFor ? 1 : std::ssize(step.operands) + 1;
    for (size_t i = 0; i < step.operands.size(); ++i) {
      const std::vector<int32_t>& reads = plan_[step.operands[i]].reads;
      if (!binds || i != body) {
        AddReads(step.reads, reads);
        continue;
      }
      std::vector<int32_t> free = reads;
      std::erase_if(
          free, [&](int32_t var) { return var >= step.immediate && var < step.immediate + bound; });
      AddReads(step.reads, free);
    }
  }

  bool IsSafe(ir::Expr expr) {
    const auto small = [&](ir::Expr value) {
      return ranges_->Of(value).Within({1 - kSmallBound, kSmallBound - 1});
    };
    return !ranges_->CanFault(expr) && small(expr) &&
           std::ranges::all_of(module_[expr].operands, small);
  }

  Plan& plan_;
  const ir::Module& module_;
  std::optional<analysis::Ranges> ranges_;
  std::unordered_map<int32_t, int> numbers_;
};

Plan::Plan(const ir::Module& module, const ir::Routine& routine, const analysis::Box& input_ranges)
    : inputs_(routine.inputs) {
  Builder builder(*this, module, input_ranges);
  for (const ir::Branch& source : routine.branches) {
    Branch& branch = branches_.emplace_back();
    for (const ir::Clause& clause : source.clauses) {
      branch.clauses.push_back({clause.var, builder.StepOf(clause.expr)});
    }
    for (const ir::Expr output : source.outputs) branch.outputs.push_back(builder.StepOf(output));
  }
  width_ = std::clamp<size_t>(kMostValuesInBatch / (steps_.size() + 1), 1, kBatch);
}

}  // namespace pile::exec
