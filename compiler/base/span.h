#pragma once

#include <cstdint>

namespace pile {

// A stretch of source text. All loaded files share one space of byte offsets that starts at 1,
// so the default span is "nowhere".
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  bool known() const { return begin != 0; }
  bool operator==(const Span&) const = default;
};

}  // namespace pile
