#include "runtime/verify/sum_check.h"

#include <numeric>
#include <set>

#include "compiler/analysis/independence.h"
#include "runtime/solve/forecast.h"

namespace pile::verify {
namespace {

// Smaller bags are checked move by move, which does not take their independence on trust.
constexpr int64_t kFewestStones = 21;

}  // namespace

std::optional<int64_t> SumCheck::GrundyValue(exec::Batch positions, size_t row) {
  if (!game_.is_bag()) return {};
  const std::vector<int64_t> position = solve::RowAt(positions, row);
  const std::span<const int64_t> bag = ledger_.bags()[position[0]];
  const std::vector<int64_t> heaps(bag.begin(), bag.end());
  if (std::accumulate(heaps.begin(), heaps.end(), __int128_t{0}) < kFewestStones) return {};

  const std::vector<int64_t> params(position.begin() + 1, position.end());
  Table& table = TableFor(params);
  const auto missing = static_cast<double>(heaps.back() - std::ssize(table.values));
  if (table.applies && missing > 0) {
    solve::RequireMemory(ledger_.budget(), missing * Ledger::kBytesPerPosition);
  }
  while (table.applies && std::ssize(table.values) <= heaps.back()) AddHeap(table, params);
  if (!table.applies) return {};
  int64_t value = 0;
  for (const int64_t heap : heaps) value ^= table.values[heap];
  return value;
}

SumCheck::Table& SumCheck::TableFor(const std::vector<int64_t>& params) {
  const auto [entry, is_new] = tables_.try_emplace(params);
  if (is_new) {
    analysis::Box box(1);
    for (const int64_t param : params) box.push_back(analysis::Interval::Of(param));
    entry->second.applies = analysis::FindIndependence(module_, game_, box).sum.has_value();
  }
  return entry->second;
}

void SumCheck::AddHeap(Table& table, const std::vector<int64_t>& params) {
  ir::BagPool& bags = ledger_.bags();
  const int64_t heap = std::ssize(table.values);
  std::vector<int64_t> position = params;
  position.insert(position.begin(), bags.Intern({&heap, 1}));
  solve::Columns alone(position.size());
  alone.Append(position);
  ledger_.IdOf(alone.batch(), 0);

  std::set<int64_t> taken;
  ledger_.moves().Each(alone.batch(), [&](const exec::Rows& options) {
    ledger_.budget().Tick();
    for (size_t row = 0; row < options.values.count; ++row) {
      int64_t value = 0;
      for (const int64_t part : bags[options.values.columns[0][row]]) {
        if (part >= heap) return table.applies = false;
        value ^= table.values[part];
      }
      taken.insert(value);
    }
    return true;
  });
  int64_t value = 0;
  while (taken.contains(value)) ++value;
  table.values.push_back(value);
}

}  // namespace pile::verify
