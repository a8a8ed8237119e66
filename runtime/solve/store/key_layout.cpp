#include "runtime/solve/store/key_layout.h"

#include <algorithm>
#include <bit>

namespace pile::solve {
namespace {

// 0, -1, 1, -2, 2, ... become 0, 1, 2, 3, 4, ..., so small negative state stays short.
uint64_t Zigzag(int64_t value) {
  return static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63);
}

}  // namespace

KeyLayout::KeyLayout(std::span<const int> bits) {
  for (size_t first = 0; first < bits.size(); ++words_) {
    size_t end = first;
    int spare = 64;
    while (end < bits.size() && bits[end] <= spare) spare -= bits[end++];
    const int share = spare / static_cast<int>(end - first);
    for (int shift = 0; first < end; ++first) {
      fields_.push_back({words_, shift, bits[first] + share});
      shift += fields_.back().bits;
    }
  }
}

int KeyLayout::BitsFor(std::span<const int64_t> values) {
  uint64_t all = 1;
  for (const int64_t value : values) all |= Zigzag(value);
  return static_cast<int>(std::bit_width(all));
}

void KeyLayout::Pack(exec::Batch positions, uint64_t* keys) const {
  const size_t words = words_;
  std::fill_n(keys, positions.count * words, 0);
  for (size_t slot = 0; slot < fields_.size(); ++slot) {
    const Field field = fields_[slot];
    const int64_t* const values = positions.columns[slot];
    for (size_t row = 0; row < positions.count; ++row) {
      keys[row * words + field.word] |= Zigzag(values[row]) << field.shift;
    }
  }
}

}  // namespace pile::solve
