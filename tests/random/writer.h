#pragma once

#include <string>

#include "tests/random/model.h"

namespace pile::random {

// The game as Pile text, with tasks named from 1. Style 0 is the plainest; any other is the seed of
// a rewriting with the same meaning.
std::string Write(const Game& game, uint64_t style);

}  // namespace pile::random
