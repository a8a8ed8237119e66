#include "runtime/solve/dense/sweep/near_scores.h"

namespace pile::solve::dense {
namespace {

// Going cell by cell costs about as much as this many vector passes.
constexpr int64_t kPassesWorthTrying = 24;
// Each guess that fails doubles the number of blocks that go cell by cell before the next try.
constexpr int kMostBlocksToSkip = 64;

}  // namespace

void NearScores::CollectOptions(const Group& group, Run block, std::span<const Piece> pieces,
                                MaskPool& pool) {
  options_.resize(group.planes.size());
  for (auto& options : options_) options.clear();
  for (const Piece& piece : pieces) {
    const Plane& from = group.OfRow(piece.row);
    Mask mask = nullptr;
    if (!piece.IsUnguarded(block.Meet(group.planes[piece.plane].open), from.open)) {
      uint64_t* const bits = pool.Cleared(block);
      Cells::OfWidth(1).fill(bits, piece.cells.Meet(block), 1, piece.mask);
      mask = bits;
    }
    const auto* const bytes = reinterpret_cast<const char*>(from.stored.data);
    options_[piece.plane].push_back({bytes + piece.offset * (loops_.cells.width / 8), mask});
  }
}

Run NearScores::Refine(Group& group, Run block) {
  for (const Plane& plane : group.planes) {
    loops_.cells.finish(plane.stored.data, block, plane.best, plane.preset);
  }
  Run doubtful = block;
  for (int64_t effort = kPassesWorthTrying * block.size(); effort > 0 && !doubtful.empty();) {
    effort -= doubtful.size() + 2 * kWord;
    Run changed;
    for (size_t i = 0; i < group.planes.size(); ++i) {
      const Plane& plane = group.planes[i];
      changed = changed.Hull(
          loops_.refine(plane.stored.data, doubtful, plane.best, plane.preset, options_[i]));
    }
    doubtful = changed.empty() ? changed : block.Meet({changed.begin, changed.end + kWord});
  }
  return doubtful;
}

void NearScores::Settle(Group& group, Run block, std::span<const Piece> pieces, MaskPool& pool) {
  const size_t used = pool.used();
  CollectOptions(group, block, pieces, pool);
  Run rest = block;
  if (blocks_to_skip_ > 0) {
    --blocks_to_skip_;
  } else {
    const Run doubtful = Refine(group, block);
    rest.begin = doubtful.empty() ? block.end : doubtful.begin;
    if (block.size() > 4 * kWord) {
      blocks_to_skip_ = patience_ =
          rest.empty() ? 0 : std::min(2 * patience_ + 1, kMostBlocksToSkip);
    }
  }
  const int64_t stride = group.planes.size() == 1 ? rest.size() : 1;
  for (int64_t cell = rest.begin; cell < rest.end; cell += stride) {
    for (size_t i = 0; i < group.planes.size(); ++i) {
      const Plane& plane = group.planes[i];
      loops_.settle(plane.stored.data, {cell, cell + stride}, plane.best,
                    group.has_presets ? plane.preset : nullptr, options_[i]);
    }
  }
  pool.ReleaseTo(used);
}

}  // namespace pile::solve::dense
