#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/base/message.h"
#include "runtime/report/positions/value.h"

namespace pile::report {

// How a kind of position looks. Won is blue and lost is orange, a pair that colour-blind readers
// can tell apart; every lost shade is also darker than every won one, and has a sign of its own.
struct Shade {
  uint32_t rgb;
  bool dark;     // for the lost ones; writing on it is white
  int terminal;  // one of the 256 colours
  char sign;
};

// The lost ones come first, then the won, the drawn, the unknown and the blank.
std::span<const Shade> Shades();
// These two give an index into Shades.
uint8_t ShadeOf(Value value);
uint8_t BlankShade();
// The levels that have this shade: `W2`, `L4+`.
Text ShadeName(uint8_t shade);

}  // namespace pile::report
