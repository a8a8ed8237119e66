#include "runtime/report/number_ranges.h"

namespace pile::report {

std::string NumberRanges(std::span<const int64_t> ascending) {
  std::string text;
  for (size_t first = 0; first < ascending.size();) {
    size_t last = first;
    while (last + 1 < ascending.size() && ascending[last + 1] - 1 == ascending[last]) ++last;
    if (last == first + 1) last = first;  // two neighbours read better as a list
    text += (text.empty() ? "" : ", ") + std::to_string(ascending[first]);
    if (last > first) text += ".." + std::to_string(ascending[last]);
    first = last + 1;
  }
  return text;
}

}  // namespace pile::report
