#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/report/positions/referee.h"

namespace pile::report {

// Without spaces, and with Latin letters in lower case.
std::string Squeezed(std::string_view text);

// The legal moves that a person may mean by a number from the list, by a move's name or its first
// words, or by the heaps to leave: `2`, `*2`, `(5, 50)`. More than one only if they differ in
// effect.
std::vector<Move> MovesMeantBy(std::string_view typed, Referee& referee, const Position& from);

}  // namespace pile::report
