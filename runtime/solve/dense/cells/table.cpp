#include "runtime/solve/dense/cells/table.h"

namespace pile::solve::dense {
namespace {

// Blocks double from 64 KB, so a small table stays small, up to 16 MB, of which little is wasted.
constexpr size_t kFirstBlockWords = size_t{1} << 13;
constexpr size_t kLargestBlockWords = size_t{1} << 21;

}  // namespace

Row RowArena::Take(Run cells) {
  const size_t gap = width_;
  const size_t words = cells.size() / kWord * width_;
  if (blocks_.empty() || used_ + words + gap > blocks_.back().size()) {
    const size_t usual = blocks_.empty() ? kFirstBlockWords : 2 * blocks_.back().size();
    blocks_.emplace_back(*budget_, std::max(words + 2 * gap, std::min(usual, kLargestBlockWords)));
    used_ = gap;
  }
  uint64_t* const first = blocks_.back().data() + used_;
  used_ += words + gap;
  return {first - cells.first_word() * width_, cells};
}

Table::Table(exec::Budget& budget, const Cells& cells, int64_t rows, int workers)
    : budget_(&budget), cells_(cells), entries_(budget, rows) {
  for (int i = 0; i < workers; ++i) arenas_.emplace_back(budget, cells.width);
}

void Table::MakeFlat(int64_t row_size) {
  flat_stride_ = FlatStride(row_size);
  flat_ = {*budget_, static_cast<size_t>(cells_.Words(kWord + flat_stride_ * entries_.size()))};
}

Row Table::Make(int64_t row, Run cells, int worker) {
  const Row made = flat_stride_ == 0
                       ? arenas_[worker].Take(cells)
                       : Row{flat_.data() + cells_.Words(kWord + row * flat_stride_), cells};
  entries_[row] = {made.data, static_cast<uint32_t>(cells.first_word()),
                   static_cast<uint32_t>(cells.end_word())};
  return made;
}

}  // namespace pile::solve::dense
