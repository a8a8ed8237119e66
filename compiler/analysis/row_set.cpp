#include "compiler/analysis/row_set.h"

#include "compiler/analysis/inequality.h"
#include "compiler/analysis/linear.h"
#include "compiler/ir/rewrite.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;
using Kind = RowSet::Kind;

// Taking `min`, `max` and conditionals apart doubles the cases each time; past this many steps the
// rest is left opaque.
constexpr int kMaxSteps = 2000;

class Describer {
 public:
  explicit Describer(AlongAxis& axis, bool may_fault = false)
      : axis_(axis),
        may_fault_(may_fault),
        module_(axis.module()),
        low_(module_.Const(axis.extent().low)),
        high_(module_.Const(axis.extent().high)) {}

  RowSet Describe(Expr condition, bool holds) {
    const Interval truth = axis_.ranges().Of(condition);
    if (truth.single() && !axis_.ranges().CanFault(condition))
      return Whole(module_.Const((truth.low != 0) == holds ? 1 : 0));
    const Expr wanted = holds ? condition : module_.Not(condition);
    if (!axis_.Varies(condition)) return Whole(wanted);
    if (const auto period = axis_.PeriodOf(condition); period && *period <= kMaxPeriod) {
      return Periodic(*period, [&](int64_t x) {
        return ir::Substitute(module_, wanted, {{axis_.x(), module_.Const(x)}});
      });
    }
    if (++steps_ > kMaxSteps) return Opaque();
    const ir::Node& node = module_[condition];
    if (node.op == Op::kNot) return Describe(node.operands[0], !holds);
    if (node.op == Op::kAnd || node.op == Op::kOr) {
      const RowSet a = Describe(node.operands[0], holds);
      const RowSet b = Describe(node.operands[1], holds);
      return (node.op == Op::kAnd) == holds ? Both(a, b) : Either(a, b);
    }
    const Expr atom = Normalize(module_, wanted);
    if (const auto bound = BoundOnAxis(axis_, atom)) {
      RowSet half = Whole(module_.Const(1));
      (bound->is_least ? half.hull.first : half.hull.last) = bound->value;
      return Both(half, Whole(module_.Const(1)));
    }
    const auto simpler = PeelComparison(axis_, atom, may_fault_);
    return simpler ? Describe(Normalize(module_, *simpler), true) : Opaque();
  }

  RowSet Periodic(int64_t period, const std::function<Expr(int64_t)>& holds_at) {
    RowSet set{.kind = Kind::kPeriodic, .hull = Whole(module_.Const(1)).hull, .period = period};
    for (int64_t x = 0; x < period; ++x) {
      if (x % kPatternBits == 0) set.pattern.push_back(module_.Const(0));
      const Expr bit =
          module_.Binary(Op::kMul, holds_at(x), module_.Const(int64_t{1} << x % kPatternBits));
      set.pattern.back() = module_.Binary(Op::kAdd, set.pattern.back(), bit);
    }
    return set;
  }

  RowSet Both(const RowSet& a, const RowSet& b) {
    RowSet both{.hull = {module_.And(a.hull.when, b.hull.when),
                         Extreme(Op::kMax, a.hull.first, b.hull.first),
                         Extreme(Op::kMin, a.hull.last, b.hull.last)}};
    if (Never(both) ||
        axis_.ranges().Of(both.hull.first).low > axis_.ranges().Of(both.hull.last).high) {
      return Whole(module_.Const(0));
    }
    if (a.kind == Kind::kOpaque || b.kind == Kind::kOpaque) return {Kind::kOpaque, both.hull};
    if (!a.is_span() && !b.is_span()) return {Kind::kAll, both.hull, {a, b}};
    RowSet narrowed = a.is_span() ? b : a;
    narrowed.hull = both.hull;
    return narrowed;
  }

 private:
  RowSet Whole(Expr when) const { return {.hull = {when, low_, high_}}; }
  RowSet Opaque() const { return {Kind::kOpaque, Whole(module_.Const(1)).hull}; }
  bool Never(const RowSet& set) const { return module_.Is(set.hull.when, 0); }
  bool FillsRow(const RowSet& set) const {
    return set.is_span() && set.hull.first == low_ && set.hull.last == high_;
  }

  Expr Extreme(Op op, Expr a, Expr b) {
    const Interval of_a = axis_.ranges().Of(a);
    const Interval of_b = axis_.ranges().Of(b);
    if (of_a.high <= of_b.low) return op == Op::kMin ? a : b;
    if (of_b.high <= of_a.low) return op == Op::kMin ? b : a;
    return module_.Binary(op, a, b);
  }

  RowSet Either(const RowSet& a, const RowSet& b) {
    if (Never(a) || (FillsRow(b) && module_.Is(b.hull.when, 1))) return b;
    if (Never(b) || (FillsRow(a) && module_.Is(a.hull.when, 1))) return a;
    const auto end = [&](Op op, Expr RowSpan::* side, int64_t if_absent) {
      if (a.hull.*side == b.hull.*side && module_.AsConst(a.hull.*side)) return a.hull.*side;
      return Extreme(op, module_.Select(a.hull.when, a.hull.*side, module_.Const(if_absent)),
                     module_.Select(b.hull.when, b.hull.*side, module_.Const(if_absent)));
    };
    const RowSpan hull{module_.Or(a.hull.when, b.hull.when),
                       end(Op::kMin, &RowSpan::first, axis_.extent().high + 1),
                       end(Op::kMax, &RowSpan::last, axis_.extent().low - 1)};
    if (a.kind == Kind::kOpaque || b.kind == Kind::kOpaque) return {Kind::kOpaque, hull};
    const bool nested = FillsRow(a) || FillsRow(b) ||
                        (a.hull.first == low_ && b.hull.first == low_) ||
                        (a.hull.last == high_ && b.hull.last == high_);
    if (a.is_span() && b.is_span() && nested) return {.hull = hull};
    return {Kind::kAny, hull, {a, b}};
  }

  AlongAxis& axis_;
  bool may_fault_;
  ir::Module& module_;
  Expr low_;
  Expr high_;
  int steps_ = 0;
};

}  // namespace

RowSet DescribeRows(AlongAxis& axis, Expr condition, Expr given) {
  ir::Module& module = axis.module();
  const bool may_fault =
      axis.ranges().CanFault(given.present() ? module.And(given, condition) : condition);
  RowSet set = Describer(axis, may_fault).Describe(Normalize(module, condition), true);
  // Tested whole and in order, so that one part still shields the next from a fault.
  if (set.kind == Kind::kOpaque) set.condition = condition;
  return set;
}

RowSet WithResidues(AlongAxis& axis, const RowSet& set, int64_t period,
                    const std::vector<int64_t>& residues) {
  Describer describer(axis);
  const auto is_residue = [&](int64_t x) {
    return axis.module().Const(std::ranges::count(residues, x));
  };
  return describer.Both(describer.Periodic(period, is_residue), set);
}

}  // namespace pile::analysis
