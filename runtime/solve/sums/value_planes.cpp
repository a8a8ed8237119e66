#include "runtime/solve/sums/value_planes.h"

#include <algorithm>

namespace pile::solve {
namespace {

// Room ahead of the window, so that it moves only once in this many heaps. The odd block keeps the
// planes off each other's cache sets.
constexpr uint32_t kSlack = 4096 + kBlockHeaps;

}  // namespace

void ValuePlanes::Reset(exec::Budget& budget, uint32_t planes, uint32_t window, int64_t heap) {
  window_ = window;
  stride_ = window + kSlack;
  origin_ = heap - window;
  latest_.assign(planes, INT64_MIN);
  const size_t size = size_t{planes} * stride_;
  if (size <= bytes_.size()) {
    std::fill_n(bytes_.data(), size, 0);
    return;
  }
  bytes_ = {};
  bytes_ = {budget, size};
}

const uint8_t* ValuePlanes::SlideTo(int64_t block) {
  if (block + static_cast<int64_t>(kBlockHeaps) > origin_ + stride_) {
    const int64_t shift = block - window_ - origin_;
    for (size_t plane = 0; plane < count(); ++plane) {
      uint8_t* first = &bytes_[plane * stride_];
      std::fill(std::copy_n(first + shift, window_, first), first + stride_, 0);
    }
    origin_ += shift;
  }
  return &bytes_[block - window_ - origin_];
}

GatherList GroupByIndex(std::span<const Part> parts, uint32_t limit, uint32_t window) {
  GatherList list{std::vector<Gather>(limit), std::vector<uint32_t>(parts.size())};
  for (const Part& part : parts) ++list.gathers[part.index].offsets;
  uint32_t first = 0;
  for (uint32_t index = 0; index < limit; ++index) {
    const uint32_t count = list.gathers[index].offsets;
    list.gathers[index] = {.first_offset = first, .target = index};
    first += count;
  }
  for (const Part& part : parts) {
    Gather& gather = list.gathers[part.index];
    list.offsets[gather.first_offset + gather.offsets++] = window - part.distance;
  }
  return list;
}

}  // namespace pile::solve
