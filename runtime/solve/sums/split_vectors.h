#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// The inner loops of SplitBlocks, on the widest vectors that the processor has.
namespace pile::solve {

// How many neighbouring heaps are worked on together, a byte to each.
inline constexpr size_t kBlockHeaps = 128;

// The rows that begin at `source` plus each of some offsets, to be joined by `or` into a target.
struct Gather {
  uint32_t source;
  uint32_t first_offset;
  uint32_t offsets;
  uint32_t target;
};

// Runs each gather on `planes`, into the row `target ^ flip` of `rows`.
void GatherRows(const uint8_t* planes, std::span<const Gather> gathers, const uint32_t* offsets,
                uint32_t flip, uint8_t* rows);

// Turns rows into a set for each heap, and wipes them. Bit b of a heap's byte in row r stands for
// the number r ^ b. Word w of the set of heap i is sets[w * kBlockHeaps + i].
void RowsToSets(std::span<uint8_t> rows, uint64_t* sets);

// Some i from `first` to `last` with values[i] ^ values[sum - i] == wanted has been found after
// looking at this many; 0 if there is none.
int64_t FindPair(const uint16_t* values, int64_t sum, int64_t first, int64_t last, uint16_t wanted);

}  // namespace pile::solve
