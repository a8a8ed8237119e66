#pragma once

#include <functional>

#include "tests/random/model.h"

namespace pile::random {

// Drops parts of a game, and makes it smaller, for as long as it still fails.
Game Shrink(Game game, const std::function<bool(const Game&)>& fails);

}  // namespace pile::random
