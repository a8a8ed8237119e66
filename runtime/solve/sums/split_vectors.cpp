#include "runtime/solve/sums/split_vectors.h"

#include <algorithm>

#include "runtime/exec/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/solve/sums/split_vectors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pile::solve::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<uint64_t, kBlockHeaps / sizeof(uint64_t)> kWords;
constexpr size_t kVectorBytes = hn::MaxLanes(kWords) * sizeof(uint64_t);
constexpr size_t kVectorsInRow = kBlockHeaps / kVectorBytes;
using Words = hn::Vec<decltype(kWords)>;

Words LoadBytes(const uint8_t* bytes) {
  return hn::LoadU(kWords, reinterpret_cast<const uint64_t*>(bytes));
}

void StoreBytes(Words words, uint8_t* bytes) {
  hn::StoreU(words, kWords, reinterpret_cast<uint64_t*>(bytes));
}

// Joins `Count` rows, moving bit b of row r to bit r ^ b.
template <size_t Count>
Words JoinRows(const uint8_t* rows) {
  if constexpr (Count == 1) {
    return LoadBytes(rows);
  } else {
    constexpr int kHalf = Count / 2;
    const Words low_bits = hn::Set(kWords, UINT64_MAX / ((1U << kHalf) + 1));
    const Words upper = JoinRows<kHalf>(rows + kHalf * kBlockHeaps);
    return hn::Or(JoinRows<kHalf>(rows), hn::Or(hn::ShiftLeft<kHalf>(hn::And(upper, low_bits)),
                                                hn::And(hn::ShiftRight<kHalf>(upper), low_bits)));
  }
}

void GatherRows(const uint8_t* planes, std::span<const Gather> gathers, const uint32_t* offsets,
                uint32_t flip, uint8_t* rows) {
  for (const Gather gather : gathers) {
    uint8_t* row = rows + (gather.target ^ flip) * kBlockHeaps;
    Words joined[kVectorsInRow];
#pragma GCC unroll 16
    for (size_t i = 0; i < kVectorsInRow; ++i) joined[i] = LoadBytes(row + i * kVectorBytes);
    const uint8_t* source = planes + gather.source;
    for (const uint32_t offset : std::span(offsets + gather.first_offset, gather.offsets)) {
#pragma GCC unroll 16
      for (size_t i = 0; i < kVectorsInRow; ++i) {
        joined[i] = hn::Or(joined[i], LoadBytes(source + offset + i * kVectorBytes));
      }
    }
#pragma GCC unroll 16
    for (size_t i = 0; i < kVectorsInRow; ++i) StoreBytes(joined[i], row + i * kVectorBytes);
  }
}

void RowsToSets(std::span<uint8_t> rows, uint64_t* sets) {
  constexpr size_t kBytesPerPlane = 8 * kBlockHeaps;
  for (size_t plane = 0; plane < rows.size() / kBytesPerPlane; ++plane) {
    uint8_t bytes[kBlockHeaps];
    for (size_t at = 0; at < kBlockHeaps; at += kVectorBytes) {
      StoreBytes(JoinRows<8>(&rows[plane * kBytesPerPlane + at]), bytes + at);
    }
    uint64_t* words = sets + plane / 8 * kBlockHeaps;
    if (plane % 8 == 0) std::fill_n(words, kBlockHeaps, 0);
    for (size_t i = 0; i < kBlockHeaps; ++i) words[i] |= uint64_t{bytes[i]} << (plane % 8 * 8);
  }
  std::ranges::fill(rows, 0);
}

int64_t FindPair(const uint16_t* values, int64_t sum, int64_t first, int64_t last,
                 uint16_t wanted) {
  constexpr hn::CappedTag<uint16_t, 32> kValues;
  constexpr int64_t kLanes = hn::MaxLanes(kValues);
  const auto hits = [&](int64_t i) {
    const auto others = hn::Reverse(kValues, hn::LoadU(kValues, values + sum - i - (kLanes - 1)));
    return hn::Eq(hn::Xor(hn::LoadU(kValues, values + i), others), hn::Set(kValues, wanted));
  };
  int64_t i = first;
  for (; i + 2 * kLanes - 1 <= last; i += 2 * kLanes) {
    if (!hn::AllFalse(kValues, hn::Or(hits(i), hits(i + kLanes)))) return i - first + 1;
  }
  for (; i <= last; ++i) {
    if ((values[i] ^ values[sum - i]) == wanted) return i - first + 1;
  }
  return 0;
}

}  // namespace
}  // namespace pile::solve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pile::solve {

void GatherRows(const uint8_t* planes, std::span<const Gather> gathers, const uint32_t* offsets,
                uint32_t flip, uint8_t* rows) {
  PILE_DISPATCH(GatherRows)(planes, gathers, offsets, flip, rows);
}

void RowsToSets(std::span<uint8_t> rows, uint64_t* sets) { PILE_DISPATCH(RowsToSets)(rows, sets); }

int64_t FindPair(const uint16_t* values, int64_t sum, int64_t first, int64_t last,
                 uint16_t wanted) {
  return PILE_DISPATCH(FindPair)(values, sum, first, last, wanted);
}

}  // namespace pile::solve
#endif
