#include "compiler/ir/rewrite.h"

#include <unordered_map>
#include <unordered_set>

namespace pile::ir {
namespace {

// `change` gets the old node and the one rebuilt from its changed operands.
Expr Rebuild(Module& module, Expr root, const std::function<Expr(Expr, Expr)>& change) {
  std::unordered_map<int32_t, Expr> changed;
  Walk(module, {&root, 1}, [&](Expr old) {
    const Node& node = module[old];
    std::vector<Expr> operands = node.operands;
    for (Expr& operand : operands) operand = changed.at(operand.id);
    const Expr rebuilt = operands == node.operands
                             ? old
                             : module.Make(node.op, std::move(operands), node.span, node.immediate);
    changed[old.id] = change(old, rebuilt);
  });
  return changed.at(root.id);
}

}  // namespace

void Walk(const Module& module, std::span<const Expr> roots,
          const std::function<void(Expr)>& visit) {
  std::unordered_set<int32_t> seen;
  std::vector<Expr> found;
  const auto find = [&](Expr expr) {
    if (seen.insert(expr.id).second) found.push_back(expr);
  };
  for (const Expr root : roots) find(root);
  for (size_t next = 0; next != found.size();) {
    for (const Expr operand : module[found[next++]].operands) find(operand);
  }
  std::ranges::sort(found);
  for (const Expr expr : found) visit(expr);
}

Expr Rewrite(Module& module, Expr root, const std::function<Expr(Expr)>& change) {
  return Rebuild(module, root, [&](Expr, Expr rebuilt) { return change(rebuilt); });
}

Expr Substitute(Module& module, Expr root, const std::map<Expr, Expr>& replacements) {
  return Rebuild(module, root, [&](Expr old, Expr rebuilt) {
    const auto replacement = replacements.find(old);
    return replacement == replacements.end() ? rebuilt : replacement->second;
  });
}

Expr AtPosition(Module& module, Expr root, std::span<const Expr> slots) {
  return Rebuild(module, root, [&](Expr old, Expr rebuilt) {
    return module[old].op == Op::kSlot ? slots[module[old].immediate] : rebuilt;
  });
}

Reads FindReads(const Module& module, Expr root) {
  Reads reads;
  std::unordered_map<int32_t, std::set<Var>> free_vars;
  Walk(module, {&root, 1}, [&](Expr expr) {
    const Node& node = module[expr];
    reads.questions |= IsQuestion(node.op);
    if (node.op == Op::kSlot) reads.slots.insert(static_cast<int>(node.immediate));
    std::set<Var>& free = free_vars[expr.id];
    if (node.op == Op::kVar) free.insert(node.var());
    for (size_t i = 0; i < node.operands.size(); ++i) {
      const int64_t bound = VarsBoundIn(node, i);
      for (const Var var : free_vars.at(node.operands[i].id)) {
        if (var.id < node.immediate || var.id >= node.immediate + bound) free.insert(var);
      }
    }
  });
  reads.vars = std::move(free_vars.at(root.id));
  return reads;
}

int64_t VarsBoundIn(const Node& node, size_t operand) {
  if (node.op == Op::kFor && operand == 1) return 1;
  if (node.op == Op::kForMoves && operand == 0) return std::ssize(node.operands) + 1;
  return 0;
}

}  // namespace pile::ir
