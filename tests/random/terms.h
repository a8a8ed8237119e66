#pragma once

#include <string_view>

#include "tests/random/dice.h"
#include "tests/random/model.h"

namespace pile::random {

// `+ - * // %`, a comparison, `and` or `or`, as in Python. A divisor is positive.
int64_t Calculate(std::string_view operation, int64_t a, int64_t b);

Term Number(int64_t value);
// A heap `a b c h g`, the loop's `k`, the state `s`, a param `A B C`, the size `N`, `t` for the
// total, `p` for the player, `<` and `>` for the least and the greatest heap.
Term Name(char name);
Term Binary(const Term& a, std::string_view operation, const Term& b);
Term Binary(const Term& a, std::string_view operation, int64_t b);
Term Not(const Term& condition);
List Range(int64_t first, const Term& last);

// These read only the given terms, never fault, and between them use every built-in function and
// the library's. The terms are not negative.
Term RandomAmount(Dice& dice, const Terms& terms);  // from 0 to about 12
Term RandomCondition(Dice& dice, const Terms& terms, int depth = 1);
List RandomAmounts(Dice& dice, const Term& heap);  // positive numbers

}  // namespace pile::random
