#include "tests/unit/exec/random_routine.h"

#include <algorithm>

#include "compiler/ir/fault.h"

namespace pile::exec {

using ir::Expr;
using ir::Op;

int64_t RandomRoutines::Between(int64_t low, int64_t high) {
  return std::uniform_int_distribution<int64_t>(low, high)(random_);
}

int64_t RandomRoutines::Extreme() {
  const uint64_t power = uint64_t{1} << Pick<int>({7, 8, 15, 16, 24, 31, 32, 50, 51, 53, 62, 63});
  return static_cast<int64_t>((OneIn(2) ? power : -power) + Between(-2, 2));
}

Expr RandomRoutines::Make(Op op, std::vector<Expr> operands, int64_t immediate) {
  ++places_;
  return module_.Make(op, std::move(operands), {places_, places_ + 1}, immediate);
}

ir::Routine RandomRoutines::Mapping(bool with_lists) {
  with_lists_ = with_lists;
  return ir::Routine::Of(kInputs, {Integer(4), Condition(3), Integer(2)});
}

ir::Routine RandomRoutines::Expansion() {
  ir::Routine routine{kInputs};
  for (int64_t branches = Between(1, 3); branches > 0; --branches) {
    ir::Branch& branch = routine.branches.emplace_back();
    with_lists_ = OneIn(2);
    const size_t shared = made_.size();
    for (int64_t clauses = Between(0, 3); clauses > 0; --clauses) {
      if (OneIn(2)) {
        branch.clauses.push_back({{}, Condition(2)});
        continue;
      }
      branch.clauses.push_back({module_.NewVar(), List(2)});
      vars_.push_back(branch.clauses.back().var);
    }
    branch.outputs = {Integer(3), Integer(1)};
    if (!vars_.empty()) made_.resize(shared);
    vars_.clear();
  }
  return routine;
}

Expr RandomRoutines::Leaf() {
  if (!made_.empty() && OneIn(4)) return Pick(made_);
  if (!vars_.empty() && OneIn(2)) return module_.Read(Pick(vars_));
  if (OneIn(3)) return module_.Const(OneIn(12) ? Extreme() : Between(-4, 12));
  return module_.Slot(static_cast<int>(Between(0, kInputs - 1)));
}

Expr RandomRoutines::Integer(int depth) {
  if (depth <= 0 || OneIn(8)) return Leaf();
  Expr made;
  if (with_lists_ && OneIn(3)) {
    made = FromList(depth - 1);
  } else if (OneIn(5)) {
    const Expr fail = Make(Op::kFail, {}, static_cast<int64_t>(ir::FaultKind::kSameTarget));
    made = Make(Op::kSelect,
                {Condition(depth - 1), Integer(depth - 1), OneIn(12) ? fail : Integer(depth - 1)});
  } else {
    made = OneIn(10) ? Condition(depth - 1) : Arithmetic(depth - 1);
  }
  return made_.emplace_back(made);
}

Expr RandomRoutines::Arithmetic(int depth) {
  const Op op = Pick<Op>({Op::kAdd, Op::kAdd, Op::kSub, Op::kSub, Op::kMul, Op::kMul, Op::kDiv,
                          Op::kDiv, Op::kMod, Op::kMod, Op::kPow, Op::kMin, Op::kMax, Op::kGcd,
                          Op::kXor, Op::kIlog, Op::kAbs, Op::kIsqrt});
  const Expr a = Integer(depth);
  const bool careless = OneIn(8);
  const auto at_least = [&](int64_t low, Expr value) {
    return careless ? value : Make(Op::kMax, {value, module_.Const(low)});
  };
  if (op == Op::kAbs) return Make(op, {a});
  if (op == Op::kIsqrt) return Make(op, {at_least(0, a)});
  if (op == Op::kPow) return Make(op, {a, careless ? Leaf() : Small(depth, 4)});
  if (op == Op::kIlog) return Make(op, {at_least(2, Leaf()), at_least(1, a)});
  const Expr b = Integer(depth);
  if (careless || (op != Op::kDiv && op != Op::kMod)) return Make(op, {a, b});
  if (OneIn(2)) return Make(op, {a, module_.Const(Pick<int64_t>({2, 3, 7, 8, 1000, -1, -5}))});
  if (OneIn(2)) return Make(op, {a, at_least(1, b)});
  return Make(Op::kSelect, {Make(Op::kNe, {b, module_.Const(0)}), Make(op, {a, b}), a});
}

Expr RandomRoutines::FromList(int depth) {
  const Expr list = List(depth);
  const Expr filled = OneIn(6) ? list : Make(Op::kConcat, {list, Make(Op::kList, {Leaf()})});
  switch (Between(0, 4)) {
    case 0:
      return Make(Op::kLen, {list});
    case 1: {
      const Expr length = Make(Op::kLen, {list});
      const Expr index = OneIn(6) ? Small(depth, 3) : Make(Op::kMod, {Integer(depth), length});
      return Make(Op::kSelect, {Make(Op::kLt, {module_.Const(0), length}),
                                Make(Op::kIndex, {list, index}), Leaf()});
    }
    case 2:
      return Make(Op::kFold, {filled}, static_cast<int64_t>(Pick<Op>({Op::kMin, Op::kMax})));
    default:
      const Op op = Pick<Op>({Op::kAdd, Op::kAdd, Op::kMul, Op::kGcd, Op::kXor});
      return Make(Op::kFold, {list}, static_cast<int64_t>(op));
  }
}

Expr RandomRoutines::Small(int depth, int bound) {
  return Make(Op::kMod, {Integer(depth), module_.Const(bound)});
}

Expr RandomRoutines::Condition(int depth) {
  if (depth > 0 && with_lists_ && OneIn(3)) {
    const Op op = Pick<Op>({Op::kAny, Op::kAll, Op::kAny, Op::kAll, Op::kContains, Op::kSameList});
    if (op == Op::kContains) return Make(op, {List(depth), Integer(depth - 1)});
    if (op == Op::kSameList) return Make(op, {List(depth - 1), List(depth - 1)});
    return Make(op, {List(depth)});
  }
  if (depth > 0 && OneIn(2)) {
    if (OneIn(5)) return Make(Op::kNot, {Condition(depth - 1)});
    return Make(OneIn(2) ? Op::kAnd : Op::kOr, {Condition(depth - 1), Condition(depth - 1)});
  }
  return Make(Pick<Op>({Op::kEq, Op::kNe, Op::kLt, Op::kLe}), {Integer(depth), Integer(depth - 1)});
}

Expr RandomRoutines::List(int depth) {
  switch (Between(0, depth <= 0 ? 2 : 12)) {
    case 0:
      return Literal(depth - 1);
    case 1:
      return Make(Op::kRange, {module_.Const(Between(-2, 2)), Small(depth - 1, OneIn(4) ? 14 : 5)});
    case 2: {
      const Expr first = Integer(depth - 1);
      return Make(Op::kRange, {first, Make(Op::kAdd, {first, Small(depth - 1, 4)})});
    }
    case 3:
      return Make(Op::kConcat, {List(depth - 1), List(depth - 1)});
    case 4:
      return Make(Op::kSelect, {Condition(depth - 1), List(depth - 1), List(depth - 1)});
    case 5:
      return Make(Op::kDistinct, {List(depth - 1)});
    case 6:
      return Make(Op::kJoinDistinct, {Lists(depth - 1)});
    case 7: {
      const ir::Var var = module_.NewVar();
      const Expr size = Make(Op::kMod, {module_.Read(var), module_.Const(9)});
      const Expr heaps = module_.For(var, List(depth - 1), module_.List({size}));
      return Make(Op::kBag, {Make(Op::kMakeBag, {heaps})});
    }
    case 8:
      return Make(Op::kWithout, {List(depth - 1), Small(0, 4), Small(0, 3)});
    case 9:
      return Make(OneIn(2) ? Op::kDivisors : Op::kPrimeDivisors,
                  {Make(Op::kSub, {Small(depth - 1, 50), module_.Const(2)})});
    default:
      return Loop(depth - 1, false);
  }
}

Expr RandomRoutines::Literal(int depth) {
  const bool is_table = OneIn(3);
  std::vector<Expr> items(is_table && OneIn(3) ? 18 : Between(0, 3));
  for (Expr& item : items) item = is_table ? module_.Const(Between(-3, 20)) : Integer(depth);
  if (is_table && OneIn(2)) {
    std::ranges::sort(items, {}, [&](Expr item) { return module_[item].immediate; });
  }
  return Make(Op::kList, items);
}

Expr RandomRoutines::Lists(int depth) {
  switch (Between(0, depth <= 0 ? 0 : 3)) {
    case 0:
      return Make(Op::kWrap, {List(depth - 1), List(0)});
    case 1:
      return Make(Op::kConcat, {Lists(depth - 1), Lists(depth - 1)});
    case 2:
      return Make(Op::kSelect, {Condition(depth - 1), Lists(depth - 1), Make(Op::kWrap, {})});
    default:
      return Loop(depth - 1, true);
  }
}

Expr RandomRoutines::Loop(int depth, bool of_lists) {
  const Expr source = List(depth);
  // Now and then it hides an outer variable, as when a function is applied within itself.
  const ir::Var var = !vars_.empty() && OneIn(8) ? Pick(vars_) : module_.NewVar();
  const size_t shared = made_.size();
  vars_.push_back(var);
  Expr body;
  if (of_lists || OneIn(4)) {
    body = of_lists ? Lists(depth) : List(depth);
  } else {
    body = module_.List({OneIn(3) ? Condition(depth) : Integer(depth + 1)});
    if (OneIn(2)) body = module_.Select(Condition(depth), body, module_.List({}));
  }
  vars_.pop_back();
  made_.resize(shared);
  return module_.For(var, source, body);
}

}  // namespace pile::exec
