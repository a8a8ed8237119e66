#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace pile::report {

// Rows of cells. Rows may differ in length.
using Table = std::vector<std::vector<std::string>>;

// Writes columns two spaces apart. The cells are already printable, and may be painted.
void WriteAligned(std::ostream& out, const Table& table, std::string_view indent = {});

// The cells are raw text.
void WriteCsv(std::ostream& out, const Table& table);

}  // namespace pile::report
