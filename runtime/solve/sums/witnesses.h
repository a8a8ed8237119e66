#pragma once

#include <span>
#include <vector>

#include "runtime/solve/sums/value_planes.h"

namespace pile::solve {

// A sample of splits that shows most rare values to be reached. To reach the value w it pairs parts
// worth w ^ v with heaps that are often worth v. Whatever it misses costs a search, and it spends
// more on the planes that have needed searches.
class Witnesses {
 public:
  // `frequency` says, for each plane, how many of the latest heaps lie in it.
  void Choose(std::span<const Part> parts, std::span<const uint32_t> frequency,
              const ValuePlanes& planes);
  // Adds to the rows of a block, and returns how many rows it read.
  size_t Mark(const uint8_t* planes, uint8_t* rows);
  // A value with this index was missed, and finding it took so many cycles.
  void Missed(uint32_t index, int64_t cycles) { targets_[index / 8].effort += cycles; }

 private:
  struct Target {
    std::vector<Gather> gathers;  // the best first
    int64_t effort;               // says how many of them to run
  };

  std::vector<uint32_t> offsets_;
  std::vector<Target> targets_;  // one for each plane
};

}  // namespace pile::solve
