#include "tests/random/row.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "tests/random/judge.h"

namespace pile::random {
namespace {

using Kind = Item::Kind;

Numbers Different(const Numbers& values) {
  const std::set<int64_t> different(values.begin(), values.end());
  return {different.begin(), different.end()};
}

Numbers Aggregate(const Item& item, const std::vector<Scene>& starts) {
  if (item.kind == Kind::kCount) return {std::ssize(starts)};
  Numbers values;
  for (const Scene& start : starts) values.push_back(item.arguments[0](start));
  if (item.kind == Kind::kSum) return {std::accumulate(values.begin(), values.end(), int64_t{0})};
  if (item.kind == Kind::kProduct) {
    return {std::accumulate(values.begin(), values.end(), int64_t{1}, std::multiplies())};
  }
  if (item.kind == Kind::kAll) return {std::ranges::count(values, 0) == 0};
  if (values.empty()) return {};
  if (item.kind == Kind::kArgmin || item.kind == Kind::kArgmax) {
    const auto best = item.kind == Kind::kArgmin ? std::ranges::min_element(values)
                                                 : std::ranges::max_element(values);
    return {item.arguments[1](starts[best - values.begin()])};
  }
  values = Different(values);
  if (item.kind == Kind::kExactly) return values;
  const bool just_one = item.kind == Kind::kMin || item.kind == Kind::kMax;
  const int64_t count = std::min<int64_t>(std::ssize(values), just_one ? 1 : 2);
  if (item.kind == Kind::kMin || item.kind == Kind::kSmallest) {
    return {values.begin(), values.begin() + count};
  }
  return {values.end() - count, values.end()};
}

Numbers ValuesAfter(const Scene& scene, const Term& condition, const Term& value) {
  Numbers values;
  for (const Scene& after : scene.judge->After(scene, condition)) values.push_back(value(after));
  return Different(values);
}

void Add(Row& row, const std::string& word) { row.text += (row.text.empty() ? "" : " ") + word; }

void Add(Row& row, const Numbers& values) {
  for (const int64_t value : values) Add(row, std::to_string(value));
}

void AddPlain(Row& row, const Item& item, const Scene& start) {
  if (item.kind == Kind::kPlain) return Add(row, Numbers{item.arguments[0](start)});
  if (item.kind == Kind::kValuesAfter)
    return Add(row, ValuesAfter(start, item.arguments[0], item.arguments[1]));
  const std::optional<int64_t> rank = (*start.judge)[*start.position].rank;
  Add(row, !rank ? "draw" : *rank % 2 == 0 ? "first" : "second");
}

void AddAggregate(Row& row, const Item& item, const std::vector<Scene>& starts) {
  const Numbers values = Aggregate(item, starts);
  Add(row, values);
  if (item.kind == Kind::kExactly && values.size() != 2) row.status = 1;
  const bool is_list =
      item.kind == Kind::kSmallest || item.kind == Kind::kLargest || item.kind == Kind::kExactly;
  if (values.empty() && !is_list) Add(row, "none");
}

}  // namespace

Row RowOf(const std::vector<Item>& items, const std::vector<Scene>& starts) {
  Row row;
  if (items[0].kind <= Kind::kWinner) {
    for (const Scene& start : starts) {
      for (const Item& item : items) AddPlain(row, item, start);
    }
  } else {
    for (const Item& item : items) AddAggregate(row, item, starts);
  }
  if (row.text.empty()) row.text = "none";
  return row;
}

}  // namespace pile::random
