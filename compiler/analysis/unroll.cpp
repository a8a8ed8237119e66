#include "compiler/analysis/unroll.h"

#include "compiler/analysis/linear.h"
#include "compiler/ir/inspect.h"
#include "compiler/ir/rewrite.h"

namespace pile::analysis {
namespace {

using ir::Branch;
using ir::Clause;
using ir::Expr;
using ir::Op;

// Each written-out move is analysed by itself, which a longer loop would not repay.
constexpr size_t kMaxItems = 16;
constexpr size_t kMaxBranches = 64;

Branch Replacing(Branch branch, size_t index, const std::vector<Clause>& clauses) {
  const auto after = branch.clauses.erase(branch.clauses.begin() + static_cast<ptrdiff_t>(index));
  branch.clauses.insert(after, clauses.begin(), clauses.end());
  return branch;
}

// What the branch becomes when that clause is opened, if it can be.
std::optional<std::vector<Branch>> Open(ir::Module& module, const Branch& branch, size_t index) {
  const Clause clause = branch.clauses[index];
  const ir::Node& node = module[clause.expr];
  const std::vector<Expr>& operands = node.operands;
  const auto with = [&](const std::vector<Clause>& clauses) {
    return Replacing(branch, index, clauses);
  };
  std::vector<Branch> opened;
  if (!clause.is_loop()) {
    if (node.op == Op::kAnd) return {{with({{.expr = operands[0]}, {.expr = operands[1]}})}};
    if (node.op != Op::kConst) return {};
    if (node.immediate != 0) opened.push_back(with({}));
  } else if (const auto items = ir::KnownItems(module, clause.expr, kMaxItems)) {
    for (const Expr item : *items) {
      opened.push_back(Substitute(module, with({}), {{module.Read(clause.var), item}}));
    }
  } else if (node.op == Op::kSelect) {
    opened = {
        with({{.expr = operands[0]}, {clause.var, operands[1]}}),
        with({{.expr = Normalize(module, module.Not(operands[0]))}, {clause.var, operands[2]}})};
  } else if (node.op == Op::kConcat) {
    for (const Expr part : operands) opened.push_back(with({{clause.var, part}}));
  } else if (node.op == Op::kDistinct) {
    opened = {with({{clause.var, operands[0]}})};
  } else if (node.op == Op::kFor) {
    // A fresh name, since two clauses may loop over the same comprehension.
    const ir::Var var = module.NewVar();
    const Expr old = module.Read(node.var());
    const Expr body = ir::Substitute(module, operands[1], {{old, module.Read(var)}});
    opened = {with({{var, operands[0]}, {clause.var, body}})};
  } else {
    return {};
  }
  return opened;
}

}  // namespace

std::vector<Branch> Unroll(ir::Module& module, const Branch& branch) {
  std::vector<Branch> done;
  std::vector<Branch> pending{Substitute(module, branch, {})};
  while (!pending.empty()) {
    Branch next = std::move(pending.back());
    pending.pop_back();
    std::optional<std::vector<Branch>> opened;
    for (size_t i = 0; i < next.clauses.size() && !opened; ++i) {
      opened = Open(module, next, i);
      if (opened && opened->size() > 1 &&
          done.size() + pending.size() + opened->size() > kMaxBranches) {
        opened.reset();
      }
    }
    if (opened) {
      pending.insert(pending.end(), opened->rbegin(), opened->rend());
    } else {
      done.push_back(std::move(next));
    }
  }
  return done;
}

Branch Substitute(ir::Module& module, Branch branch, const std::map<Expr, Expr>& replacements) {
  const auto change = [&](Expr& expr) {
    expr = Normalize(module, ir::Substitute(module, expr, replacements));
  };
  for (Clause& clause : branch.clauses) change(clause.expr);
  for (Expr& output : branch.outputs) change(output);
  return branch;
}

bool HasLoops(std::span<const Clause> clauses) {
  return std::ranges::any_of(clauses, &Clause::is_loop);
}

}  // namespace pile::analysis
