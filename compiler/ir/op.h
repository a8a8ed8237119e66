#pragma once

#include <cstdint>
#include <string_view>

namespace pile::ir {

enum class Op : uint8_t {
#define PILE_OP(Name, spelling, result, operands) k##Name,
#include "compiler/ir/op.def"
#undef PILE_OP
};

enum class Type : uint8_t { kInt, kList, kListOfLists };

struct OpInfo {
  std::string_view spelling;
  char result;
  std::string_view operands;
};

inline constexpr OpInfo kOpInfo[] = {
#define PILE_OP(Name, spelling, result, operands) {spelling, result, operands},
#include "compiler/ir/op.def"
#undef PILE_OP
};

constexpr const OpInfo& Info(Op op) { return kOpInfo[static_cast<int>(op)]; }
// Strict operations from integers to an integer: those that arithmetic.h defines.
constexpr bool IsArithmetic(Op op) { return op >= Op::kAdd && op <= Op::kNot; }
constexpr bool IsComparison(Op op) { return op >= Op::kEq && op <= Op::kLe; }
// Operations whose value is always 0 or 1.
constexpr bool IsCondition(Op op) {
  return (op >= Op::kEq && op <= Op::kOr) || op == Op::kContains || op == Op::kSameList ||
         op == Op::kAny || op == Op::kAll || op == Op::kWinsWithin || op == Op::kLosesWithin;
}
constexpr bool ListsDivisors(Op op) { return op == Op::kDivisors || op == Op::kPrimeDivisors; }
constexpr bool IsQuestion(Op op) { return op >= Op::kOutcome; }

}  // namespace pile::ir
