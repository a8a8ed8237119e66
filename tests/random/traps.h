#pragma once

#include "tests/random/dice.h"
#include "tests/random/model.h"

namespace pile::random {

// A condition that mostly holds, but is an arithmetic error for some values of one of the terms.
// Those values are about as large as `size`, so play may or may not reach them.
Term RandomTrap(Dice& dice, const Terms& terms, int64_t size);

// `and`, spelled only in ways that leave the second alone unless the first holds.
Term AndThen(const Term& first, const Term& second);

}  // namespace pile::random
