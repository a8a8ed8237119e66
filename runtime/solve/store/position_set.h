#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/solve/columns.h"
#include "runtime/solve/store/growing.h"
#include "runtime/solve/store/key_layout.h"

namespace pile::solve {

// The number of a stored position: 0, 1, 2, ... in the order of first appearance.
using NodeId = uint32_t;

// Numbers positions. Their keys are packed, and packed again when a value outgrows its field. The
// index is open addressing over entries
//
//   | 32 bits of the hash | id + 1 |
//
// The hash is of the values, not of the key, so neither a new layout nor a larger index needs it
// worked out again, and a probe reads a key only when it has almost surely found the right one.
class PositionSet {
 public:
  PositionSet(size_t width, exec::Budget& budget);

  size_t size() const { return size_; }

  // Gives each row its id, adding the positions that are new.
  void Intern(exec::Batch positions, NodeId* ids);
  void Unpack(std::span<const NodeId> ids, Columns& positions) const;

 private:
  void FitLayout(exec::Batch positions);
  void FitIndex(size_t count);
  void Hash(exec::Batch positions);
  NodeId FindOrAdd(uint32_t hash, const uint64_t* key);
  size_t Home(uint32_t hash) const { return (uint64_t{hash} * index_.size()) >> 32; }

  exec::Budget& budget_;
  std::vector<int> needed_bits_;
  KeyLayout layout_;
  size_t size_ = 0;
  Growing<uint64_t> keys_;
  exec::Buffer<uint64_t> index_;
  Growing<uint64_t> batch_keys_;
  Growing<uint64_t> batch_hashes_;
};

}  // namespace pile::solve
