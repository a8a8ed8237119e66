#pragma once

#include "tests/random/dice.h"
#include "tests/random/model.h"

namespace pile::random {

// Both lower the total or, at least, cannot lead back to a position.
Recipe RandomTaking(Dice& dice, size_t heaps);
Recipe RandomSplitting(Dice& dice);

}  // namespace pile::random
