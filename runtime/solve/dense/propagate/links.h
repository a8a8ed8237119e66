#pragma once

#include <set>
#include <span>
#include <vector>

#include "runtime/exec/buffer.h"
#include "runtime/solve/dense/rows/row_reader.h"

namespace pile::solve::dense {

// The pieces of every row of a grid, found from either end.
class Links {
 public:
  struct Link {
    Piece piece;  // its mask covers the whole row
    int64_t from;
  };

  Links(exec::Budget& budget, const Grid& grid);

  // Rows come in ascending order, and then Finish.
  void Add(RowReader& reader, size_t row, MaskPool& pool);
  void Finish();

  std::span<const Link> From(int64_t row) const {
    return {links_.data() + first_from_[row], links_.data() + first_from_[row + 1]};
  }
  std::span<const Link* const> Into(int64_t row) const {
    return {into_.data() + first_into_[row], into_.data() + first_into_[row + 1]};
  }

 private:
  Mask Keep(RowMask& guard, size_t row, Run cells, MaskPool& pool);

  exec::Budget& budget_;
  int64_t row_size_;
  size_t count_ = 0;
  exec::Buffer<Link> links_;
  exec::Buffer<size_t> first_from_;
  exec::Buffer<const Link*> into_;
  exec::Buffer<size_t> first_into_;
  // Guards repeat from row to row, so equal masks are kept once.
  std::set<std::vector<uint64_t>> masks_;
  std::vector<exec::Block> mask_room_;  // never touched: it makes the budget count the masks
  std::vector<Piece> pieces_;
};

// With room for the list to double.
inline constexpr double kBytesPerLink = 2 * sizeof(Links::Link) + sizeof(void*);

}  // namespace pile::solve::dense
