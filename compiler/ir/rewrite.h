#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <span>

#include "compiler/ir/module.h"

namespace pile::ir {

// Calls `visit` once for each node under `roots`, operands first.
void Walk(const Module& module, std::span<const Expr> roots,
          const std::function<void(Expr)>& visit);

// Rebuilds `root` from the leaves up; `change` gets each rebuilt node and returns what replaces it.
Expr Rewrite(Module& module, Expr root, const std::function<Expr(Expr)>& change);

// Replaces the given nodes, all at once.
Expr Substitute(Module& module, Expr root, const std::map<Expr, Expr>& replacements);

// Replaces slot i by `slots[i]`: the same expression, about another position.
Expr AtPosition(Module& module, Expr root, std::span<const Expr> slots);

// What an expression reads from outside itself.
struct Reads {
  std::set<int> slots;
  std::set<Var> vars;
  bool questions = false;

  bool nothing() const { return slots.empty() && vars.empty() && !questions; }
};
Reads FindReads(const Module& module, Expr root);

// How many variables, from its immediate on, the node binds inside that operand.
int64_t VarsBoundIn(const Node& node, size_t operand);

}  // namespace pile::ir
