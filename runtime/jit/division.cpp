// Division that rounds down, by the cheapest means that the operands' ranges allow.

#include <bit>

#include "runtime/jit/arithmetic.h"

namespace pile::jit {
namespace {

using analysis::Interval;
using ir::Op;
using llvm::ConstantInt;

// Below this, (x + 0.5) * (1 / divisor) in single precision has the right whole part.
constexpr int64_t kExactByReciprocal = int64_t{1} << 21;
// Below this, so has x / divisor.
constexpr int64_t kExactInFloats = int64_t{1} << 24;

}  // namespace

void Arithmetic::Divide(Op op, const Number& a, const Number& b, Number& result) {
  if (b.range.Holds(0)) result.fault = Equals(b, 0);
  if (op == Op::kDiv && a.range.Holds(INT64_MIN) && b.range.Holds(-1)) {
    const Number both = Select(Apply(Op::kEq, b, Constant(-1)), a, Constant(0));
    result.fault = Either(result.fault, Equals(both, INT64_MIN));
  }
  const Number quotient = b.range.low >= 0 ? QuotientByPositive(a, b) : SignedQuotient(a, b);
  llvm::Type* type = TypeFor(result.range, a, b);
  result.bits = Convert(quotient, type);
  if (op == Op::kMod) {
    result.bits =
        builder_.CreateSub(Convert(a, type), builder_.CreateMul(result.bits, Convert(b, type)));
  }
}

// For a negative x, floor(x / d) is ~(~x / d), and ~x is not negative.
Number Arithmetic::QuotientByPositive(const Number& a, const Number& b) {
  if (a.range.low >= 0) return UnsignedQuotient(a, b);
  llvm::Type* type = TypeFor(a.range, a, b);
  llvm::Value* x = Convert(a, type);
  llvm::Value* sign = builder_.CreateAShr(x, type->getScalarSizeInBits() - 1);
  const Number flipped{builder_.CreateXor(x, sign), {0, std::max(a.range.high, ~a.range.low)}};
  return {builder_.CreateXor(Convert(UnsignedQuotient(flipped, b), type), sign),
          a.range.Hull(Interval::Of(0))};
}

Number Arithmetic::UnsignedQuotient(const Number& a, const Number& b) {
  const Interval both = a.range.Hull(b.range);
  llvm::Type* type = TypeFor(both, a, b);
  const bool is_vector = type->isVectorTy();
  const bool is_constant = b.range.single() && b.range.low > 0;
  // LLVM divides by a constant well, but for lanes of 32 bits, whose high products are slow.
  const bool by_reciprocal = is_vector && is_constant && type->getScalarSizeInBits() == 32 &&
                             both.high < kExactByReciprocal &&
                             !std::has_single_bit(static_cast<uint64_t>(b.range.low));
  const bool in_reals = by_reciprocal || (is_vector && !is_constant && both.high <= INT32_MAX);
  if (in_reals || (!is_vector && WidthOf(both) <= 32)) type = type->getWithNewBitWidth(32);

  llvm::Value* x = Convert(a, type);
  llvm::Value* y = is_constant
                       ? ConstantInt::get(type, b.range.low)
                       : builder_.CreateBinaryIntrinsic(llvm::Intrinsic::umax, Convert(b, type),
                                                        ConstantInt::get(type, 1));
  const Interval range{0, a.range.high};
  if (is_constant && !in_reals && !std::has_single_bit(static_cast<uint64_t>(b.range.low))) {
    // Told of leading zeros, LLVM finds a multiplier that needs no correction.
    const int bits = std::bit_width(static_cast<uint64_t>(a.range.high));
    x = builder_.CreateAnd(x, llvm::maskTrailingOnes<uint64_t>(bits));
  }
  if (!in_reals) return {builder_.CreateUDiv(x, y), range};
  llvm::Type* reals = type->getWithNewType(both.high < kExactInFloats ? builder_.getFloatTy()
                                                                      : builder_.getDoubleTy());
  llvm::Value* quotient = builder_.CreateSIToFP(x, reals);
  if (by_reciprocal) {
    quotient =
        builder_.CreateFMul(builder_.CreateFAdd(quotient, llvm::ConstantFP::get(reals, 0.5)),
                            llvm::ConstantFP::get(reals, 1 / static_cast<double>(b.range.low)));
  } else {
    quotient = builder_.CreateFDiv(quotient, builder_.CreateSIToFP(y, reals));
  }
  return {builder_.CreateFreeze(builder_.CreateFPToSI(quotient, type)), range};
}

Number Arithmetic::SignedQuotient(const Number& a, const Number& b) {
  llvm::Type* type = TypeFor({}, a, b);
  llvm::Value* x = Convert(a, type);
  llvm::Value* y = Convert(b, type);
  const auto is = [&](llvm::Value* value, int64_t constant) {
    return builder_.CreateICmpEQ(value, ConstantInt::getSigned(type, constant));
  };
  llvm::Value* traps = builder_.CreateOr(is(y, 0), builder_.CreateAnd(is(x, INT64_MIN), is(y, -1)));
  y = builder_.CreateSelect(traps, ConstantInt::get(type, 1), y);
  llvm::Value* truncated = builder_.CreateSDiv(x, y);
  llvm::Value* rest = builder_.CreateSub(x, builder_.CreateMul(truncated, y));
  llvm::Value* rounded_up = builder_.CreateAnd(builder_.CreateIsNotNull(rest),
                                               builder_.CreateIsNeg(builder_.CreateXor(rest, y)));
  return {builder_.CreateSub(truncated, builder_.CreateZExt(rounded_up, type))};
}

llvm::Value* Arithmetic::Equals(const Number& a, int64_t constant) {
  return IsTrue(Apply(Op::kEq, a, Constant(constant)));
}

}  // namespace pile::jit
