#pragma once

#include <cstdint>
#include <string>

namespace pile::test {

struct SmallGameKind {
  bool impartial = false;  // then it also always ends, and the last move wins
  bool fenced = false;     // has an `unknown` ending
};

// The text of a random game of some hundreds of positions, with params for its starts. Between
// them the seeds cover cycles, loops, state, players, bags and every way to end.
std::string SmallGame(uint32_t seed, SmallGameKind kind = {});

}  // namespace pile::test
