#include "runtime/verify/grundy_check.h"

#include <algorithm>
#include <set>
#include <utility>

namespace pile::verify {

void CompareGrundyValues(const Ledger& ledger, size_t id, std::optional<int64_t> found,
                         int64_t claimed) {
  if (found != claimed) throw ledger.Refutation(id, "grundy == " + std::to_string(claimed));
}

void GrundyCheck::Check(exec::Batch positions, const int64_t* values) {
  fresh_.clear();
  std::vector<size_t> asked;
  for (size_t row = 0; row < positions.count; ++row) asked.push_back(List(positions, row));
  std::vector<int64_t> claimed;
  while (claimed.size() < fresh_.size()) {
    const size_t first = claimed.size();
    claimed.resize(std::min(fresh_.size(), first + exec::kBatch));
    const std::vector<size_t> ids(&fresh_[first], fresh_.data() + claimed.size());
    solution_.GrundyValues(ledger_.PositionsOf(ids).batch(), &claimed[first]);
    ListOptions(ids);
  }
  WorkBackwards();
  for (size_t i = fresh_.size(); i-- > 0;) Compare(fresh_[i], claimed[i]);
  for (size_t row = 0; row < positions.count; ++row) Compare(asked[row], values[row]);
}

size_t GrundyCheck::List(exec::Batch positions, size_t row) {
  const size_t id = ledger_.IdOf(positions, row);
  entries_.resize(ledger_.size());
  if (!std::exchange(entries_[id].listed, true)) fresh_.push_back(id);
  return id;
}

void GrundyCheck::ListOptions(std::span<const size_t> ids) {
  ledger_.moves().Each(ledger_.PositionsOf(ids).batch(), [&](const exec::Rows& options) {
    ledger_.budget().Tick();
    ledger_.Charge(2 * sizeof(size_t) * options.values.count);
    for (size_t row = 0; row < options.values.count; ++row) {
      const size_t option = List(options.values, row);
      const size_t parent = ids[options.sources[row]];
      entries_[parent].options.push_back(option);
      if (entries_[option].value) continue;
      entries_[option].waiting_parents.push_back(parent);
      ++entries_[parent].open_options;
    }
    return true;
  });
}

// A position from which a cycle can be reached is left without a value.
void GrundyCheck::WorkBackwards() {
  std::vector<size_t> ready;
  std::ranges::copy_if(fresh_, std::back_inserter(ready),
                       [&](size_t id) { return entries_[id].open_options == 0; });
  while (!ready.empty()) {
    ledger_.budget().Tick();
    Entry& entry = entries_[ready.back()];
    ready.pop_back();
    std::set<int64_t> taken;
    for (const size_t option : entry.options) taken.insert(*entries_[option].value);
    entry.value = 0;
    while (taken.contains(*entry.value)) ++*entry.value;
    for (const size_t parent : entry.waiting_parents) {
      if (--entries_[parent].open_options == 0) ready.push_back(parent);
    }
  }
}

void GrundyCheck::Compare(size_t id, int64_t claimed) const {
  CompareGrundyValues(ledger_, id, entries_[id].value, claimed);
}

}  // namespace pile::verify
