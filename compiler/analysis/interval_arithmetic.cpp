#include "compiler/analysis/interval_arithmetic.h"

#include <bit>

#include "compiler/ir/arithmetic.h"

namespace pile::analysis {
namespace {

using ir::Op;
using Wide = __int128_t;

constexpr Interval kPositive{1, INT64_MAX};
constexpr Interval kNegative{INT64_MIN, -1};

// For an operation that is monotone in each operand while the other stays put.
template <typename Operation>
Bounds AtCorners(Interval a, Interval b, Operation operation) {
  if (b.empty()) return {Interval::Empty()};
  const auto [low, high] = std::minmax({operation(a.low, b.low), operation(a.low, b.high),
                                        operation(a.high, b.low), operation(a.high, b.high)});
  return Clamped(low, high);
}

Wide Largest(Interval a) { return std::max(-Wide{a.low}, Wide{a.high}); }

Bounds Quotients(Interval a, Interval b) {
  const Bounds up = AtCorners(a, b.Meet(kPositive), ir::FloorDiv<Wide>);
  const Bounds down = AtCorners(a, b.Meet(kNegative), ir::FloorDiv<Wide>);
  return {up.values.Hull(down.values), down.can_fault || b.Holds(0)};
}

Bounds Remainders(Interval a, Interval b) {
  if (b.single() && b.low > 0 && ir::FloorDiv(a.low, b.low) == ir::FloorDiv(a.high, b.low)) {
    return {{ir::FloorMod(a.low, b.low), ir::FloorMod(a.high, b.low)}};
  }
  Interval values{b.low < 0 ? b.low + 1 : 0, b.high > 0 ? b.high - 1 : 0};
  if (a.low >= 0) values.high = std::min(values.high, a.high);
  return {values, b.Holds(0)};
}

Bounds Powers(Interval base, Interval exponent) {
  if (exponent.high < 0) return {Interval::Empty(), true};
  const auto largest = static_cast<int64_t>(std::clamp<Wide>(Largest(base), 1, INT64_MAX));
  int64_t high = 0;
  const bool fits =
      base.low > INT64_MIN && ir::Power(largest, exponent.high, high) == ir::FaultKind::kNone;
  Interval values = fits ? Interval{-high, high} : Interval{};
  if (base.low >= 0) values.low = base.low > 0 ? 1 : 0;
  return {values, !fits || exponent.low < 0};
}

Bounds Logarithms(Interval base, Interval number) {
  int64_t high = 0;
  ir::Apply(Op::kIlog, std::max<int64_t>(base.low, 2), std::max<int64_t>(number.high, 1), high);
  return {{0, high}, base.low < 2 || number.low < 1};
}

Bounds Xors(Interval a, Interval b) {
  const auto bits = static_cast<uint64_t>(std::max({a.high, b.high, ~a.low, ~b.low}));
  const auto high = static_cast<int64_t>((uint64_t{1} << std::bit_width(bits)) - 1);
  return {{a.low < 0 || b.low < 0 ? ~high : 0, high}};
}

Bounds Truths(bool can_be_false, bool can_be_true) {
  return {{can_be_false ? 0 : 1, can_be_true ? 1 : 0}};
}

}  // namespace

Bounds Clamped(Wide low, Wide high) {
  if (low > INT64_MAX || high < INT64_MIN) return {Interval::Empty(), true};
  return {{static_cast<int64_t>(std::max<Wide>(low, INT64_MIN)),
           static_cast<int64_t>(std::min<Wide>(high, INT64_MAX))},
          low < INT64_MIN || high > INT64_MAX};
}

Bounds ApplyToIntervals(Op op, Interval a, Interval b) {
  if (a.empty() || b.empty()) return {Interval::Empty()};
  if (a.single() && b.single()) {
    int64_t value = 0;
    const bool faults = ir::Apply(op, a.low, b.low, value) != ir::FaultKind::kNone;
    return {faults ? Interval::Empty() : Interval::Of(value), faults};
  }
  switch (op) {
    case Op::kAdd:
      return AtCorners(a, b, [](Wide x, Wide y) { return x + y; });
    case Op::kSub:
      return AtCorners(a, b, [](Wide x, Wide y) { return x - y; });
    case Op::kMul:
      return AtCorners(a, b, [](Wide x, Wide y) { return x * y; });
    case Op::kMin:
      return {{std::min(a.low, b.low), std::min(a.high, b.high)}};
    case Op::kMax:
      return {{std::max(a.low, b.low), std::max(a.high, b.high)}};
    case Op::kDiv:
      return Quotients(a, b);
    case Op::kMod:
      return Remainders(a, b);
    case Op::kPow:
      return Powers(a, b);
    case Op::kXor:
      return Xors(a, b);
    case Op::kGcd:
      return Clamped(a.Holds(0) && b.Holds(0) ? 0 : 1, std::max(Largest(a), Largest(b)));
    case Op::kIlog:
      return Logarithms(a, b);
    case Op::kAbs:
      return Clamped(std::max({Wide{a.low}, -Wide{a.high}, Wide{0}}), Largest(a));
    case Op::kIsqrt:
      if (a.high < 0) return {Interval::Empty(), true};
      return {{ir::Isqrt(std::max<int64_t>(a.low, 0)), ir::Isqrt(a.high)}, a.low < 0};
    case Op::kEq:
      return Truths(true, !a.Meet(b).empty());
    case Op::kNe:
      return Truths(!a.Meet(b).empty(), true);
    case Op::kLt:
      return Truths(a.high >= b.low, a.low < b.high);
    case Op::kLe:
      return Truths(a.high > b.low, a.low <= b.high);
    default:
      return Truths(true, a.Holds(0));
  }
}

}  // namespace pile::analysis
