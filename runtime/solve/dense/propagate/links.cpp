#include "runtime/solve/dense/propagate/links.h"

#include <numeric>

namespace pile::solve::dense {

Links::Links(exec::Budget& budget, const Grid& grid)
    : budget_(budget),
      row_size_(grid.inner().size()),
      first_from_(budget, grid.rows() + 1),
      first_into_(budget, grid.rows() + 1) {}

void Links::Add(RowReader& reader, size_t row, MaskPool& pool) {
  pieces_.clear();
  reader.AddPieces(row, 0, pieces_);
  if (count_ + pieces_.size() > links_.size()) {
    exec::Buffer<Link> larger(budget_, 2 * (count_ + pieces_.size()));
    std::copy_n(links_.data(), count_, larger.data());
    links_ = std::move(larger);
  }
  for (Piece piece : pieces_) {
    piece.cells = piece.Reaching({0, row_size_});
    if (piece.cells.empty()) continue;
    piece.mask = Keep(reader.Guard(piece.move), row, piece.cells, pool);
    links_[count_++] = {piece, reader.Number(row)};
    ++first_from_[reader.Number(row) + 1];
    ++first_into_[piece.row];
  }
}

Mask Links::Keep(RowMask& guard, size_t row, Run cells, MaskPool& pool) {
  if (guard.is_span()) return nullptr;
  std::vector<uint64_t> bits(cells.end_word());
  for (int64_t begin = cells.WholeWords().begin; begin < cells.end; begin += pool.tile_cells()) {
    const Run run = cells.Meet({begin, begin + pool.tile_cells()});
    Cells::OfWidth(1).fill(bits.data(), run, 1, guard.Within(row, run, pool));
    pool.ReleaseTo(0);
  }
  const auto [mask, is_new] = masks_.insert(std::move(bits));
  if (is_new) mask_room_.emplace_back(budget_, mask->size() * sizeof(uint64_t));
  return mask->data();
}

void Links::Finish() {
  for (const auto* counts : {&first_from_, &first_into_}) {
    std::partial_sum(counts->data(), counts->data() + counts->size(), counts->data());
  }
  into_ = {budget_, count_};
  for (const Link& link : links_.span().first(count_)) into_[--first_into_[link.piece.row]] = &link;
}

}  // namespace pile::solve::dense
