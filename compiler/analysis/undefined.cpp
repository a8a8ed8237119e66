#include "compiler/analysis/undefined.h"

#include "compiler/ir/rewrite.h"

namespace pile::analysis {
namespace {

using ir::Op;

bool MayItselfBeUndefined(const ir::Module& module, Ranges& ranges, ir::Expr expr) {
  const ir::Node& node = module[expr];
  const auto first = [&] { return ranges.Of(node.operands.front()); };
  const auto last = [&] { return ranges.Of(node.operands.back()); };
  switch (node.op) {
    case Op::kDiv:
    case Op::kMod:
      return last().Holds(0);
    case Op::kPow:
    case Op::kIsqrt:
      return last().low < 0;
    case Op::kIlog:
      return first().low < 2 || last().low < 1;
    case Op::kFold:
      return (node.folded() == Op::kMin || node.folded() == Op::kMax) &&
             ranges.LengthOf(node.operands[0]).low < 1;
    case Op::kIndex:
      return !last().Within({0, ranges.LengthOf(node.operands[0]).low - 1});
    default:
      return node.op == Op::kFail;
  }
}

}  // namespace

bool MayBeUndefined(const ir::Module& module, Ranges& ranges, ir::Expr expr) {
  bool found = false;
  ir::Walk(module, {&expr, 1},
           [&](ir::Expr part) { found = found || MayItselfBeUndefined(module, ranges, part); });
  return found;
}

bool IsAlways(const ir::Module& module, Ranges& ranges, ir::Expr condition, bool value) {
  return ranges.Of(condition) == Interval::Of(value ? 1 : 0) &&
         !(ranges.CanFault(condition) && MayBeUndefined(module, ranges, condition));
}

}  // namespace pile::analysis
