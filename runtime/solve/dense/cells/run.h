#pragma once

#include <algorithm>
#include <cstdint>

namespace pile::solve::dense {

// Rows are stored and solved in whole groups of 64 cells, which as bits are one word.
inline constexpr int64_t kWord = 64;

// The cells of a row from `begin` up to, but not including, `end`.
struct Run {
  int64_t begin = 0;
  int64_t end = 0;

  bool empty() const { return begin >= end; }
  int64_t size() const { return end - begin; }
  bool Holds(int64_t cell) const { return begin <= cell && cell < end; }
  bool Covers(Run other) const { return begin <= other.begin && other.end <= end; }
  Run Meet(Run other) const { return {std::max(begin, other.begin), std::min(end, other.end)}; }
  Run Hull(Run other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(begin, other.begin), std::max(end, other.end)};
  }
  Run Shifted(int64_t by) const { return {begin + by, end + by}; }
  Run WholeWords() const { return {begin & -kWord, (end + kWord - 1) & -kWord}; }
  int64_t first_word() const { return begin >> 6; }
  int64_t end_word() const { return (end + kWord - 1) >> 6; }

  // Its cells within that word, as bits.
  uint64_t BitsIn(int64_t word) const {
    const Run inside = Shifted(-word * kWord).Meet({0, kWord});
    return inside.empty() ? 0 : ~uint64_t{0} >> (kWord - inside.size()) << inside.begin;
  }
};

// One bit for each cell, indexed like the row. Null stands for all ones.
using Mask = const uint64_t*;

inline bool BitAt(const uint64_t* bits, int64_t cell) {
  return ((bits[cell >> 6] >> (cell & 63)) & 1) != 0;
}

inline void SetBit(uint64_t* bits, int64_t cell) { bits[cell >> 6] |= uint64_t{1} << (cell & 63); }

// The 64 bits from `cell` on. Reads the word after it too.
inline uint64_t Window(const uint64_t* bits, int64_t cell) {
  const uint64_t* word = bits + (cell >> 6);
  const int shift = static_cast<int>(cell & 63);
  return (word[0] >> shift) | (word[1] << 1 << (63 - shift));
}

// A stored row. `data` is where cell 0 would be, though only `cells` exist, with a word's worth of
// zero cells on either side.
struct Row {
  uint64_t* data = nullptr;
  Run cells;
};

}  // namespace pile::solve::dense
