#include "runtime/report/positions/map/map_writers.h"
#include "runtime/report/table.h"

namespace pile::report {

// A row at a time, since a whole map as strings would be many times its size.
void WriteCsv(std::ostream& out, const LevelMap& map, Language language) {
  const std::vector<Axis>& axes = map.axes();
  Table row = {{axes[0].name.In(language)}};
  if (axes.size() == 1) {
    row[0].emplace_back("value");
  } else {
    row[0][0] += " \\ " + axes[1].name.In(language);
    for (const int64_t tick : axes[1].ticks) row[0].push_back(std::to_string(tick));
  }
  WriteCsv(out, row);
  size_t cell = 0;
  for (const int64_t tick : axes[0].ticks) {
    row[0][0] = std::to_string(tick);
    for (size_t column = 1; column < row[0].size(); ++column) {
      const std::optional<Value> value = map.At(cell++);
      row[0][column] = value ? value->Code() : "";
    }
    WriteCsv(out, row);
  }
}

}  // namespace pile::report
