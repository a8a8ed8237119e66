#pragma once

#include <map>

#include "compiler/analysis/interval.h"
#include "compiler/ir/routine.h"

namespace pile::analysis {

// Interval analysis: what expressions can be while the slots stay in a box. Copy it to reason
// about one branch.
class Ranges {
 public:
  Ranges(const ir::Module& module, const Box& slots);

  void Bind(ir::Var var, Interval values);
  // Narrows what is known, given that `condition` is `holds`.
  void Assume(ir::Expr condition, bool holds = true);
  // Binds a loop's variable, or assumes a guard.
  void Enter(const ir::Clause& clause);
  // Whether what was assumed cannot be.
  bool impossible() const { return impossible_; }

  // Every value that `expr` can give without a fault; for a list, every item.
  Interval Of(ir::Expr expr);
  Interval LengthOf(ir::Expr list);
  // Whether this node, or anything that it evaluates, might fault.
  bool CanFault(ir::Expr expr);

 private:
  struct Fact {
    Interval values;
    Interval length = {0, INT64_MAX};
    bool can_fault = false;
  };

  Fact Ask(ir::Expr expr);
  Fact Find(ir::Expr expr);
  Fact FindGiven(ir::Expr condition, bool holds, ir::Expr expr);
  Fact Derive(const ir::Node& node);
  Fact DeriveLazy(const ir::Node& node);
  Fact DeriveList(const ir::Node& node);
  Fact DeriveFor(const ir::Node& node);
  static Fact DeriveFold(ir::Op op, const Fact& list);
  Fact DeriveFromList(const ir::Node& node);
  void Narrow(ir::Expr expr, Interval values);
  void NarrowComparison(const ir::Node& node, bool holds);
  void NarrowOperands(const ir::Node& node, Interval values);
  Ranges Fork();

  const ir::Module* module_;
  Box slots_;
  std::map<ir::Var, Interval> vars_;
  std::map<ir::Expr, Interval> assumed_;
  std::map<ir::Expr, Fact> known_;
  int fuel_;  // for looking into branches apart, which could otherwise take exponential time
  bool impossible_ = false;
};

}  // namespace pile::analysis
