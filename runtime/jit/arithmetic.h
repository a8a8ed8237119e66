#pragma once

#include <llvm/IR/IRBuilder.h>

#include "compiler/analysis/interval.h"
#include "compiler/ir/op.h"

namespace pile::jit {

// An integer in generated code, or a vector of them. The lanes of a vector are as narrow as its
// range allows, and are unsigned if the range is not negative.
struct Number {
  llvm::Value* bits = nullptr;
  analysis::Interval range;
  // Where computing it met a fault; null if nowhere. The bits there mean nothing.
  llvm::Value* fault = nullptr;
};

// Generates arithmetic that has no branches and never traps, whatever its operands hold. So it can
// run ahead of need, and a fault counts only when the number is used.
class Arithmetic {
 public:
  explicit Arithmetic(llvm::IRBuilder<>& builder) : builder_(builder) {}

  // Operations that call a function, and so have no form for vectors.
  static bool IsCall(ir::Op op);
  // The width of the narrowest lane that holds the range: 16, 32 or 64.
  static unsigned WidthOf(analysis::Interval range);

  Number Constant(int64_t value);
  Number Apply(ir::Op op, const Number& a, const Number& b);
  Number Select(const Number& condition, const Number& a, const Number& b);

  llvm::Value* IsTrue(const Number& number);
  // Keeps the low bits if the type is too narrow, and repeats a scalar if the type is a vector.
  llvm::Value* Convert(const Number& number, llvm::Type* type);
  // Either may be null, for never.
  llvm::Value* Either(llvm::Value* a, llvm::Value* b);

 private:
  // The vector or scalar type in which to work on these, for values in `range`.
  llvm::Type* TypeFor(analysis::Interval range, const Number& a, const Number& b);
  llvm::Value* Spread(llvm::Value* value, llvm::Type* like);

  // These fill in the bits and the operation's own fault, given the result's range.
  void Ring(ir::Op op, const Number& a, const Number& b, bool can_fault, Number& result);
  void Compare(ir::Op op, const Number& a, const Number& b, Number& result);
  void Root(const Number& a, Number& result);
  void Call(ir::Op op, const Number& a, const Number& b, bool can_fault, Number& result);

  // division.cpp
  void Divide(ir::Op op, const Number& a, const Number& b, Number& result);
  Number QuotientByPositive(const Number& a, const Number& b);
  Number UnsignedQuotient(const Number& a, const Number& b);
  Number SignedQuotient(const Number& a, const Number& b);
  llvm::Value* Equals(const Number& a, int64_t constant);

  llvm::IRBuilder<>& builder_;
};

}  // namespace pile::jit
