#pragma once

#include "compiler/sema/context.h"

// The parts of Context::Lower that other files need, or that have a file of their own.
namespace pile::sema {

// The value of a number as written, with its sign.
int64_t NumberOf(const Node& number, bool negative = false);

// The operation of `+`, `-`, `*`, `//` or `%`, also when `=` follows it.
ir::Op ArithmeticOf(const Node& sign);

// A name or a call.
Value LowerReference(const Node& node, const Context& context);

// A param or a const, read at `place`.
Value ReadGlobal(const Symbol& symbol, Span place, const Context& context);

// The lists one after another.
ir::Expr Concat(ir::Module& module, const std::vector<ir::Expr>& lists);

}  // namespace pile::sema
