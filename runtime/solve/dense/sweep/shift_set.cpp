#include "runtime/solve/dense/sweep/shift_set.h"

#include <bit>

namespace pile::solve::dense {
namespace {

// The stretch whose sums stay in the first-level cache while the copies stream past.
constexpr int64_t kPartWords = 512;
// A push costs about as much as pulling this many cells.
constexpr int64_t kCellsPerPush = 600;
// Less work than this, in moves times words, does not repay waking a thread.
constexpr int64_t kMinSharedWork = 1 << 20;

}  // namespace

ShiftSet::ShiftSet(const Problem& problem, const Blueprint& print, const Plane& plane, int64_t tile_cells,
                   std::vector<Piece>& pieces)
    : problem_(problem), row_(plane.stored), pulled_end_(row_.cells.end) {
  const Run open = plane.open;
  std::erase_if(pieces, [&](const Piece& piece) {
    const int64_t distance = -piece.offset;
    const bool taken = piece.is_shift() && print.moves[piece.move].guard.is_span() && distance >= tile_cells &&
                       piece.cells.begin <= open.begin + distance && piece.cells.end >= open.end;
    if (taken) distances_.push_back(distance);
    return taken;
  });
  std::ranges::sort(distances_);
  for (const int64_t distance : distances_) by_residue_[distance % 8].push_back(distance / 8);
}

void ShiftSet::Pull(uint64_t* best, Run tile) {
  int workers = problem_.context.threads();
  if (pushed_.size() > 0) loops_.cells.pull(best, tile, pushed_.data(), 0, nullptr);
  const auto pull_parts = [&](int worker) {
    const int64_t length = kPartWords * kWord;
    for (int64_t begin = tile.begin + worker * length; begin < tile.end; begin += workers * length) {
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

void ShiftSet::Push(Run tile) {
  solved_end_ = tile.end;
  if (pushed_.size() == 0) {
    const bool rare = loops_.count(row_.data, tile) * kCellsPerPush < tile.size();
    if (!rare || distances_.empty() || !problem_.tuning.Allows("pushing")) return;
    pushed_ = {problem_.context.budget(), static_cast<size_t>(row_.cells.end_word() + 1)};
    pulled_end_ = tile.begin;
  }
  uint64_t* const pushed = pushed_.data();
  for (int64_t word = tile.first_word(); word < tile.end_word(); ++word) {
    for (uint64_t rest = row_.data[word]; rest != 0; rest &= rest - 1) {
      const int64_t lost = word * kWord + std::countr_zero(rest);
      const auto end = std::ranges::lower_bound(distances_, row_.cells.end - lost);
      for (const int64_t distance : std::span(distances_.begin(), end)) {
        pushed[(lost + distance) >> 6] |= uint64_t{1} << ((lost + distance) & 63);
      }
    }
  }
}

}  // namespace pile::solve::dense
