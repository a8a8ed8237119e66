#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "runtime/exec/buffer.h"

namespace pile::solve {

// 8 GB of values; it also keeps heaps and values within 32 bits.
inline constexpr int64_t kMaxTableHeaps = int64_t{1} << 31;

// Makes room for `count` items and keeps the present ones. It doubles, but not past `expected`.
template <typename T>
void Grow(exec::Buffer<T>& buffer, exec::Budget& budget, size_t count, size_t expected = 0) {
  if (count <= buffer.size()) return;
  const size_t doubled = std::max(count, 2 * buffer.size());
  exec::Buffer<T> larger(budget, count <= expected ? std::min(doubled, expected) : doubled);
  std::ranges::copy(buffer.span(), larger.data());
  buffer = std::move(larger);
}

// The Grundy values of the heaps 0, 1, 2 and so on.
class GrundyTable {
 public:
  // `expected` is how many values may be needed in the end.
  GrundyTable(exec::Budget& budget, size_t expected) : budget_(budget), expected_(expected) {}

  int64_t size() const { return size_; }
  uint32_t operator[](int64_t heap) const { return values_[heap]; }
  std::span<const uint32_t> values() const { return values_.span().first(size_); }
  // A power of two above every value, and so above every xor of them.
  uint32_t limit() const { return limit_; }
  size_t expected() const { return expected_; }

  void Reserve(int64_t size) { Grow(values_, budget_, size, expected_); }
  // There must be room.
  void Append(uint32_t value) {
    values_[size_++] = value;
    if (value >= limit_) limit_ *= 2;
  }

 private:
  exec::Budget& budget_;
  size_t expected_;
  exec::Buffer<uint32_t> values_;
  int64_t size_ = 0;
  uint32_t limit_ = 1;
};

// The values that the moves of one heap reach. A mark is the heap itself, so none is ever wiped.
class Reached {
 public:
  explicit Reached(exec::Budget& budget) : budget_(budget) {}

  // Values are at most `limit`, and `heap` is not 0.
  void Start(int64_t heap, uint32_t limit) {
    if (limit >= marks_.size()) Grow(marks_, budget_, size_t{limit} + 1);
    heap_ = heap;
  }
  void Add(uint32_t value) { marks_[value] = static_cast<uint32_t>(heap_); }
  // Adds values[part] ^ values[sum - part] for each part from `first` to `last`.
  template <typename Value>
  void AddPairs(const Value* values, int64_t sum, int64_t first, int64_t last) {
    uint32_t* marks = marks_.data();
    const auto mark = static_cast<uint32_t>(heap_);
#pragma GCC unroll 8
    for (int64_t part = first; part <= last; ++part)
      marks[values[part] ^ values[sum - part]] = mark;
  }
  bool Has(uint32_t value) const { return marks_[value] == heap_; }

 private:
  exec::Budget& budget_;
  exec::Buffer<uint32_t> marks_;
  int64_t heap_ = 0;
};

}  // namespace pile::solve
