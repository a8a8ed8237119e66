#include "compiler/analysis/trend.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/ir/arithmetic.h"
#include "compiler/ir/divisors.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

// Enough for guards on several small divisors at once; the rules are run once for each residue.
constexpr int64_t kMaxModulus = 5040;
// A range of up to this many numbers is walked, which leaves i for a loop inside it.
constexpr int64_t kMaxShortLoop = 64;

constexpr Line kOne{1};

Line Truth(bool holds) { return {holds ? 1 : 0}; }

}  // namespace

std::optional<Trend::Settled> Trend::ForEachResidue(const ir::Module& module, int64_t most,
                                                    int64_t steps,
                                                    const std::function<void(Trend&)>& visit) {
  Settled settled;
  for (int64_t residue = 0; residue < settled.modulus;) {
    if (residue > most) return {};
    Trend trend(module, {residue, settled.modulus}, most, steps);
    visit(trend);
    steps = trend.steps_;
    if (trend.failed_) {
      if (trend.finer_by_ == 1 || trend.finer_by_ > kMaxModulus / settled.modulus) return {};
      settled = {.modulus = settled.modulus * trend.finer_by_};
      residue = 0;
      continue;
    }
    // The size just after the last one of this class that may differ.
    settled.from = std::max(settled.from, (trend.first_round_ - 1) * settled.modulus + residue + 1);
    ++residue;
  }
  return settled;
}

Trend::Trend(const ir::Module& module, Line size, int64_t most, int64_t steps)
    : module_(module),
      size_(size),
      last_round_((most - size.constant) / size.per_round),
      steps_(steps) {}

void Trend::SetSlots(Line heap, std::span<const int64_t> others) {
  slots_ = {heap};
  for (const int64_t value : others) slots_.push_back({value});
}

void Trend::Spend(int64_t steps) {
  failed_ |= steps > steps_;
  if (!failed_) steps_ -= steps;
}

Line Trend::Add(Line a, Line b, int64_t factor) {
  for (const auto term : {&Line::constant, &Line::per_round, &Line::per_item}) {
    const __int128_t sum = a.*term + static_cast<__int128_t>(b.*term) * factor;
    failed_ |= sum > INT64_MAX || sum < -INT64_MAX;
    a.*term = failed_ ? 0 : static_cast<int64_t>(sum);
  }
  return a;
}

Line Trend::At(Line line, Line item) {
  return Add({line.constant, line.per_round}, item, line.per_item);
}

// What is not linear in i is done for one item at a time, if there are only so many.
Line Trend::WithoutItem(Line line) {
  if (line.per_item == 0) return line;
  failed_ |= first_item_.per_round != last_item_.per_round;
  last_item_ = first_item_;
  return At(line, first_item_);
}

int64_t Trend::Number(Line line) {
  line = WithoutItem(line);
  failed_ |= !line.fixed();
  return line.constant;
}

Line Trend::Divide(Line line, int64_t divisor) {
  if (divisor == -1) return Add({}, line, -1);
  failed_ |= divisor == 0 || divisor == INT64_MIN;
  if (!failed_ && line.per_item % divisor != 0) line = WithoutItem(line);
  if (failed_) return {};
  if (line.per_round % divisor != 0) {
    finer_by_ = std::abs(divisor) / std::gcd(line.per_round, divisor);
    failed_ = true;
  }
  return {ir::FloorDiv(line.constant, divisor), line.per_round / divisor, line.per_item / divisor};
}

// Whether a line without i is at least 0 in the last round.
bool Trend::Settle(Line line) {
  using Wide = __int128_t;
  const bool holds = line.constant + Wide{line.per_round} * last_round_ >= 0;
  if (holds == (line.constant >= 0)) return holds;
  const Wide change = holds ? ir::CeilDiv<Wide>(-Wide{line.constant}, line.per_round)
                            : ir::FloorDiv<Wide>(line.constant, -Wide{line.per_round}) + 1;
  first_round_ = std::max(first_round_, static_cast<int64_t>(change));
  return holds;
}

