#include "runtime/exec/interpreter/columns.h"

#include <algorithm>

#include "compiler/ir/arithmetic.h"
#include "runtime/exec/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/exec/interpreter/columns.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pile::exec::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using ir::Op;

constexpr size_t kMostLanes = 8;
constexpr hn::CappedTag<int64_t, kMostLanes> kIntegers;
constexpr hn::RebindToFloat<decltype(kIntegers)> kReals;
using Integers = hn::Vec<decltype(kIntegers)>;
using Reals = hn::Vec<decltype(kReals)>;

// Reads both kinds of column with the same instructions.
class Reader {
 public:
  explicit Reader(Column column) : column_(column) {
    if (!column.uniform()) return;
    std::fill_n(repeated_, kMostLanes, column[0]);
    column_.data = repeated_;
  }
  Integers operator[](size_t row) const {
    return hn::LoadU(kIntegers, column_.data + (row & column_.index_mask));
  }

 private:
  Column column_;
  int64_t repeated_[kMostLanes];
};

// Near 1.5 * 2^52 consecutive doubles are consecutive integers, so converting is one addition and
// one subtraction. An infinity, a NaN or a large number comes back as a large integer.
constexpr double kPivot = 0x1.8p52;
HWY_INLINE Reals ToReals(Integers x) {
  const Reals pivot = hn::Set(kReals, kPivot);
  return hn::Sub(hn::BitCast(kReals, hn::Add(x, hn::BitCast(kIntegers, pivot))), pivot);
}
HWY_INLINE Integers ToIntegers(Reals x) {
  const Reals pivot = hn::Set(kReals, kPivot);
  return hn::Sub(hn::BitCast(kIntegers, hn::Add(x, pivot)), hn::BitCast(kIntegers, pivot));
}
HWY_INLINE Integers Truth(hn::Mask<decltype(kIntegers)> holds) {
  return hn::IfThenElseZero(holds, hn::Set(kIntegers, 1));
}

template <Op kOp>
HWY_INLINE Integers Compute(Integers a, Integers b) {
  if constexpr (kOp == Op::kAdd) return hn::Add(a, b);
  if constexpr (kOp == Op::kSub) return hn::Sub(a, b);
  if constexpr (kOp == Op::kMin) return hn::Min(a, b);
  if constexpr (kOp == Op::kMax) return hn::Max(a, b);
  if constexpr (kOp == Op::kXor) return hn::Xor(a, b);
  if constexpr (kOp == Op::kAbs) return hn::Abs(a);
  if constexpr (kOp == Op::kEq) return Truth(hn::Eq(a, b));
  if constexpr (kOp == Op::kNe) return Truth(hn::Not(hn::Eq(a, b)));
  if constexpr (kOp == Op::kLt) return Truth(hn::Lt(a, b));
  if constexpr (kOp == Op::kLe) return Truth(hn::Not(hn::Lt(b, a)));
  if constexpr (kOp == Op::kNot) return Truth(hn::Eq(a, hn::Zero(kIntegers)));
  const Reals x = ToReals(a);
  const Reals y = ToReals(b);
  if constexpr (kOp == Op::kMul) return ToIntegers(hn::Mul(x, y));
  if constexpr (kOp == Op::kIsqrt) return ToIntegers(hn::Floor(hn::Sqrt(x)));
  const Reals quotient = hn::Floor(hn::Div(x, y));
  return ToIntegers(kOp == Op::kDiv ? quotient : hn::NegMulAdd(quotient, y, x));
}

template <Op kOp>
struct Operation {
  HWY_INLINE Integers operator()(Integers a, Integers b) const { return Compute<kOp>(a, b); }
};

// By a positive divisor that all rows share. Adding a half keeps the quotient further from any
// integer than the rounding of the reciprocal can move it.
template <Op kOp>
struct SharedDivision {
  double reciprocal;

  HWY_INLINE Integers operator()(Integers a, Integers b) const {
    const Reals x = ToReals(a);
    const Reals quotient =
        hn::Floor(hn::Mul(hn::Add(x, hn::Set(kReals, 0.5)), hn::Set(kReals, reciprocal)));
    return ToIntegers(kOp == Op::kDiv ? quotient : hn::NegMulAdd(quotient, ToReals(b), x));
  }
};

