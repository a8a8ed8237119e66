#include "runtime/solve/dense/sweep/shift_set.h"

#include <bit>

namespace pile::solve::dense {
namespace {

// The stretch whose sums stay in the first-level cache while the copies stream past.
constexpr int64_t kPartWords = 512;
// A push costs about as much as pulling this many cells.
constexpr double kCellsPerPush = 500;
// Up to this, a sieve is quicker than halving the tile.
constexpr double kMostPushesPerCell = 4;
// Each has a row of its own to write to.
constexpr int kMostPushers = 4;
// Less work than this, in moves times words, does not repay waking a thread.
constexpr int64_t kMinSharedWork = 1 << 20;

}  // namespace

ShiftSet::ShiftSet(const Problem& problem, const Blueprint& print, const Plane& plane,
                   int64_t tile_cells, std::vector<Piece>& pieces)
    : problem_(problem), row_(plane.stored), pulled_end_(row_.cells.end) {
  const Run open = plane.open;
  std::erase_if(pieces, [&](const Piece& piece) {
    const int64_t distance = -piece.offset;
    const bool unguarded = piece.is_shift() && print.moves[piece.move].guard.is_span() &&
                           distance > 0 && piece.IsUnguarded(open, open);
    if (unguarded) (distance >= tile_cells ? distances_ : near_distances_).push_back(distance);
    return unguarded && distance >= tile_cells;
  });
  if (near_distances_.size() < pieces.size()) near_distances_.clear();
  std::ranges::sort(near_distances_);
  std::ranges::sort(distances_);
  for (const int64_t distance : distances_) by_residue_[distance % 8].push_back(distance / 8);
}

void ShiftSet::Pull(uint64_t* best, Run tile) {
  int workers = problem_.context.threads();
  for (const auto& pushed : pushed_) loops_.cells.pull(best, tile, pushed.data(), 0, nullptr);
  const auto pull_parts = [&](int worker) {
    const int64_t length = kPartWords * kWord;
    for (int64_t begin = tile.begin + worker * length; begin < tile.end;
         begin += workers * length) {
      PullPart(best, tile.Meet({begin, begin + length}));
    }
  };
  const auto reaching = std::ranges::upper_bound(distances_, tile.end) -
                        std::ranges::lower_bound(distances_, tile.begin - pulled_end_);
  if (reaching * (tile.size() / kWord) < kMinSharedWork) workers = 1;
  problem_.context.InParallel(workers, pull_parts);
}

void ShiftSet::PullPart(uint64_t* best, Run part) const {
  // Whole bytes can be loaded from anywhere, so each residue of 8 bits is shifted only once.
  // The sum begins a word early, for the bits that the shift brings in.
  std::array<uint64_t, kPartWords + 16> sum{};
  const int64_t words = (part.size() / kWord + 1 + 7) & -8;
  const int64_t first_byte = part.begin / 8 - 8;
  for (int residue = 0; residue < 8; ++residue) {
    const std::vector<int64_t>& bytes = by_residue_[residue];
    const auto from = [&](int64_t least) { return std::ranges::lower_bound(bytes, least); };
    // Copies that lie wholly within the solved cells go the fast way.
    const Run solved{row_.cells.begin, std::min(pulled_end_, solved_end_)};
    const auto first = from(first_byte - pulled_end_ / 8);
    const auto last = from(part.end / 8 - row_.cells.begin / 8 + 1);
    const auto inside_end = std::max(first, from(first_byte - solved.begin / 8 + 1));
    const auto inside = std::min(inside_end, from(first_byte + words * 8 - solved.end / 8));
    if (inside < inside_end) {
      loops_.union_of_copies(sum.data(), words, row_.data + first_byte / 8, {inside, inside_end});
      loops_.cells.pull(best, part, sum.data() - first_byte / 8, -residue, nullptr);
    }
    for (const auto edge : {std::span(first, inside), std::span(inside_end, last)}) {
      for (const int64_t whole_bytes : edge) {
        const int64_t distance = whole_bytes * 8 + residue;
        const Run run = part.Meet(solved.Shifted(distance));
        if (!run.empty()) loops_.cells.pull(best, run, row_.data, -distance, nullptr);
      }
    }
  }
}

bool ShiftSet::TrySieve(const Group& group) {
  if (near_distances_.empty() || group.has_presets ||
      density_ * static_cast<double>(near_distances_.size()) > kMostPushesPerCell) {
    return false;
  }
  const Run tile = group.tile;
  uint64_t* const won = group.planes[0].best;
  const auto push = [&](int64_t lost) {
    for (auto next = std::ranges::lower_bound(near_distances_, tile.begin - lost);
         next != near_distances_.end() && lost + *next < tile.end; ++next) {
      SetBit(won, lost + *next);
    }
  };
  for (const int64_t lost : lost_) push(lost);
  for (int64_t word = tile.first_word(); word < tile.end_word(); ++word) {
    for (uint64_t lost = 0; (won[word] | lost) != ~uint64_t{0};) {
      const int place = std::countr_one(won[word] | lost);
      row_.data[word] = lost |= uint64_t{1} << place;
      push(word * kWord + place);
    }
  }
  return true;
}

void ShiftSet::Push(Run tile) {
  solved_end_ = tile.end;
  lost_.clear();
  for (int64_t word = tile.first_word(); word < tile.end_word(); ++word) {
    for (uint64_t rest = row_.data[word]; rest != 0; rest &= rest - 1) {
      lost_.push_back(word * kWord + std::countr_zero(rest));
    }
  }
  density_ = static_cast<double>(lost_.size()) / static_cast<double>(tile.size());
  exec::Context& context = problem_.context;
  if (pushed_.empty()) {
    if (density_ * kCellsPerPush > 1 || !problem_.tuning.Allows("pushing")) return;
    // With room for the pushes from one tile that land just past the end.
    const int64_t words = row_.cells.end_word() + tile.size() / kWord + 1;
    for (int i = 0; i < std::min(context.threads(), kMostPushers); ++i)
      pushed_.emplace_back(context.budget(), words);
    pulled_end_ = tile.begin;
  }
  const auto count =
      std::ranges::lower_bound(distances_, row_.cells.end - tile.begin) - distances_.begin();
  const int workers =
      count * std::ssize(lost_) < kMinSharedWork / 8 ? 1 : static_cast<int>(pushed_.size());
  context.InParallel(workers, [&](int worker) {
    uint64_t* const pushed = pushed_[worker].data();
    // One distance at a time, the targets lie within a tile, and so within the cache.
    for (int64_t i = count * worker / workers; i < count * (worker + 1) / workers; ++i) {
      const int64_t distance = distances_[i];
      for (const int64_t lost : lost_) SetBit(pushed, lost + distance);
    }
  });
}

}  // namespace pile::solve::dense
