#pragma once

#include "tests/random/model.h"

namespace pile::random {

// A game whose heaps grow, shrink, do both or split, with its tasks.
Game RandomGame(uint64_t seed);

}  // namespace pile::random
