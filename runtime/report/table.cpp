#include "runtime/report/table.h"

#include <algorithm>
#include <ostream>

#include "runtime/report/escape.h"

namespace pile::report {

void WriteAligned(std::ostream& out, const Table& table, std::string_view indent) {
  constexpr size_t kGap = 2;
  std::vector<size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], DisplayWidth(row[i]));
  }
  for (const auto& row : table) {
    std::string line(indent);
    for (size_t i = 0; i < row.size(); ++i) {
      line.append(row[i]).append(widths[i] - DisplayWidth(row[i]) + kGap, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out << line << '\n';
  }
}

void WriteCsv(std::ostream& out, const Table& table) {
  for (const auto& row : table) {
    for (size_t i = 0; i < row.size(); ++i) out << (i > 0 ? "," : "") << CsvCell(row[i]);
    out << '\n';
  }
}

}  // namespace pile::report
