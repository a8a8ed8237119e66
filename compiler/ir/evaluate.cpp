#include "compiler/ir/evaluate.h"

#include <set>
#include <stdexcept>
#include <utility>

#include "compiler/ir/arithmetic.h"
#include "compiler/ir/divisors.h"

namespace pile::ir {
namespace {

constexpr uint64_t kStepsBetweenCalls = 4096;

}  // namespace

Evaluator::Evaluator(const Module& module, BagPool& bags, std::vector<int64_t> slots,
                     std::function<void()> on_step)
    : module_(module), bags_(bags), slots_(std::move(slots)), on_step_(std::move(on_step)) {}

void Evaluator::Bind(Var var, int64_t value) {
  vars_[var] = value;
  known_.clear();
}

int64_t Evaluator::Integer(Expr expr) {
  const Node& node = module_[expr];
  if (node.operands.empty()) return Compute(node);
  if (const auto known = known_.find(expr); known != known_.end()) return known->second;
  const int64_t value = Compute(node);
  known_[expr] = value;
  return value;
}

std::vector<int64_t> Evaluator::List(Expr expr) {
  std::vector<int64_t> items;
  Each(expr, [&](int64_t item) {
    if (std::ssize(items) == kMaxListLength) {
      throw Fault(FaultKind::kListTooLong, module_[expr].span, slots_);
    }
    items.push_back(item);
    return true;
  });
  return items;
}

std::vector<std::vector<int64_t>> Evaluator::Rows(const Branch& branch) {
  std::vector<std::vector<int64_t>> rows;
  CollectRows(branch, 0, rows);
  return rows;
}

void Evaluator::CollectRows(const Branch& branch, size_t clause,
                            std::vector<std::vector<int64_t>>& rows) {
  if (clause == branch.clauses.size()) {
    std::vector<int64_t>& row = rows.emplace_back();
    for (const Expr output : branch.outputs) row.push_back(Integer(output));
    return;
  }
  const Clause& next = branch.clauses[clause];
  const auto go_on = [&] {
    CollectRows(branch, clause + 1, rows);
    return true;
  };
  if (next.is_loop()) {
    Each(next.expr, [&](int64_t item) { return With(next.var, item, go_on); });
  } else if (Integer(next.expr) != 0) {
    go_on();
  }
}

void Evaluator::Step() {
  if (++steps_ % kStepsBetweenCalls == 0 && on_step_) on_step_();
}

int64_t Evaluator::Checked(Op op, int64_t a, int64_t b, Span span) const {
  int64_t result = 0;
  const FaultKind fault = Apply(op, a, b, result);
  if (fault != FaultKind::kNone) throw Fault(fault, span, slots_);
  return result;
}

int64_t Evaluator::Compute(const Node& node) {
  const std::vector<Expr>& operands = node.operands;
  if (IsArithmetic(node.op)) {
    const int64_t first = Integer(operands.front());
    return Checked(node.op, first, Integer(operands.back()), node.span);
  }
  switch (node.op) {
    case Op::kConst:
      return node.immediate;
    case Op::kSlot:
      return slots_.at(node.immediate);
    case Op::kVar:
      return vars_.at(node.var());
    case Op::kFail:
      throw Fault(static_cast<FaultKind>(node.immediate), node.span, slots_);
    case Op::kAnd:
      return Integer(operands[0]) != 0 && Integer(operands[1]) != 0;
    case Op::kOr:
      return Integer(operands[0]) != 0 || Integer(operands[1]) != 0;
    case Op::kSelect:
      return Integer(operands[Integer(operands[0]) != 0 ? 1 : 2]);
    default:
      return ComputeFromList(node);
  }
}

int64_t Evaluator::ComputeFromList(const Node& node) {
  const Expr list = node.operands[0];
  switch (node.op) {
    case Op::kLen:
      return Length(list, node.span);
    case Op::kIndex:
      return ItemAt(list, Integer(node.operands[1]), node.span);
    case Op::kContains:
      return !Each(list, [wanted = Integer(node.operands[1])](int64_t x) { return x != wanted; });
    case Op::kSameList:
      return List(list) == List(node.operands[1]);
    case Op::kAny:
      return !Each(list, [](int64_t item) { return item == 0; });
    case Op::kAll:
      return Each(list, [](int64_t item) { return item != 0; });
    case Op::kMakeBag:
      return bags_.Intern(List(list));
    case Op::kFold:
      return Fold(node.folded(), list, node.span);
    default:
      throw std::logic_error("not an integer that the rules alone can give");
  }
}

int64_t Evaluator::Length(Expr list, Span span) {
  if (const Node& range = module_[list]; range.op == Op::kRange) {
    const int64_t first = Integer(range.operands[0]);
    const int64_t last = Integer(range.operands[1]);
    return last < first ? 0 : Checked(Op::kAdd, Checked(Op::kSub, last, first, span), 1, span);
  }
  int64_t length = 0;
  Each(list, [&](int64_t) { return ++length > 0; });
  return length;
}

int64_t Evaluator::ItemAt(Expr list, int64_t index, Span span) {
  const Node& node = module_[list];
  if (node.op == Op::kRange) {
    const __int128_t item = __int128_t{Integer(node.operands[0])} + index;
    if (index >= 0 && item <= Integer(node.operands[1])) return static_cast<int64_t>(item);
  } else if (const std::vector<int64_t> items = List(list);
             index >= 0 && index < std::ssize(items)) {
    return items[index];
  }
  throw Fault(FaultKind::kBadIndex, span, slots_);
}

int64_t Evaluator::Fold(Op op, Expr list, Span span) {
  int64_t result = FoldStart(op);
  bool empty = true;
  Each(list, [&](int64_t item) {
    result = Checked(op, result, item, span);
    empty = false;
    return true;
  });
  if (empty && (op == Op::kMin || op == Op::kMax)) throw Fault(FaultKind::kEmptyList, span, slots_);
  return result;
}

bool Evaluator::Each(Expr list, const Visit& visit) {
  const Node& node = module_[list];
  const std::vector<Expr>& operands = node.operands;
  switch (node.op) {
    case Op::kList:
      return std::ranges::all_of(operands, [&](Expr item) { return visit(Integer(item)); });
    case Op::kConcat:
      return std::ranges::all_of(operands, [&](Expr part) { return Each(part, visit); });
    case Op::kSelect:
      return Each(operands[Integer(operands[0]) != 0 ? 1 : 2], visit);
    case Op::kRange:
      for (int64_t item = Integer(operands[0]), last = Integer(operands[1]); item <= last; ++item) {
        Step();
        if (!visit(item)) return false;
        if (item == last) break;
      }
      return true;
    case Op::kFor:
      return EachOfFor(node, visit);
    default:
      return std::ranges::all_of(Build(node), visit);
  }
}

bool Evaluator::EachOfFor(const Node& node, const Visit& visit) {
  // The consumer may read an outer variable of the same name, as shared nodes share theirs.
  const Var var = node.var();
  const auto outer = vars_.find(var);
  Visit consume = visit;
  if (outer != vars_.end()) {
    consume = [&, value = outer->second](int64_t item) {
      return With(var, value, [&] { return visit(item); });
    };
  }
  return Each(node.operands[0], [&](int64_t item) {
    return With(var, item, [&] { return Each(node.operands[1], consume); });
  });
}

std::vector<int64_t> Evaluator::Build(const Node& node) {
  if (node.op == Op::kBag) {
    const auto heaps = bags_[Integer(node.operands[0])];
    return {heaps.begin(), heaps.end()};
  }
  std::vector<int64_t> built;
  if (ListsDivisors(node.op)) {
    ListDivisors(node.op, Integer(node.operands[0]), built, [this] { Step(); });
    return built;
  }
  if (node.op == Op::kJoinDistinct) {
    std::set<std::vector<int64_t>> lists;
    CollectLists(node.operands[0], lists);
    for (const auto& list : lists) built.insert(built.end(), list.begin(), list.end());
    return built;
  }
  const std::vector<int64_t> items = List(node.operands[0]);
  if (node.op == Op::kDistinct) {
    const std::set<int64_t> different(items.begin(), items.end());
    return {different.begin(), different.end()};
  }
  std::set<int64_t> dropped;
  for (size_t i = 1; i < node.operands.size(); ++i) dropped.insert(Integer(node.operands[i]));
  for (int64_t i = 0; i < std::ssize(items); ++i) {
    if (!dropped.contains(i)) built.push_back(items[i]);
  }
  return built;
}

void Evaluator::CollectLists(Expr expr, std::set<std::vector<int64_t>>& lists) {
  const Node& node = module_[expr];
  if (node.op == Op::kSelect) {
    CollectLists(node.operands[Integer(node.operands[0]) != 0 ? 1 : 2], lists);
  } else if (node.op == Op::kFor) {
    const auto collect = [&] {
      CollectLists(node.operands[1], lists);
      return true;
    };
    Each(node.operands[0], [&](int64_t item) { return With(node.var(), item, collect); });
  } else {
    for (const Expr operand : node.operands) {
      if (node.op == Op::kWrap) {
        lists.insert(List(operand));
      } else {
        CollectLists(operand, lists);
      }
    }
  }
}

bool Evaluator::With(Var var, int64_t value, const std::function<bool()>& body) {
  Step();
  const auto [bound, is_new] = vars_.try_emplace(var, value);
  const int64_t outer = std::exchange(bound->second, value);
  std::map<Expr, int64_t> known_outside = std::exchange(known_, {});
  const bool go_on = body();
  known_ = std::move(known_outside);
  if (is_new) {
    vars_.erase(bound);
  } else {
    bound->second = outer;
  }
  return go_on;
}

}  // namespace pile::ir
