#pragma once

#include <memory>
#include <vector>

#include "runtime/solve/dense/cells/run.h"

namespace pile::solve::dense {

// Room for a stretch of a row, indexed like the row itself.
class Scratch {
 public:
  Scratch(int64_t cells, int width) : width_(width), words_(cells / kWord * width + 2 * kSlack) {}

  // Where cell 0 would be if the room began with the word of `first_cell`.
  uint64_t* From(int64_t first_cell) {
    const auto misalignment = reinterpret_cast<uintptr_t>(words_.data()) / 8 % kSlack;
    return words_.data() + (kSlack - misalignment) - (first_cell >> 6) * width_;
  }

  // The same, with the words of `run` cleared.
  uint64_t* Cleared(Run run) {
    uint64_t* const data = From(run.begin);
    std::fill(data + run.first_word() * width_, data + run.end_word() * width_, 0);
    return data;
  }

 private:
  static constexpr int64_t kSlack = 8;  // words in a cache line, to which the room is aligned

  int width_;
  std::vector<uint64_t> words_;
};

// Masks for one tile, handed out and taken back like a stack.
class MaskPool {
 public:
  explicit MaskPool(int64_t tile_cells) : tile_cells_(tile_cells) {}

  uint64_t* Cleared(Run run) {
    if (used_ == masks_.size()) masks_.emplace_back(tile_cells_, 1);
    return masks_[used_++].Cleared(run);
  }
  int64_t tile_cells() const { return tile_cells_; }
  size_t used() const { return used_; }
  void ReleaseTo(size_t used) { used_ = used; }

 private:
  int64_t tile_cells_;
  std::vector<Scratch> masks_;
  size_t used_ = 0;
};

}  // namespace pile::solve::dense
