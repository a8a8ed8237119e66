#include "runtime/solve/dense/cells/resampler.h"

#include <bit>
#include <cstring>
#include <numeric>

#include "compiler/ir/arithmetic.h"

namespace pile::solve::dense {

std::optional<Resampler> Resampler::Make(std::vector<int64_t> sources, int64_t rise) {
  const bool repeats_in_order = rise == 0 || sources.back() <= sources.front() + rise;
  if (!std::ranges::is_sorted(sources) || !repeats_in_order) return {};
  return Resampler(std::move(sources), rise);
}

int64_t Resampler::Source(int64_t cell) const {
  const int64_t period = std::ssize(sources_);
  if (rise_ == 0) return sources_[std::min(cell, period - 1)];
  if (period == 1) return sources_[0] + cell * rise_;
  return sources_[cell % period] + cell / period * rise_;
}

int64_t Resampler::FarthestAhead(Run cells) const {
  // From one period to the next the lead changes by a constant, so it is greatest at one end.
  const int64_t period = std::ssize(sources_);
  const Run end = cells.Meet(rise_ > period ? Run{cells.end - period, cells.end}
                                            : Run{cells.begin, cells.begin + period});
  int64_t farthest = INT64_MIN;
  for (int64_t cell = end.begin; cell < end.end; ++cell)
    farthest = std::max(farthest, Source(cell) - cell);
  return farthest;
}

int64_t Resampler::FirstReaching(int64_t source) const {
  const int64_t rounds = rise_ == 0 ? 0 : ir::CeilDiv(source - sources_.back(), rise_);
  const auto inside = std::ranges::lower_bound(sources_, source - rounds * rise_);
  return rounds * std::ssize(sources_) + (inside - sources_.begin());
}

Run Resampler::Preimage(Run sources) const {
  return {FirstReaching(sources.begin), FirstReaching(sources.end)};
}

void Resampler::Plan(int width) {
  const int64_t block_cells = width == 1 ? kWord : kShuffleBytes * 8 / width;
  const int64_t period = std::ssize(sources_);
  const int64_t round =
      rise_ == 0 ? Run{0, period}.WholeWords().end : std::lcm(period, block_cells);
  round_rise_ = round / period * rise_;
  blocks_.clear();
  fetches_.clear();
  for (int64_t cell = 0; cell < round; cell += block_cells) {
    Block block{.first_fetch = static_cast<uint32_t>(fetches_.size())};
    if (width == 1) {
      block.starts = PlanBits(cell);
    } else {
      PlanScores(cell, width / 8);
    }
    block.end_fetch = static_cast<uint32_t>(fetches_.size());
    blocks_.push_back(block);
  }
}

uint64_t Resampler::PlanBits(int64_t first_cell) {
  uint64_t starts = 0;
  for (int64_t i = 0; i < kWord; ++i) {
    const int64_t source = Source(first_cell + i);
    if (i > 0 && source == Source(first_cell + i - 1)) continue;
    if (i == 0 || source >= fetches_.back().source + kWord) {
      fetches_.push_back({{0, static_cast<uint64_t>(std::popcount(starts))}, source});
    }
    fetches_.back().lanes[0] |= uint64_t{1} << (source - fetches_.back().source);
    starts |= uint64_t{1} << i;
  }
  return starts;
}

void Resampler::PlanScores(int64_t first_cell, int cell_bytes) {
  constexpr uint64_t kNoBytes = 0x8080'8080'8080'8080;
  const int64_t block_cells = kShuffleBytes / cell_bytes;
  for (int64_t i = 0; i < block_cells; ++i) {
    const int64_t source = Source(first_cell + i);
    if (i == 0 || source >= fetches_.back().source + block_cells) {
      fetches_.push_back({{kNoBytes, kNoBytes}, source});
    }
    auto* shuffle = reinterpret_cast<uint8_t*>(fetches_.back().lanes.data()) + i * cell_bytes;
    std::iota(shuffle, shuffle + cell_bytes, (source - fetches_.back().source) * cell_bytes);
  }
}

}  // namespace pile::solve::dense
