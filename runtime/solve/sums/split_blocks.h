#pragma once

#include <array>
#include <optional>
#include <vector>

#include "compiler/analysis/take_and_break.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/sums/colouring.h"
#include "runtime/solve/sums/grundy_table.h"
#include "runtime/solve/sums/witnesses.h"

namespace pile::solve {

// Finds the least value that no split of a heap reaches, without trying every split.
//
// For a block of heaps at once, vectors mark what is reached by the splits with a rare part, which
// is every common value that can be reached, and by some witnesses, which is nearly every rare one.
// A rare value that is still unmarked is searched for among all splits. So the colouring and the
// witnesses are guesses that affect the time alone.
class SplitBlocks {
 public:
  // The planes take 2 KB for each value below this.
  static constexpr uint32_t kMaxLimit = 1U << 13;

  // The first heap that it can take: far larger than a block and than anything in the rules.
  static int64_t FirstHeap(const analysis::TakeAndBreak& form);

  SplitBlocks(const analysis::TakeAndBreak& form, const GrundyTable& table, exec::Budget& budget,
              const Tuning& tuning);

  // The value of the next heap, given what its other moves reach. Nothing for the odd heap at which
  // a forbidden pair of parts would be marked.
  std::optional<uint32_t> Next(Reached& reached);
  void Append(uint32_t value);
  // Roughly, the processor cycles spent so far.
  double work() const { return static_cast<double>(work_); }

 private:
  using Split = analysis::TakeAndBreak::Split;
  enum Colour { kRare, kCommon };

  // One kind of split, with one part fixed.
  struct Probe {
    uint32_t value;
    uint32_t distance;  // from the heap to the other part
  };

  // One that some heaps may not play, since the other part would be too small or too like this one.
  struct GuardedProbe : Probe {
    int64_t part;
    const Split* split;
  };

  // The values of one colour, by index, for the even or the odd heaps.
  struct Palette {
    std::vector<uint16_t> values;
    std::vector<uint64_t> indexes;  // the set of those that stand for a value
  };

  bool IsProbed(int64_t heap) const {
    return heap < least_part_ ||
           (colouring_.divides() && !colouring_.IsCommon(values_[heap], heap));
  }
  void Plan();
  void ChooseColouring();
  void FillPalettes();
  void FillPlanes();
  void ChooseWitnesses();
  void AddProbes(int64_t part, std::vector<Part>* gathered);
  void StartBlock();
  bool MarksForbiddenPair() const;
  size_t CountProbes() const { return plain_probes_.size() + guarded_probes_.size(); }
  void MarkProbes(Reached& reached) const;
  int64_t LastUntried(const Split& split) const;
  void MarkTriedSplits(Reached& reached);
  template <typename IsFree>
  uint32_t FirstFree(Colour colour, uint32_t bound, IsFree is_free) const;
  bool Search(uint32_t value);

  std::span<const Split> splits_;
  exec::Budget& budget_;
  const Tuning& tuning_;
  size_t expected_;
  int64_t least_part_ = 1;  // that every kind of split allows
  int64_t widest_gap_ = 0;
  exec::Buffer<uint16_t> values_;  // narrow, for searching
  int64_t heap_;                   // the next one
  uint32_t limit_;

  Colouring colouring_;
  std::array<std::array<Palette, 2>, 2> palettes_;  // by colour, then by the heap's parity
  std::vector<int64_t> probed_;                     // the rare heaps, and those that are too small
  ValuePlanes planes_;                              // every other heap
  GatherList gathered_probes_;
  // Probes whose other part lies inside the block or beyond the planes are made heap by heap.
  std::vector<Probe> plain_probes_;
  std::vector<GuardedProbe> guarded_probes_;
  Witnesses witnesses_;

  int64_t block_ = 0;
  int64_t block_end_ = 0;
  std::vector<uint8_t> rows_;
  std::array<std::vector<uint64_t>, 2> marked_;  // by colour; see RowsToSets

  // Where witnesses miss many values, this many of the most even splits are simply tried.
  int64_t tried_splits_ = 0;
  int64_t search_work_ = 0;  // of this block's searches that succeeded

  int64_t next_plan_ = 0;
  size_t planned_probes_ = 0;
  int64_t avoidable_work_ = 0;  // since the last plan, and which a new one might save
  int64_t work_ = 0;
};

}  // namespace pile::solve
