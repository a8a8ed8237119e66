#pragma once

#include <optional>

#include "runtime/exec/buffer.h"
#include "runtime/solve/dense/census/numbering.h"
#include "runtime/solve/sums/heap_options.h"

namespace pile::solve::dense {

// The score of every number, by retrograde analysis over the moves turned round.
class Depths {
 public:
  // What finding them takes at its peak.
  static double Bytes(double cells, double moves) { return sizeof(uint32_t) * (3 * cells + moves); }

  // Nothing if there are too many moves to list. Throws a Fault of the rules.
  static std::optional<Depths> Find(const Problem& problem, const Numbering& numbering,
                                    HeapOptions& options);

  Score operator[](int64_t number) const {
    return states_[number] >= kDecided ? Score::AtDepth(states_[number] - kDecided) : Score();
  }

 private:
  class Finder;

  // A state is this plus the depth or, until then, how many moves are not yet known to lose.
  static constexpr uint32_t kDecided = uint32_t{1} << 31;

  explicit Depths(exec::Buffer<uint32_t> states) : states_(std::move(states)) {}

  exec::Buffer<uint32_t> states_;
};

}  // namespace pile::solve::dense
