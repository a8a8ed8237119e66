#pragma once

#include <optional>

#include "runtime/solve/solution.h"
#include "runtime/verify/ledger.h"

namespace pile::verify {

// Throws a refutation unless the claim is right.
void CompareGrundyValues(const Ledger& ledger, size_t id, std::optional<int64_t> found,
                         int64_t claimed);

// Works out Grundy values again, from the finished positions backwards, and holds each against the
// solution's.
class GrundyCheck {
 public:
  GrundyCheck(Ledger& ledger, solve::Solution& solution) : ledger_(ledger), solution_(solution) {}

  // Checks these positions and all that can be reached from them.
  void Check(exec::Batch positions, const int64_t* values);

 private:
  struct Entry {
    bool listed = false;
    std::optional<int64_t> value;
    std::vector<size_t> options;
    std::vector<size_t> waiting_parents;
    size_t open_options = 0;
  };

  size_t List(exec::Batch positions, size_t row);
  void ListOptions(std::span<const size_t> ids);
  void WorkBackwards();
  void Compare(size_t id, int64_t claimed) const;

  Ledger& ledger_;
  solve::Solution& solution_;
  std::vector<Entry> entries_;
  std::vector<size_t> fresh_;  // listed in the present call
};

}  // namespace pile::verify
