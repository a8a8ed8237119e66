#include "runtime/solve/dense/sweep/frontier.h"

#include <thread>

namespace pile::solve::dense {
namespace {

// Loads are of whole words and windows, which reach this far past the cell that they are for.
constexpr int64_t kOverreach = 2 * kWord;
// The wait is usually a fraction of a microsecond, unless the other thread has lost its core.
constexpr int kSpinsBeforeYield = 2000;

}  // namespace

Frontier::Frontier(const Grid& grid, int workers)
    : planes_(grid.planes()),
      stride_(grid.inner().size() + kWord + kOverreach),
      slab_rows_(grid.outer_axes() == 0 ? grid.rows() : grid.rows() / grid.axes[0].size()),
      marks_(workers) {}

void Frontier::View::AwaitAllUpTo(int64_t row, int64_t cell) {
  for (size_t owner = 0; owner < seen_.size(); ++owner) AwaitWorker(owner, row, cell);
}

void Frontier::View::AwaitWorker(size_t owner, int64_t row, int64_t cell) {
  const int64_t needed = frontier_.Place(row, std::max<int64_t>(cell, 0) + kOverreach);
  for (int spins = 0; owner != worker_ && seen_[owner] < needed; ++spins) {
    seen_[owner] = frontier_.marks_[owner].place.load(std::memory_order_acquire);
    if (spins < kSpinsBeforeYield) continue;
    if (frontier_.abandoned()) throw Abandoned();
    std::this_thread::yield();
  }
}

}  // namespace pile::solve::dense
