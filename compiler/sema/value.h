#pragma once

#include "compiler/ir/module.h"

namespace pile::sema {

// In the IR a boolean is 0 or 1, and a winner is 0 for `draw`, 1 for `first`, 2 for `second`.
enum class Type : uint8_t { kInteger, kBoolean, kWinner, kList, kWinnerList };

// A lowered expression.
struct Value {
  Type type = Type::kInteger;
  ir::Expr expr;

  bool is_number() const { return type == Type::kInteger || type == Type::kBoolean; }
  bool is_list() const { return type == Type::kList || type == Type::kWinnerList; }
  bool names_winners() const { return type == Type::kWinner || type == Type::kWinnerList; }
};

}  // namespace pile::sema
