#pragma once

#include <vector>

#include "runtime/exec/buffer.h"
#include "runtime/solve/dense/cells/cells.h"

namespace pile::solve::dense {

// Hands out zeroed rows, each with a word's worth of zero cells on either side:
//
//   | 64 zeros | row | 64 zeros | row | 64 zeros | ...
class RowArena {
 public:
  RowArena(exec::Budget& budget, int width) : budget_(&budget), width_(width) {}

  // `cells` are whole words.
  Row Take(Run cells);

 private:
  exec::Budget* budget_;
  int width_;
  std::vector<exec::Buffer<uint64_t>> blocks_;
  size_t used_ = 0;  // words of the last block
};

// Ragged rows of cells; every cell outside them is 0.
class Table {
 public:
  // Each of the `workers` may make rows while the others do.
  Table(exec::Budget& budget, const Cells& cells, int64_t rows, int workers);

  // Lays all rows out at equal distances, so that one number addresses any cell. Address 0 is a
  // cell that stays 0.
  void MakeFlat(int64_t row_size);
  static int64_t FlatStride(int64_t row_size) { return Run{0, row_size}.WholeWords().end + kWord; }
  const uint64_t* flat() const { return flat_.data(); }

  // `cells` are whole words.
  Row Make(int64_t row, Run cells, int worker);

  Row operator[](int64_t row) const {
    const Entry& entry = entries_[row];
    return {entry.data, {entry.first_word * kWord, entry.end_word * kWord}};
  }
  uint32_t At(int64_t row, int64_t cell) const {
    const Row stored = (*this)[row];
    return stored.cells.Holds(cell) ? cells_.Get(stored.data, cell) : 0;
  }
  const Cells& cells() const { return cells_; }

  static constexpr int64_t kMaxRowSize = kWord << 31;
  static constexpr size_t kBytesPerRow = 16;

 private:
  struct Entry {
    uint64_t* data;
    uint32_t first_word;
    uint32_t end_word;
  };
  static_assert(sizeof(Entry) <= kBytesPerRow);

  exec::Budget* budget_;
  Cells cells_;
  exec::Buffer<Entry> entries_;
  std::vector<RowArena> arenas_;
  exec::Buffer<uint64_t> flat_;
  int64_t flat_stride_ = 0;
};

}  // namespace pile::solve::dense
