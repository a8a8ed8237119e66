#pragma once

#include <cstdint>
#include <span>

#include "compiler/analysis/take_and_break.h"

namespace pile::solve {

// Divides Grundy values into rare and common ones, so that the xor of two is common exactly when
// just one of them is. In many splitting games nearly every heap has a common value; a split can
// then reach a common value only if one part is among the few rare heaps.
class Colouring {
 public:
  // Calls every value rare.
  Colouring() = default;
  // The one under which fewest of these heaps are rare. `limit` is a power of two above them all.
  Colouring(std::span<const uint16_t> values, uint32_t limit,
            std::span<const analysis::TakeAndBreak::Split> splits);

  bool divides() const { return mask_ != 0; }
  bool IsCommon(uint32_t value, int64_t heap) const {
    return ((__builtin_parity(value & mask_) ^ (heap & parity_mask_) ^ shift_) & 1) != 0;
  }
  // Numbers the values of one colour in their order. The index of an xor is the xor of the indexes.
  uint32_t Index(uint32_t value) const { return (value & kept_) | ((value >> 1) & ~kept_); }
  uint32_t IndexLimit(uint32_t limit) const { return Index(limit - 1) + 1; }

  bool operator==(const Colouring&) const = default;

 private:
  uint32_t mask_ = 0;        // a value is common if it has an odd number of these bits
  int64_t parity_mask_ = 0;  // 1 if that is the other way round in every second heap
  int64_t shift_ = 0;        // which heaps those are
  uint32_t kept_ = ~0U;      // an index lacks the bit above these, which the colour determines
};

}  // namespace pile::solve
