#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "compiler/ir/op.h"

namespace pile::ir {

// The meaning of Divisors and PrimeDivisors: replaces `items` with the list for n. A large prime
// takes seconds, so `tick` is called every few hundred nanoseconds, and may throw.
void ListDivisors(Op op, int64_t n, std::vector<int64_t>& items, const std::function<void()>& tick);

// No number up to n has a longer list.
int64_t MostDivisors(Op op, int64_t n);

}  // namespace pile::ir
