#include "runtime/query/sums/sole_start.h"

#include "compiler/analysis/independence.h"
#include "compiler/ir/inspect.h"
#include "compiler/ir/rewrite.h"

namespace pile::query {
namespace {

using ir::Expr;
using ir::Op;

// The total of a bag does not need the bag.
Expr Unbag(ir::Module& module, Expr expr) {
  const ir::Node& node = module[expr];
  if (node.op != Op::kFold || node.folded() != Op::kAdd) return expr;
  const ir::Node& list = module[node.operands[0]];
  if (list.op != Op::kBag || module[list.operands[0]].op != Op::kMakeBag) return expr;
  return module.Fold(Op::kAdd, module[list.operands[0]].operands[0], node.span);
}

}  // namespace

std::optional<SoleStart> SoleStart::Of(ir::Module& module, const ir::Task& task) {
  if (task.starts.size() != 1) return {};
  return SoleStart(module, task);
}

SoleStart::SoleStart(ir::Module& module, const ir::Task& task)
    : module_(&module), is_bag_(task.game.is_bag()) {
  for (ir::Loop loop : task.loops) {
    loop.list = Over(loop.list);
    if (const auto only = loop.open ? std::nullopt : ir::OnlyItem(module, loop.list)) {
      known_[module.Read(loop.var)] = *only;
    } else {
      loops_.push_back(std::move(loop));
    }
  }
  constants_.emplace();
  for (const ir::Slot& slot : task.game.slots) {
    const Expr value = Over(task.starts[0][slots_.size()]);
    known_[module.Slot(static_cast<int>(slots_.size()))] = value;
    slots_.push_back(value);
    if (slot.role == ir::Role::kBag) {
      heaps_ = module[module[value].operands[0]].operands;
    } else if (slot.role == ir::Role::kHeap) {
      heaps_.push_back(value);
    } else if (constants_ && module.AsConst(value)) {
      constants_->push_back(*module.AsConst(value));
    } else {
      constants_.reset();
    }
  }
  skipped_ = module.Const(0);
  if (task.skips_finished) skipped_ = Over(analysis::Finished(module, task.game));
}

Expr SoleStart::Over(Expr expr) const {
  return ir::Rewrite(*module_, ir::Substitute(*module_, expr, known_),
                     [&](Expr node) { return Unbag(*module_, node); });
}

}  // namespace pile::query