bool Trend::NotNegative(Line line) {
  if (line.per_item == 0) return Settle(line);
  const bool holds = Settle(At(line, first_item_));
  if (Settle(At(line, last_item_)) == holds) return holds;
  const Line rest{line.constant, line.per_round};
  last_item_ = holds ? Divide(rest, -line.per_item) : Divide(Add({-1}, rest, -1), line.per_item);
  return holds;
}

bool Trend::Holds(Expr condition) { return Number(Apply(Op::kNe, Integer(condition), {})) != 0; }

Line Trend::Apply(Op op, Line a, Line b) {
  switch (op) {
    case Op::kAdd:
      return Add(a, b);
    case Op::kSub:
      return Add(a, b, -1);
    case Op::kMul:
      if (a.fixed() || b.per_round != 0) std::swap(a, b);
      return Add({}, a, Number(b));
    case Op::kDiv:
      return Divide(a, Number(b));
    case Op::kMod:
      return Add(a, Apply(Op::kMul, Apply(Op::kDiv, a, b), b), -1);
    case Op::kMin:
      return AtMost(a, b) ? a : b;
    case Op::kMax:
      return AtMost(b, a) ? a : b;
    case Op::kAbs:
      return NotNegative(a) ? a : Add({}, a, -1);
    case Op::kEq:
    case Op::kNe:
      return Truth((AtMost(a, b) && AtMost(b, a)) == (op == Op::kEq));
    case Op::kLt:
      return Truth(!AtMost(b, a));
    case Op::kLe:
      return Truth(AtMost(a, b));
    default: {
      int64_t result = 0;
      if (ir::Apply(op, Number(a), Number(b), result) != ir::FaultKind::kNone) GiveUp();
      return {result};
    }
  }
}

Line Trend::Integer(Expr expr) {
  Spend(1);
  if (failed_) return {};
  const ir::Node& node = module_[expr];
  const std::vector<Expr>& operands = node.operands;
  if (ir::IsArithmetic(node.op)) {
    const Line a = Integer(operands[0]);
    return Apply(node.op, a, operands.size() > 1 ? Integer(operands[1]) : Line{});
  }
  switch (node.op) {
    case Op::kConst:
      return {node.immediate};
    case Op::kSlot:
      return slots_[node.immediate];
    case Op::kVar:
      return vars_.at(node.var());
    case Op::kAnd:
      return Truth(Holds(operands[0]) && Holds(operands[1]));
    case Op::kOr:
      return Truth(Holds(operands[0]) || Holds(operands[1]));
    case Op::kSelect:
      return Integer(operands[Holds(operands[0]) ? 1 : 2]);
    case Op::kLen:
    case Op::kIndex:
    case Op::kContains:
    case Op::kFold:
    case Op::kAny:
    case Op::kAll:
      return FromList(node);
    default:
      GiveUp();
      return {};
  }
}

Line Trend::FromList(const ir::Node& node) {
  const std::vector<Line> items = Items(node.operands[0]);
  if (node.op == Op::kLen) return {std::ssize(items)};
  if (node.op == Op::kIndex) {
    const int64_t index = Number(Integer(node.operands[1]));
    failed_ |= index < 0 || index >= std::ssize(items);
    return failed_ ? Line{} : items[index];
  }
  if (node.op == Op::kFold) {
    const auto op = node.folded();
    const bool needs_an_item = op == Op::kMin || op == Op::kMax;
    failed_ |= needs_an_item && items.empty();
    if (failed_) return {};
    Line result = needs_an_item ? items[0] : Line{ir::FoldStart(op)};
    for (const Line item : items) result = Apply(op, result, item);
    return result;
  }
  const Line other = node.op == Op::kContains ? Integer(node.operands[1]) : Line{};
  const Op test = node.op == Op::kAny ? Op::kNe : Op::kEq;
  const bool found =
      std::ranges::any_of(items, [&](Line item) { return Apply(test, item, other) == kOne; });
  return Truth(found != (node.op == Op::kAll));
}

