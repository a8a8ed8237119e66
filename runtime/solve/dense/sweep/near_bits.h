#pragma once

#include <span>
#include <vector>

#include "runtime/solve/dense/rows/piece.h"
#include "runtime/solve/dense/sweep/group.h"

namespace pile::solve::dense {

// Settles bits whose options lie a few cells back in the same group, a word at a time. What
// happens inside a word depends on little, and games repeat themselves, so results are remembered.
class NearBits {
 public:
  // The pieces, in the order of their planes, are shifts to earlier cells; all other options are
  // already in `best`.
  void Settle(Group& group, Run block, std::span<const Piece> pieces);

 private:
  // An option inside the word: the cells of `guard` in plane `to` read plane `from`.
  struct Link {
    int to;
    int from;
    int distance;

    bool operator==(const Link&) const = default;
  };
  struct PlainEntry {
    uint64_t distances = 0;
    uint64_t won = 0;
    uint64_t lost = 0;
  };

  template <bool kHasFar>
  void SettlePlain(const Plane& plane, Run block, uint64_t distances);
  void SettleAny(Group& group, Run block, std::span<const Piece> pieces);
  const uint64_t* Recall(size_t planes);
  void Iterate(size_t planes, uint64_t* lost);

  std::vector<int64_t> far_;  // distances of a word or more
  std::vector<PlainEntry> plain_memo_;

  std::vector<Link> links_;
  std::vector<Link> next_links_;
  // | which links_ | won, by plane | preset, by plane | guard, by link |
  std::vector<uint64_t> key_;
  uint64_t version_ = 0;
  std::vector<uint64_t> memo_;  // entries of a key and then the lost cells by plane
};

}  // namespace pile::solve::dense
