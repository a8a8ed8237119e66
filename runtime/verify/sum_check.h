#pragma once

#include <map>
#include <optional>

#include "runtime/verify/ledger.h"

namespace pile::verify {

// A bag of n stones leads to about e^(2.5 * sqrt(n)) others, far too many to visit. If its heaps
// are independent, its Grundy value is the xor of theirs, and those are worked out again here by
// playing the game from each single heap.
class SumCheck {
 public:
  SumCheck(ir::Module& module, const ir::Game& game, Ledger& ledger)
      : module_(module), game_(game), ledger_(ledger) {}

  // Nothing unless the position is a large bag of independent heaps that only get smaller.
  std::optional<int64_t> GrundyValue(exec::Batch positions, size_t row);

 private:
  struct Table {
    bool applies = false;
    std::vector<int64_t> values = {0};  // by heap
  };

  // `params` are the slots after the bag.
  Table& TableFor(const std::vector<int64_t>& params);
  void AddHeap(Table& table, const std::vector<int64_t>& params);

  ir::Module& module_;
  const ir::Game& game_;
  Ledger& ledger_;
  std::map<std::vector<int64_t>, Table> tables_;
};

}  // namespace pile::verify
