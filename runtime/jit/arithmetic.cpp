#include "runtime/jit/arithmetic.h"

#include "compiler/analysis/interval_arithmetic.h"
#include "compiler/ir/arithmetic.h"

namespace pile::jit {
namespace {

using analysis::Interval;
using ir::Op;
using llvm::CmpInst;
using llvm::ConstantInt;
namespace intrinsic = llvm::Intrinsic;

// Returned in two registers.
struct Applied {
  int64_t value;
  int64_t faulted;
};

template <Op kOp>
Applied ApplyOne(int64_t a, int64_t b) noexcept {
  int64_t value = 0;
  const bool faulted = ir::Apply(kOp, a, b, value) != ir::FaultKind::kNone;
  return {value, faulted};
}

}  // namespace

bool Arithmetic::IsCall(Op op) { return op == Op::kPow || op == Op::kGcd || op == Op::kIlog; }

unsigned Arithmetic::WidthOf(Interval range) {
  for (const unsigned width : {16, 32}) {
    const int64_t half = int64_t{1} << (width - 1);
    if (range.Within({0, 2 * half - 1}) || range.Within({-half, half - 1})) return width;
  }
  return 64;
}

Number Arithmetic::Constant(int64_t value) {
  return {builder_.getInt64(value), Interval::Of(value)};
}

Number Arithmetic::Apply(Op op, const Number& a, const Number& b) {
  const analysis::Bounds bounds = analysis::ApplyToIntervals(op, a.range, b.range);
  // Without values it always faults, and any range will do.
  Number result{.range = bounds.values.empty() ? Interval{} : bounds.values};
  if (result.range.single() && !bounds.can_fault) {
    result = Constant(result.range.low);
  } else if (op == Op::kNot) {
    Compare(Op::kEq, a, Constant(0), result);
  } else if (ir::IsComparison(op) || op == Op::kMin || op == Op::kMax) {
    Compare(op, a, b, result);
  } else if (op == Op::kDiv || op == Op::kMod) {
    Divide(op, a, b, result);
  } else if (op == Op::kIsqrt) {
    Root(a, result);
  } else if (IsCall(op)) {
    Call(op, a, b, bounds.can_fault, result);
  } else if (op == Op::kAbs) {
    return Apply(Op::kMax, a, Apply(Op::kSub, Constant(0), a));
  } else {
    Ring(op, a, b, bounds.can_fault, result);
  }
  result.fault = Either(Either(a.fault, b.fault), result.fault);
  return result;
}

Number Arithmetic::Select(const Number& condition, const Number& a, const Number& b) {
  llvm::Value* holds = IsTrue(condition);
  const auto choose = [&](llvm::Value* yes, llvm::Value* no) {
    yes = Spread(Spread(yes, no->getType()), holds->getType());
    // A scalar condition on vectors would become a branch.
    return builder_.CreateSelect(Spread(holds, yes->getType()), yes, Spread(no, yes->getType()));
  };
  Number result{.range = a.range.Hull(b.range)};
  if (result.range.Within({0, 1})) {
    result.bits = choose(IsTrue(a), IsTrue(b));
  } else {
    llvm::Type* type = TypeFor(result.range, condition, a.bits->getType()->isVectorTy() ? a : b);
    result.bits = choose(Convert(a, type), Convert(b, type));
  }
  if (a.fault != nullptr || b.fault != nullptr) {
    llvm::Value* never = builder_.getFalse();
    result.fault = choose(a.fault ? a.fault : never, b.fault ? b.fault : never);
  }
  result.fault = Either(condition.fault, result.fault);
  return result;
}

llvm::Value* Arithmetic::IsTrue(const Number& number) {
  if (number.bits->getType()->isIntOrIntVectorTy(1)) return number.bits;
  return builder_.CreateIsNotNull(number.bits);
}

llvm::Value* Arithmetic::Convert(const Number& number, llvm::Type* type) {
  llvm::Type* own = number.bits->getType();
  const bool is_signed = number.range.low < 0 && !own->isIntOrIntVectorTy(1);
  return Spread(
      builder_.CreateIntCast(number.bits, own->getWithNewType(type->getScalarType()), is_signed),
      type);
}

llvm::Value* Arithmetic::Either(llvm::Value* a, llvm::Value* b) {
  if (a == nullptr || b == nullptr || a == b) return a == nullptr ? b : a;
  return builder_.CreateOr(Spread(a, b->getType()), Spread(b, a->getType()));
}

llvm::Type* Arithmetic::TypeFor(Interval range, const Number& a, const Number& b) {
  llvm::Type* shape = (a.bits->getType()->isVectorTy() ? a : b).bits->getType();
  if (!shape->isVectorTy()) return builder_.getInt64Ty();
  // Packing 32 bits into 16 costs more than the narrower lanes would save.
  const auto is_wide = [](const Number& number) {
    const llvm::Type* type = number.bits->getType();
    return type->isVectorTy() && type->getScalarSizeInBits() >= 32;
  };
  return shape->getWithNewBitWidth(std::max(WidthOf(range), is_wide(a) || is_wide(b) ? 32U : 16U));
}

llvm::Value* Arithmetic::Spread(llvm::Value* value, llvm::Type* like) {
  const auto* vector = llvm::dyn_cast<llvm::VectorType>(like);
  if (vector == nullptr || value->getType()->isVectorTy()) return value;
  return builder_.CreateVectorSplat(vector->getElementCount(), value);
}

// Add, Sub, Mul and Xor: the low bits of the result need only the low bits of the operands.
void Arithmetic::Ring(Op op, const Number& a, const Number& b, bool can_fault, Number& result) {
  llvm::Type* type = TypeFor(can_fault ? Interval{} : result.range, a, b);
  llvm::Value* x = Convert(a, type);
  llvm::Value* y = Convert(b, type);
  if (!can_fault) {
    const auto code = op == Op::kAdd   ? llvm::Instruction::Add
                      : op == Op::kSub ? llvm::Instruction::Sub
                      : op == Op::kMul ? llvm::Instruction::Mul
                                       : llvm::Instruction::Xor;
    result.bits = builder_.CreateBinOp(code, x, y);
    return;
  }
  if (op == Op::kMul && a.range.single() && !b.range.single()) return Ring(op, b, a, true, result);
  if (op == Op::kMul && type->isVectorTy() && b.range.single() && b.range.low > 0) {
    // No vector instruction tells that a product overflows.
    result.bits = builder_.CreateMul(x, y);
    result.fault = builder_.CreateOr(
        builder_.CreateICmpSLT(x, ConstantInt::getSigned(type, INT64_MIN / b.range.low)),
        builder_.CreateICmpSGT(x, ConstantInt::getSigned(type, INT64_MAX / b.range.low)));
    return;
  }
  const auto checked = op == Op::kAdd   ? intrinsic::sadd_with_overflow
                       : op == Op::kSub ? intrinsic::ssub_with_overflow
                                        : intrinsic::smul_with_overflow;
  llvm::Value* pair = builder_.CreateBinaryIntrinsic(checked, x, y);
  result.bits = builder_.CreateExtractValue(pair, 0);
  result.fault = builder_.CreateExtractValue(pair, 1);
}

// The comparisons, Min and Max.
void Arithmetic::Compare(Op op, const Number& a, const Number& b, Number& result) {
  const Interval both = a.range.Hull(b.range);
  llvm::Type* type = TypeFor(both, a, b);
  llvm::Value* x = Convert(a, type);
  llvm::Value* y = Convert(b, type);
  // Processors have more instructions for signed lanes.
  const bool is_signed = both.high <= llvm::maxIntN(type->getScalarSizeInBits());
  const CmpInst::Predicate less = is_signed ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT;
  if (op == Op::kMin || op == Op::kMax) {
    const auto least = is_signed ? intrinsic::smin : intrinsic::umin;
    const auto greatest = is_signed ? intrinsic::smax : intrinsic::umax;
    result.bits = builder_.CreateBinaryIntrinsic(op == Op::kMin ? least : greatest, x, y);
  } else if (op == Op::kEq || op == Op::kNe) {
    result.bits = builder_.CreateICmp(op == Op::kEq ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE, x, y);
  } else {
    result.bits =
        builder_.CreateICmp(op == Op::kLt ? less : CmpInst::getNonStrictPredicate(less), x, y);
  }
}

void Arithmetic::Root(const Number& a, Number& result) {
  const Number radicand = Apply(Op::kMax, a, Constant(0));
  llvm::Type* type =
      TypeFor(a.range.Within({INT32_MIN, INT32_MAX}) ? Interval{INT32_MIN, 0} : Interval{}, a, a);
  llvm::Value* x = Convert(radicand, type);
  llvm::Value* real = builder_.CreateSIToFP(x, type->getWithNewType(builder_.getDoubleTy()));
  result.bits = builder_.CreateFreeze(
      builder_.CreateFPToSI(builder_.CreateUnaryIntrinsic(intrinsic::sqrt, real), type));
  // Rounding can make the root of a large number one too great, but never too small.
  if (a.range.high >= int64_t{1} << 52) {
    llvm::Value* excess = builder_.CreateICmpUGT(builder_.CreateMul(result.bits, result.bits), x);
    result.bits = builder_.CreateSub(result.bits, builder_.CreateZExt(excess, type));
  }
  if (a.range.low < 0) result.fault = IsTrue(Apply(Op::kLt, a, Constant(0)));
}

void Arithmetic::Call(Op op, const Number& a, const Number& b, bool can_fault, Number& result) {
  const auto function = op == Op::kPow   ? ApplyOne<Op::kPow>
                        : op == Op::kGcd ? ApplyOne<Op::kGcd>
                                         : ApplyOne<Op::kIlog>;
  llvm::Type* word = builder_.getInt64Ty();
  llvm::CallInst* call = builder_.CreateCall(
      llvm::FunctionType::get(llvm::StructType::get(word, word), {word, word}, false),
      builder_.CreateIntToPtr(builder_.getInt64(reinterpret_cast<uintptr_t>(function)),
                              builder_.getPtrTy()),
      {Convert(a, word), Convert(b, word)});
  // So that it can be moved down to where it is needed.
  call->setDoesNotAccessMemory();
  call->setDoesNotThrow();
  call->addFnAttr(llvm::Attribute::WillReturn);
  result.bits = builder_.CreateExtractValue(call, 0);
  if (can_fault) result.fault = builder_.CreateIsNotNull(builder_.CreateExtractValue(call, 1));
}

}  // namespace pile::jit
