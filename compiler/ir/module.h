#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <functional>
#include <initializer_list>
#include <optional>
#include <unordered_map>
#include <vector>

#include "compiler/base/span.h"
#include "compiler/ir/op.h"

namespace pile::ir {

// Names a node of a Module. Operands have smaller ids than their users.
struct Expr {
  int32_t id = -1;

  bool present() const { return id >= 0; }
  auto operator<=>(const Expr&) const = default;
};

// An integer variable, bound by a clause, a task's loop, For or ForMoves.
struct Var {
  int32_t id = -1;

  bool present() const { return id >= 0; }
  auto operator<=>(const Var&) const = default;
};

struct Node {
  Op op;
  Type type;
  int64_t immediate = 0;
  std::vector<Expr> operands;
  Span span;  // kept only on operations that can fault

  // The immediate of Var, For and ForMoves; and that of Fold.
  Var var() const { return {static_cast<int32_t>(immediate)}; }
  Op folded() const { return static_cast<Op>(immediate); }

  bool operator==(const Node&) const = default;
};

// The expressions of one file, as a graph in which equal nodes are one node. There is no `let`:
// a shared operand is simply used twice, so a walk over the graph must remember what it has seen.
// Making a node folds constants and plain identities; what would fault is left to fault when run.
class Module {
 public:
  // The reference stays valid as the module grows.
  const Node& operator[](Expr expr) const { return nodes_[expr.id]; }
  size_t size() const { return nodes_.size(); }

  Expr Make(Op op, std::vector<Expr> operands, Span span = {}, int64_t immediate = 0);

  Expr Const(int64_t value) { return Make(Op::kConst, {}, {}, value); }
  Expr Slot(int index) { return Make(Op::kSlot, {}, {}, index); }
  Expr Read(Var var) { return Make(Op::kVar, {}, {}, var.id); }
  Expr Binary(Op op, Expr a, Expr b, Span span = {}) { return Make(op, {a, b}, span); }
  Expr Not(Expr a) { return Make(Op::kNot, {a}); }
  Expr And(Expr a, Expr b) { return Make(Op::kAnd, {a, b}); }
  Expr Or(Expr a, Expr b) { return Make(Op::kOr, {a, b}); }
  Expr Select(Expr condition, Expr a, Expr b) { return Make(Op::kSelect, {condition, a, b}); }
  Expr List(std::vector<Expr> items) { return Make(Op::kList, std::move(items)); }
  Expr For(Var var, Expr list, Expr body) { return Make(Op::kFor, {list, body}, {}, var.id); }
  Expr Fold(Op op, Expr list, Span span = {}) {
    return Make(Op::kFold, {list}, span, static_cast<int64_t>(op));
  }

  // The first of `count` fresh variables with consecutive ids.
  Var NewVar(int count = 1);
  int var_count() const { return var_count_; }

  std::optional<int64_t> AsConst(Expr expr) const;
  bool Is(Expr expr, int64_t value) const { return AsConst(expr) == value; }

  // Every analysis of the rules makes nodes, so this is where one that takes long can be stopped:
  // `tick` is called now and then, and may throw. Returns the one that was set before.
  std::function<void()> SetTick(std::function<void()> tick);

 private:
  Expr Intern(Node node);

  std::deque<Node> nodes_;
  std::unordered_multimap<size_t, Expr> by_hash_;
  int var_count_ = 0;
  std::function<void()> tick_;
  uint32_t requests_ = 0;
};

}  // namespace pile::ir
