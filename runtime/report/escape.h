#pragma once

#include <string>
#include <string_view>

namespace pile::report {

// One line of valid UTF-8 that cannot steer a terminal. A tab or line end becomes a space, any
// other control character a visible sign; characters keep their places.
std::string Printable(std::string_view text);

// The columns that printable text takes, not counting the sequences of Style::Paint.
size_t DisplayWidth(std::string_view text);

// A field of a CSV file that a spreadsheet reads as a number or as text, never as a formula.
std::string CsvCell(std::string_view text);

}  // namespace pile::report
