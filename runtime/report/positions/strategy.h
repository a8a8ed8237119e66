#pragma once

#include <cstdint>
#include <optional>

#include "runtime/report/positions/judge.h"

namespace pile::report {

// A move, and the value of the position that it reaches: for the opponent, who moves next.
struct Option {
  Move move;
  Value value;
};

// The first move that lives up to `value`, the position's own: the fastest win, a move that holds
// the draw, or the longest defence. Without a level, any winning move. Nothing if the position is
// finished or no such move was found. Among equals, a move of `preferred_family` comes first.
std::optional<Option> BestOption(Judge& judge, const Position& position, Value value,
                                 std::optional<int> preferred_family = {});

// The first move after which the opponent cannot win within `level` moves.
std::optional<Option> OptionThatHoldsOut(Judge& judge, const Position& position, int64_t level);

// The values after these moves from a position of that value: exact if it is lost with a known
// level, and otherwise as far as the judge's patience goes.
std::vector<Option> WithValues(Judge& judge, std::vector<Move> moves, Value value);

}  // namespace pile::report
