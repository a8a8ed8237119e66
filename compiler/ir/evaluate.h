#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "compiler/ir/bag_pool.h"
#include "compiler/ir/routine.h"

namespace pile::ir {

// Walks the graph for one position at a time: slow and plain. It computes constants, and is what
// the executors are tested against. It answers no questions to the solver. Throws Fault.
class Evaluator {
 public:
  // `on_step` is called now and then in long loops, and may throw to stop them.
  Evaluator(const Module& module, BagPool& bags, std::vector<int64_t> slots = {},
            std::function<void()> on_step = {});

  void Bind(Var var, int64_t value);
  int64_t Integer(Expr expr);
  std::vector<int64_t> List(Expr expr);
  // Every row that the branch gives, in order.
  std::vector<std::vector<int64_t>> Rows(const Branch& branch);

 private:
  // Returns false to stop the loop.
  using Visit = std::function<bool(int64_t)>;

  int64_t Compute(const Node& node);
  int64_t ComputeFromList(const Node& node);
  void Step();
  int64_t Checked(Op op, int64_t a, int64_t b, Span span) const;
  bool Each(Expr list, const Visit& visit);
  bool EachOfFor(const Node& node, const Visit& visit);
  int64_t Length(Expr list, Span span);
  int64_t ItemAt(Expr list, int64_t index, Span span);
  int64_t Fold(Op op, Expr list, Span span);
  std::vector<int64_t> Build(const Node& node);
  void CollectLists(Expr expr, std::set<std::vector<int64_t>>& lists);
  bool With(Var var, int64_t value, const std::function<bool()>& body);
  void CollectRows(const Branch& branch, size_t clause, std::vector<std::vector<int64_t>>& rows);

  const Module& module_;
  BagPool& bags_;
  std::vector<int64_t> slots_;
  std::function<void()> on_step_;
  uint64_t steps_ = 0;
  std::map<Var, int64_t> vars_;
  std::map<Expr, int64_t> known_;  // under the present variables; shared nodes are computed once
};

}  // namespace pile::ir
