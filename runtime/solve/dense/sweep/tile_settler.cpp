#include "runtime/solve/dense/sweep/tile_settler.h"

namespace pile::solve::dense {
namespace {

// With more shifts than this, halving the block and pulling half of them is quicker.
constexpr size_t kMaxNearShifts = 24;

}  // namespace

TileSettler::TileSettler(const Cells& cells, int64_t tile_cells, MaskPool& pool)
    : cells_(cells), pool_(pool), spare_(tile_cells, cells.width) {
  if (!cells.are_bits()) near_scores_.emplace(cells.width);
}

void TileSettler::Settle(Group& group, std::vector<Piece>& pieces, const OpaqueMoves* opaque,
                         std::span<RayInRow> rays) {
  opaque_ = opaque != nullptr && opaque->any_near() ? opaque : nullptr;
  rays_ = rays;
  SettleBlock(group, group.tile, pieces, 0, pieces.size());
}

bool TileSettler::PullIfFar(Group& group, Run block, const Piece& piece) {
  const Run run = piece.cells.Meet(block);
  if (run.empty()) return true;
  if (piece.Source(run.end - 1) >= block.begin) return false;
  Pull(group, run, piece);
  return true;
}

void TileSettler::Pull(Group& group, Run run, const Piece& piece) {
  piece.Pull(cells_, group.planes[piece.plane].best, run, group.OfRow(piece.row).stored, piece.mask,
             spare_);
}

void TileSettler::SettleBlock(Group& group, Run block, std::vector<Piece>& stack, size_t begin,
                              size_t end) {
  bool all_shifts = true;
  int64_t farthest = 0;
  for (size_t i = begin; i < end; ++i) {
    const Piece piece = stack[i];
    if (PullIfFar(group, block, piece)) continue;
    all_shifts = all_shifts && piece.is_shift();
    farthest = std::max(farthest, -piece.offset);
    stack.push_back(piece);
  }
  const std::span<const Piece> near = std::span(stack).subspan(end);
  const bool one_word = block.size() == kWord;
  const bool by_cell = opaque_ != nullptr || !rays_.empty();
  const bool suits_near_loop =
      all_shifts && (cells_.are_bits() ? near.size() <= kMaxNearShifts : farthest < kWord);
  if (!one_word && !suits_near_loop) {
    const int64_t middle = block.begin + block.size() / (2 * kWord) * kWord;
    const size_t near_end = stack.size();
    SettleBlock(group, {block.begin, middle}, stack, end, near_end);
    SettleBlock(group, {middle, block.end}, stack, end, near_end);
  } else if (all_shifts && !by_cell) {
    SettleShifts(group, block, near);
  } else if (near.empty() && opaque_ == nullptr && IsWholeRay(group, block)) {
    SettleUnderRay(group, block);
  } else if (by_cell || !SettleByRounds(group, block, near)) {
    CellByCell(group, block, near);
  }
  stack.resize(end);
}

void TileSettler::SettleShifts(Group& group, Run block, std::span<const Piece> shifts) {
  settled_near_ |= !shifts.empty();
  if (shifts.empty()) {
    for (const Plane& plane : group.planes) {
      cells_.finish(plane.stored.data, block, plane.best, plane.preset);
    }
  } else if (near_scores_) {
    near_scores_->Settle(group, block, shifts, pool_);
  } else {
    near_bits_.Settle(group, block, shifts);
  }
}

// Around the cell that a lookup maps to itself no block is small enough to pull for. There the
// word is solved from a guess at its own cells, over and over until the guess comes back.
bool TileSettler::SettleByRounds(Group& group, Run word, std::span<const Piece> pieces) {
  shifts_.clear();
  for (const Piece& piece : pieces) {
    const Run run = piece.cells.Meet(word);
    if (piece.is_shift()) {
      shifts_.push_back(piece);
    } else if (piece.is_point || piece.lookup->FarthestAhead(run) + piece.offset >= 0) {
      return false;
    }
  }
  const int width = cells_.width;
  const int64_t first = cells_.Words(word.begin);
  saved_.resize(2 * group.planes.size() * width);
  for (bool changed = true, is_first = true; changed; is_first = false) {
    uint64_t* saved = saved_.data();
    for (const Plane& plane : group.planes) {
      for (int i = 0; i < width; ++i, saved += 2) {
        (is_first ? saved[0] : plane.best[first + i]) = is_first ? plane.best[first + i] : saved[0];
        saved[1] = plane.stored.data[first + i];
      }
    }
    for (const Piece& piece : pieces) {
      if (!piece.is_shift()) Pull(group, piece.cells.Meet(word), piece);
    }
    SettleShifts(group, word, shifts_);
    changed = false;
    saved = saved_.data();
    for (const Plane& plane : group.planes) {
      for (int i = 0; i < width; ++i, saved += 2)
        changed |= saved[1] != plane.stored.data[first + i];
    }
  }
  return true;
}

bool TileSettler::IsWholeRay(const Group& group, Run block) const {
  if (rays_.size() != 1 || cells_.are_bits()) return false;
  const Run open = group.planes[0].open;
  const Run wanted = block.Meet({open.begin + 1, open.end});
  const RayInRow& ray = rays_[0];
  return ray.distance == 1 && ray.mask == nullptr && ray.cells.Covers(wanted);
}

// The best option along the ray seldom changes, and until it does it is a floor for every cell.
void TileSettler::SettleUnderRay(Group& group, Run block) {
  const Plane& plane = group.planes[0];
  for (int64_t begin = block.begin; begin < block.end; begin += kWord) {
    const Run word{begin, begin + kWord};
    const uint32_t floor = rays_[0].best[0];
    cells_.fill(plane.best, word, floor, nullptr);
    cells_.finish(plane.stored.data, word, plane.best, plane.preset);
    uint64_t above = 0;
    if (floor < cells_.top()) {
      scores_.select(&above, {0, kWord}, plane.stored.data + cells_.Words(begin),
                     {floor + 1, cells_.top()});
    }
    if (above != 0) CellByCell(group, word, {});
  }
}

void TileSettler::CellByCell(Group& group, Run block, std::span<const Piece> pieces) {
  const Cells cells = cells_;
  const auto applies = [](const auto& move, int plane, int64_t cell) {
    return move.plane == plane && move.cells.Holds(cell) &&
           (move.mask == nullptr || BitAt(move.mask, cell));
  };
  for (int64_t cell = block.begin; cell < block.end; ++cell) {
    for (int index = 0; index < std::ssize(group.planes); ++index) {
      const Plane& plane = group.planes[index];
      uint32_t score = cells.Get(plane.best, cell);
      if (score != cells.top()) {
        for (const Piece& piece : pieces) {
          if (!applies(piece, index, cell)) continue;
          const int64_t source = piece.Source(cell);
          if (std::pair(source, piece.row) >= std::pair(cell, group.first_row + index)) {
            throw OutOfOrder();
          }
          score = std::max(score, cells.Get(group.OfRow(piece.row).stored.data, source));
        }
        if (opaque_ != nullptr) score = std::max(score, opaque_->NearBest(group, index, cell));
        for (const RayInRow& ray : rays_) {
          if (applies(ray, index, cell)) score = std::max(score, ray.best[cell % ray.distance]);
        }
      }
      const uint32_t worth = std::max(cells.Get(plane.preset, cell), cells.Step(score));
      cells.Set(plane.stored.data, cell, worth);
      for (RayInRow& ray : rays_) {
        uint32_t& best = ray.best[cell % ray.distance];
        if (ray.plane == index) best = std::max(best, worth);
      }
    }
  }
}

}  // namespace pile::solve::dense
