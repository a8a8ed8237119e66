#include "runtime/solve/dense/sweep/frontier.h"

#include <thread>

namespace pile::solve::dense {
namespace {

// The wait is usually a fraction of a microsecond, unless the other thread has lost its core.
constexpr int kSpinsBeforeYield = 2000;

}  // namespace

Frontier::Frontier(const Grid& grid, int workers)
    : planes_(grid.planes()),
      stride_(grid.inner().size() + kWord),
      slab_rows_(grid.outer_axes() == 0 ? grid.rows() : grid.rows() / grid.axes[0].size()),
      marks_(workers) {}

void Frontier::View::AwaitAllUpTo(int64_t row, int64_t end) {
  for (size_t owner = 0; owner < seen_.size(); ++owner) AwaitWorker(owner, row, end);
}

void Frontier::View::AwaitWorker(size_t owner, int64_t row, int64_t end) {
  const int64_t needed = frontier_.Place(row, std::max<int64_t>(end, 1));
  for (int spins = 0; owner != worker_ && seen_[owner] < needed; ++spins) {
    seen_[owner] = frontier_.marks_[owner].place.load(std::memory_order_acquire);
    if (spins < kSpinsBeforeYield) continue;
    if (frontier_.abandoned()) throw Abandoned();
    std::this_thread::yield();
  }
}

}  // namespace pile::solve::dense
