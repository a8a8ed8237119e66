#include "runtime/solve/dense/sweep/frontier.h"

#include <thread>
#include <utility>

namespace pile::solve::dense {
namespace {

// The wait is usually a fraction of a microsecond, unless the other thread has lost its core.
constexpr int kSpinsBeforeYield = 2000;
// Another worker may pause this long to compile a kernel.
constexpr std::chrono::milliseconds kHarmlessWait{40};

}  // namespace

Frontier::Frontier(const Grid& grid, int workers, bool patience)
    : planes_(grid.planes()),
      stride_(grid.inner().size() + kWord),
      slab_rows_(grid.outer_axes() == 0 ? grid.rows() : grid.rows() / grid.axes[0].size()),
      patience_(patience),
      marks_(workers) {}

void Frontier::View::AwaitAllUpTo(int64_t row, int64_t end) {
  for (size_t owner = 0; owner < seen_.size(); ++owner) AwaitWorker(owner, row, end);
}

void Frontier::View::AwaitWorker(size_t owner, int64_t row, int64_t end) {
  const int64_t needed = frontier_.Place(row, std::max<int64_t>(end, 1));
  const auto ready = [&] {
    return (seen_[owner] = frontier_.marks_[owner].place.load(std::memory_order_acquire)) >= needed;
  };
  if (owner == worker_ || seen_[owner] >= needed) return;
  for (int spins = 0; spins < kSpinsBeforeYield; ++spins) {
    if (ready()) return;
  }
  for (auto before = std::chrono::steady_clock::now(); !ready();) {
    std::this_thread::yield();
    const auto now = std::chrono::steady_clock::now();
    waited_ += now - std::exchange(before, now);
    if (!frontier_.patience_ || 2 * waited_ > now - frontier_.start_ + kHarmlessWait)
      frontier_.Abandon();
    if (frontier_.abandoned()) throw Abandoned();
  }
}

int64_t Frontier::FirstUnsolvedSlab() const {
  int64_t place = INT64_MAX;
  for (const Mark& mark : marks_) place = std::min(place, mark.place.load());
  return place / stride_ * planes_ / slab_rows_;
}

}  // namespace pile::solve::dense
