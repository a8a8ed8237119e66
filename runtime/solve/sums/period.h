#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace pile::solve {

// value(n + length) == value(n) + step, for every n from `preperiod` on.
struct Period {
  int64_t preperiod = 0;
  int64_t length = 1;
  int64_t step = 0;

  bool operator==(const Period&) const = default;
};

// The shortest period that the later half of `size` items has shown, with the least preperiod. It
// is only observed. `same(a, b)` compares the items at two indexes.
template <typename Same>
std::optional<Period> FindRepeat(int64_t size, Same same) {
  for (int64_t length = 1; length <= size / 2;) {
    // Items far apart rule out most lengths, even where neighbours nearly repeat.
    const auto repeats = [&](int64_t eighths) {
      const int64_t index = size - 1 - size / 8 * eighths;
      return static_cast<int>(same(index - length, index));
    };
    if ((repeats(0) & repeats(1) & repeats(2) & repeats(3)) == 0) {
      ++length;
      continue;
    }
    int64_t first = size - length;
    while (first > 0 && same(first - 1, first - 1 + length)) --first;
    const int64_t matched = size - length - first;
    if (matched >= size / 2) return Period{first, length};
    // By the theorem of Fine and Wilf, no shift within a repeating stretch can match past it.
    length = std::max(length, matched) + 1;
  }
  return {};
}

// The same for numbers that may also rise by a constant step.
template <typename Value>
std::optional<Period> FindRisingRepeat(int64_t size, Value value) {
  std::optional<Period> period = FindRepeat(size - 1, [&](int64_t a, int64_t b) {
    return value(a + 1) - value(a) == value(b + 1) - value(b);
  });
  if (period) period->step = value(size - 1) - value(size - 1 - period->length);
  return period;
}

}  // namespace pile::solve
