#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <vector>

#include "runtime/solve/dense/layout/grid.h"

namespace pile::solve::dense {

// How far each worker has got. They take the slabs of the first axis in turn and each trails the
// one before by as little as its moves allow, so a cell's value never depends on their number.
class Frontier {
 public:
  // Thrown at every worker once one has failed, or has spent most of its time waiting. That
  // happens when other programs want the cores too, and then one worker alone is far quicker.
  struct Abandoned : std::exception {};

  // Without `patience` the first long wait is too long, which lets a test act a busy machine.
  Frontier(const Grid& grid, int workers, bool patience);

  // One worker's view of it.
  class View {
   public:
    View(Frontier& frontier, int worker) : frontier_(frontier), worker_(worker) {}

    // This worker's earlier groups are solved, and in this one the cells before `cell`.
    void Reach(int64_t row, int64_t cell) {
      if (frontier_.marks_.size() > 1) Publish(frontier_.Place(row, cell));
    }
    void Finish() { Publish(INT64_MAX); }

    // Returns once a row of an earlier group can be read before `end`, in whole words.
    void Await(int64_t row, int64_t end) {
      if (frontier_.marks_.size() > 1) AwaitWorker(frontier_.Owner(row), row, end);
    }
    // Likewise, and for every row before it.
    void AwaitAllUpTo(int64_t row, int64_t end);

   private:
    void Publish(int64_t place) {
      frontier_.marks_[worker_].place.store(place, std::memory_order_release);
    }
    void AwaitWorker(size_t owner, int64_t row, int64_t end);

    Frontier& frontier_;
    size_t worker_;
    std::chrono::steady_clock::duration waited_{};
    std::vector<int64_t> seen_ = std::vector<int64_t>(frontier_.marks_.size());
  };

  void Abandon() { abandoned_ = true; }
  bool abandoned() const { return abandoned_; }
  // After the workers have stopped: the first slab that may not be solved.
  int64_t FirstUnsolvedSlab() const;

 private:
  struct alignas(128) Mark {
    std::atomic<int64_t> place = 0;
  };

  int64_t Place(int64_t row, int64_t cell) const {
    return (planes_ == 1 ? row : row / planes_) * stride_ + std::min(cell, stride_);
  }
  size_t Owner(int64_t row) const { return row / slab_rows_ % marks_.size(); }

  int64_t planes_;
  int64_t stride_;
  int64_t slab_rows_;
  bool patience_;
  std::vector<Mark> marks_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<bool> abandoned_ = false;
};

}  // namespace pile::solve::dense
