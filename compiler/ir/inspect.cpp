#include "compiler/ir/inspect.h"

#include <set>

namespace pile::ir {

std::vector<Expr> Conjuncts(const Module& module, Expr condition) {
  std::vector<Expr> conjuncts;
  std::set<Expr> seen;
  for (std::vector<Expr> pending = {condition}; !pending.empty();) {
    const Expr expr = pending.back();
    pending.pop_back();
    if (!seen.insert(expr).second || module.Is(expr, 1)) continue;
    const Node& node = module[expr];
    if (node.op == Op::kAnd) {
      pending.insert(pending.end(), node.operands.rbegin(), node.operands.rend());
    } else {
      conjuncts.push_back(expr);
    }
  }
  return conjuncts;
}

std::optional<Expr> OnlyItem(const Module& module, Expr list) {
  const Node& node = module[list];
  const bool single = (node.op == Op::kList && node.operands.size() == 1) ||
                      (node.op == Op::kRange && node.operands[0] == node.operands[1]);
  if (!single) return {};
  return node.operands[0];
}

std::optional<std::vector<Expr>> KnownItems(Module& module, Expr list, size_t most) {
  const Node& node = module[list];
  if (node.op == Op::kList && node.operands.size() <= most) return node.operands;
  if (node.op != Op::kRange) return {};
  const auto first = module.AsConst(node.operands[0]);
  const auto last = module.AsConst(node.operands[1]);
  if (!first || !last || __int128_t{*last} - *first >= static_cast<int64_t>(most)) return {};
  std::vector<Expr> items;
  for (__int128_t item = *first; item <= *last; ++item) {
    items.push_back(module.Const(static_cast<int64_t>(item)));
  }
  return items;
}

}  // namespace pile::ir
