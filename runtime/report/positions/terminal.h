#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "runtime/report/positions/value.h"
#include "runtime/report/style.h"

namespace pile::report {

// Printable text on the colour of a shade of the palette.
std::string OnShade(uint8_t shade, std::string_view text, const Style& style);
std::string PaintedLevel(Value value, const Style& style);

// Breaks printable text at spaces to fit the terminal. The first line begins with `lead`, and the
// others with as many spaces.
void WriteWrapped(std::ostream& out, std::string_view text, const Style& style,
                  std::string_view lead = {});

void WriteLegend(std::ostream& out, const Style& style);

}  // namespace pile::report
