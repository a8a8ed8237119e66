#pragma once

#include <cstdint>
#include <vector>

#include "runtime/exec/buffer.h"
#include "runtime/solve/sums/split_vectors.h"

namespace pile::solve {

// The values of the latest heaps, as sets that vectors can join. Each heap has a byte in every
// plane, and a value with the index x is bit x % 8 of its byte in plane x / 8:
//
//   heap           n-3       n-2       n-1
//   index           1        10         7
//   plane 0     00000010  00000000  10000000
//   plane 1     00000000  00000100  00000000
//
// So a row of bytes of a plane, k heaps back, say what each heap of a block reaches by leaving the
// same part and a heap smaller by k.
class ValuePlanes {
 public:
  // Starts empty, able to look `window` heaps back from the block at `heap`.
  void Reset(exec::Budget& budget, uint32_t planes, uint32_t window, int64_t heap);
  void Add(int64_t heap, uint32_t index) {
    bytes_[int64_t{index / 8} * stride_ + (heap - origin_)] = 1U << (index % 8);
    latest_[index / 8] = heap;
  }
  // Plane 0, `window` heaps before this block. Blocks come in order.
  const uint8_t* SlideTo(int64_t block);

  uint32_t count() const { return latest_.size(); }
  uint32_t window() const { return window_; }
  uint32_t stride() const { return stride_; }
  bool IsEmptyBefore(uint32_t plane, int64_t block) const {
    return latest_[plane] < block - window_;
  }

 private:
  exec::Buffer<uint8_t> bytes_;
  std::vector<int64_t> latest_;  // the last heap in each plane
  uint32_t window_ = 0;
  uint32_t stride_ = 0;
  int64_t origin_ = 0;  // the heap of a plane's first byte
};

// Gathers, with the offsets that they share.
struct GatherList {
  std::vector<Gather> gathers;
  std::vector<uint32_t> offsets;
};

// A part that splits may leave, with the index of its value, and how far below the heap the other
// part then lies.
struct Part {
  uint32_t index;
  uint32_t distance;
};

// For each index below `limit`, a gather of the parts that have it, into the row of that number.
GatherList GroupByIndex(std::span<const Part> parts, uint32_t limit, uint32_t window);

}  // namespace pile::solve