// Returns how many rows it did: none if, when `kChecked`, a number was not small.
template <bool kChecked, typename Function>
size_t Loop(Function function, Column a, Column b, size_t count, int64_t* out) {
  const Reader left(a);
  const Reader right(b);
  const Integers bound = hn::Set(kIntegers, kSmallBound);
  Integers seen = hn::Zero(kIntegers);
  size_t row = 0;
  for (; row + hn::Lanes(kIntegers) <= count; row += hn::Lanes(kIntegers)) {
    const Integers x = left[row];
    const Integers y = right[row];
    const Integers result = function(x, y);
    hn::StoreU(result, kIntegers, out + row);
    if constexpr (kChecked) {
      seen = hn::Or(seen, hn::Or3(hn::Add(x, bound), hn::Add(y, bound), hn::Add(result, bound)));
    }
  }
  const Integers excess = hn::And(seen, hn::Set(kIntegers, -2 * kSmallBound));
  return hn::AllTrue(kIntegers, hn::Eq(excess, hn::Zero(kIntegers))) ? row : 0;
}

template <bool kChecked, Op kOp>
size_t Divide(Column a, Column b, size_t count, int64_t* out) {
  if (!b.uniform() || b[0] <= 0) return Loop<kChecked>(Operation<kOp>{}, a, b, count, out);
  return Loop<kChecked>(SharedDivision<kOp>{1 / static_cast<double>(b[0])}, a, b, count, out);
}

template <bool kChecked>
size_t Apply(Op op, Column a, Column b, size_t count, int64_t* out) {
#define PILE_LOOP(Name, checked) \
  case Op::k##Name:              \
    return Loop<checked>(Operation<Op::k##Name>{}, a, b, count, out)
  switch (op) {
    PILE_LOOP(Add, kChecked);
    PILE_LOOP(Sub, kChecked);
    PILE_LOOP(Mul, kChecked);
    PILE_LOOP(Abs, kChecked);
    PILE_LOOP(Isqrt, kChecked);
    PILE_LOOP(Min, false);
    PILE_LOOP(Max, false);
    PILE_LOOP(Xor, false);
    PILE_LOOP(Eq, false);
    PILE_LOOP(Ne, false);
    PILE_LOOP(Lt, false);
    PILE_LOOP(Le, false);
    PILE_LOOP(Not, false);
    case Op::kDiv:
      return Divide<kChecked, Op::kDiv>(a, b, count, out);
    case Op::kMod:
      return Divide<kChecked, Op::kMod>(a, b, count, out);
    default:
      return 0;
  }
#undef PILE_LOOP
}

// These two do a prefix of the rows and return its length.
[[maybe_unused]] size_t ApplyInVectors(Op op, Column a, Column b, size_t count, bool proved_safe,
                                       int64_t* out) {
  if (hn::Lanes(kIntegers) == 1) return 0;
  return proved_safe ? Apply<false>(op, a, b, count, out) : Apply<true>(op, a, b, count, out);
}

[[maybe_unused]] size_t SelectInVectors(Column condition, Column a, Column b, size_t count,
                                        int64_t* out) {
  const Reader conditions(condition);
  const Reader left(a);
  const Reader right(b);
  size_t row = 0;
  for (; row + hn::Lanes(kIntegers) <= count; row += hn::Lanes(kIntegers)) {
    const auto fails = hn::Eq(conditions[row], hn::Zero(kIntegers));
    hn::StoreU(hn::IfThenElse(fails, right[row], left[row]), kIntegers, out + row);
  }
  return row;
}

}  // namespace
}  // namespace pile::exec::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pile::exec {
namespace {

// Fewer rows do not repay setting up the vectors.
constexpr size_t kFewestVectorRows = 8;

template <ir::Op kOp>
bool ApplyOneByOne(Column a, Column b, size_t row, size_t count, int64_t* out) {
  if constexpr (ir::IsArithmetic(kOp)) {
    for (; row < count; ++row) {
      if (ir::Apply(kOp, a[row], b[row], out[row]) != ir::FaultKind::kNone) return false;
    }
  }
  return true;
}

}  // namespace

bool ApplyToColumns(ir::Op op, Column a, Column b, size_t count, bool proved_safe, int64_t* out) {
  const size_t done = count < kFewestVectorRows
                          ? 0
                          : PILE_DISPATCH(ApplyInVectors)(op, a, b, count, proved_safe, out);
  switch (op) {
#define PILE_OP(Name, spelling, result, operands) \
  case ir::Op::k##Name:                           \
    return ApplyOneByOne<ir::Op::k##Name>(a, b, done, count, out);
#include "compiler/ir/op.def"
#undef PILE_OP
  }
  return false;
}

void SelectColumns(Column condition, Column a, Column b, size_t count, int64_t* out) {
  size_t row =
      count < kFewestVectorRows ? 0 : PILE_DISPATCH(SelectInVectors)(condition, a, b, count, out);
  for (; row < count; ++row) out[row] = condition[row] != 0 ? a[row] : b[row];
}

}  // namespace pile::exec
#endif
