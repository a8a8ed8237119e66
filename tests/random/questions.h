#pragma once

#include "tests/random/dice.h"
#include "tests/random/model.h"

namespace pile::random {

// What may be asked of a game.
struct Askable {
  bool grundy = false;
  bool open_range = false;  // only what is false for all large values of the param
  int64_t kinds = 0;        // how many kinds of move a question may tell apart
};

Task RandomTask(Dice& dice, const Game& game, Askable askable);

}  // namespace pile::random