void Trend::With(ir::Var var, Line value, const Body& body) {
  const Line outer = std::exchange(vars_[var], value);
  body();
  vars_[var] = outer;
}

std::vector<Line> Trend::Items(Expr list) {
  std::vector<Line> items;
  Items(list, items);
  return items;
}

void Trend::Items(Expr list, std::vector<Line>& items) {
  Spend(1);
  if (failed_) return;
  const ir::Node& node = module_[list];
  const std::vector<Expr>& operands = node.operands;
  switch (node.op) {
    case Op::kList:
      for (const Expr item : operands) items.push_back(Integer(item));
      return;
    case Op::kRange: {
      const Line first = Integer(operands[0]);
      const Line last = Integer(operands[1]);
      if (!AtMost(first, last)) return;
      const int64_t more = Number(Add(last, first, -1));
      Spend(more);
      for (int64_t i = 0; i <= more && !failed_; ++i) items.push_back(Add(first, {i}));
      return;
    }
    case Op::kFor:
      for (const Line item : Items(operands[0])) {
        With(node.var(), item, [&] { Items(operands[1], items); });
      }
      return;
    case Op::kConcat:
      for (const Expr part : operands) Items(part, items);
      return;
    case Op::kSelect:
      return Items(operands[Holds(operands[0]) ? 1 : 2], items);
    case Op::kDivisors:
    case Op::kPrimeDivisors: {
      const int64_t number = Number(Integer(operands[0]));
      Spend(ir::Isqrt(std::max<int64_t>(number, 0)));
      std::vector<int64_t> divisors;
      if (!failed_) ir::ListDivisors(node.op, number, divisors, [] {});
      for (const int64_t divisor : divisors) items.push_back({divisor});
      return;
    }
    default:
      GiveUp();
  }
}

void Trend::Loop(const ir::Clause& clause, std::vector<Row>& rows, const Body& body) {
  Expr list = clause.expr;
  while (module_[list].op == Op::kSelect) {
    list = module_[list].operands[Holds(module_[list].operands[0]) ? 1 : 2];
  }
  const ir::Node& node = module_[list];
  const bool is_range = node.op == Op::kRange && !in_long_loop_;
  const Line first = is_range ? Integer(node.operands[0]) : Line{};
  const Line last = is_range ? Integer(node.operands[1]) : Line{};
  const Line more = Add(last, first, -1);
  if (more.fixed() && more.constant < kMaxShortLoop) {
    for (const Line item : Items(list)) With(clause.var, item, body);
    return;
  }
  in_long_loop_ = true;
  for (first_item_ = first; !failed_ && AtMost(first_item_, last);) {
    last_item_ = last;
    const size_t before = rows.size();
    With(clause.var, {.per_item = 1}, body);
    for (Row& row : std::span(rows).subspan(before)) {
      row.first = first_item_;
      row.last = last_item_;
    }
    first_item_ = Add(last_item_, kOne);
  }
  in_long_loop_ = false;
}

void Trend::Collect(std::span<const ir::Clause> clauses, Expr list, std::vector<Row>& rows) {
  if (failed_) return;
  if (clauses.empty()) {
    rows.push_back({.values = Items(list)});
    return;
  }
  const auto rest = [&] { Collect(clauses.subspan(1), list, rows); };
  if (clauses[0].is_loop()) {
    Loop(clauses[0], rows, rest);
  } else if (Holds(clauses[0].expr)) {
    rest();
  }
}

std::vector<Trend::Row> Trend::Rows(std::span<const ir::Clause> clauses, Expr list) {
  std::vector<Row> rows;
  Collect(clauses, list, rows);
  if (failed_) rows.clear();
  return rows;
}

}  // namespace pile::analysis
