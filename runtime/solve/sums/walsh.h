#pragma once

#include <cstddef>
#include <vector>

namespace pile::solve {

// The Walsh-Hadamard transform, in place: entry m becomes the sum of all entries, negated where the
// index has an odd number of the bits of m. Done twice it multiplies by the size, a power of two.
template <typename T>
void WalshTransform(std::vector<T>& entries) {
  for (size_t bit = 1; bit < entries.size(); bit *= 2) {
    for (size_t start = 0; start < entries.size(); start += 2 * bit) {
      for (size_t low = start; low < start + bit; ++low) {
        const T high = entries[low + bit];
        entries[low + bit] = entries[low] - high;
        entries[low] += high;
      }
    }
  }
}

}  // namespace pile::solve
