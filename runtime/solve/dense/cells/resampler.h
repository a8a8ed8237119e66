#pragma once

#include <array>
#include <optional>
#include <vector>

#include "runtime/solve/dense/cells/run.h"

namespace pile::solve::dense {

// A map from each cell of a row to a source cell that never goes back, such as x -> 2x, x // 3 or
// the rank of the doubled value, prepared so that a block of cells is fetched with a few shuffles.
class Resampler {
 public:
  // One load from `source` on. For bits, `lanes` holds the mask of the bits that are wanted and
  // the place of the first among those already taken; for scores, a byte shuffle.
  struct Fetch {
    std::array<uint64_t, 2> lanes;
    int64_t source;
  };
  struct Block {
    uint32_t first_fetch;
    uint32_t end_fetch;
    uint64_t starts;  // for bits: the cells whose source is not that of the cell before
  };

  // Cell x + sources.size() maps `rise` further than x; with no rise the row is no longer than
  // `sources`. Nothing if the map goes back somewhere.
  static std::optional<Resampler> Make(std::vector<int64_t> sources, int64_t rise);

  // Prepares the blocks for cells of that width.
  void Plan(int width);

  int64_t Source(int64_t cell) const;
  // The greatest Source(cell) - cell over a run that is not empty.
  int64_t FarthestAhead(Run cells) const;
  // The cells whose source is in `sources`.
  Run Preimage(Run sources) const;

  // The blocks repeat, each round `round_rise()` further on in the source.
  const std::vector<Block>& blocks() const { return blocks_; }
  const std::vector<Fetch>& fetches() const { return fetches_; }
  int64_t round_rise() const { return round_rise_; }

 private:
  Resampler(std::vector<int64_t> sources, int64_t rise)
      : sources_(std::move(sources)), rise_(rise) {}

  int64_t FirstReaching(int64_t source) const;
  uint64_t PlanBits(int64_t first_cell);
  void PlanScores(int64_t first_cell, int cell_bytes);

  std::vector<int64_t> sources_;
  int64_t rise_;
  std::vector<Block> blocks_;
  std::vector<Fetch> fetches_;
  int64_t round_rise_ = 0;
};

// A byte shuffle works within 16 bytes on every processor.
inline constexpr int kShuffleBytes = 16;

}  // namespace pile::solve::dense
