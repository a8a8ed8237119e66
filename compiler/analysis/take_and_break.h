#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/analysis/independence.h"

namespace pile::analysis {

// The moves of every heap of `from` or more, if they take bounded or any amounts and leave at most
// two heaps. Subtraction games, Nim, octal games and Grundy's game are all of this form.
struct TakeAndBreak {
  // Leaves the heap less `amount` and, unless it is 0, a second heap of `beside`.
  struct Take {
    int64_t amount = 0;
    int64_t beside = 0;

    auto operator<=>(const Take&) const = default;
  };

  // The moves that may depend on the heap's remainder.
  struct Residue {
    std::vector<Take> takes;
    std::vector<int64_t> resets;  // leave a heap of this size, whatever it was

    bool operator==(const Residue&) const = default;
  };

  // Takes any amount in a long range.
  struct Run {
    int64_t least = 0;
    std::optional<int64_t> most;
    int64_t least_rest = 0;  // what must be left, if there is no `most`

    bool operator==(const Run&) const = default;
  };

  // Takes `amount` and cuts the rest in two, in every way within these bounds.
  struct Split {
    int64_t amount = 0;
    int64_t least_part = 1;
    int64_t least_gap = 0;  // between the parts: 1 for "unequal"

    // The smaller part is at most this.
    int64_t LastPart(int64_t heap) const { return (heap - amount - least_gap) >> 1; }
  };

  int64_t from = 0;
  std::vector<Residue> residues;  // by heap % residues.size()
  std::vector<Run> runs;
  std::vector<Split> splits;

  const Residue& At(int64_t heap) const {
    return residues[residues.size() == 1 ? 0 : heap % residues.size()];
  }
  bool takes_any_amount() const;
  // The largest of its bounded amounts, parts and gaps.
  int64_t Reach() const;
};

// `constants` are the values of the rule's slots after the heap. The form need not hold for heaps
// above `most`.
std::optional<TakeAndBreak> FindTakeAndBreak(const ir::Module& module, const HeapRule& rule,
                                             std::span<const int64_t> constants,
                                             int64_t most = INT64_MAX);

}  // namespace pile::analysis
