#include "runtime/solve/sums/heap_options.h"

#include <algorithm>

#include "runtime/solve/sums/grundy_table.h"

namespace pile::solve {

HeapOptions::HeapOptions(ir::Module& module, const analysis::HeapRule& rule,
                         analysis::Box constants, exec::Context& context)
    : module_(module), context_(context), constants_(std::move(constants)) {
  routine_.inputs = 1 + static_cast<int>(constants_.size());
  size_t width = 1;
  for (const analysis::HeapMove& move : rule) {
    ir::Branch& branch = routine_.branches.emplace_back(move.clauses);
    if (module[move.parts].op == ir::Op::kList) {
      branch.outputs = module[move.parts].operands;
      arities_.push_back(std::max<size_t>(branch.outputs.size(), 1));
    } else {
      const ir::Var part = module.NewVar();
      const ir::Expr end = module.List({module.Const(kEndOfList)});
      branch.clauses.push_back({part, module.Make(ir::Op::kConcat, {move.parts, end})});
      branch.outputs = {module.Read(part)};
      arities_.push_back(kComputed);
    }
    width = std::max(width, branch.outputs.size());
  }
  // Only a bag's move can leave no part, and there an empty heap is the same.
  for (ir::Branch& branch : routine_.branches) branch.outputs.resize(width, module.Const(0));
}

bool HeapOptions::Expand(int64_t first, size_t count, std::span<const int64_t> constants,
                         const std::function<bool(const exec::Rows&)>& visit) {
  if (routine_.branches.empty()) return true;
  const bool small = first <= kMaxTableHeaps - static_cast<int64_t>(count);
  std::unique_ptr<exec::Kernel>& kernel = small ? for_small_heaps_ : for_any_heaps_;
  if (!kernel) {
    analysis::Box ranges = constants_;
    ranges.insert(ranges.begin(), {0, small ? kMaxTableHeaps : INT64_MAX});
    kernel = context_.Compile(module_, routine_, {.input_ranges = std::move(ranges)});
  }
  inputs_.resize(count);
  for (size_t i = 0; i < count; ++i) inputs_[i] = first + static_cast<int64_t>(i);
  for (const int64_t constant : constants) inputs_.insert(inputs_.end(), count, constant);
  columns_.clear();
  for (size_t start = 0; start < inputs_.size(); start += count)
    columns_.push_back(&inputs_[start]);
  return kernel->Expand({columns_, count}, [&](const exec::Rows& rows) {
    context_.budget().Tick();
    return visit(rows);
  });
}

}  // namespace pile::solve
