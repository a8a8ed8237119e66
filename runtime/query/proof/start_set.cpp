#include "runtime/query/proof/start_set.h"

#include <algorithm>
#include <set>

#include "runtime/query/proof/total.h"

namespace pile::query::proof {

bool StartSet::finite() const { return std::ranges::all_of(cells_, IsFinite); }

Wide StartSet::Sum(const Value& value) const {
  Total total;
  space_.Each(cells_, [&](const Starts& starts) { total.Add(space_.region(), value(starts)); });
  return total.value();
}

Wide StartSet::Count() const {
  return Sum([](const Starts&) { return Term(1); });
}

std::optional<std::vector<Number>> StartSet::LeastValues(const Value& value, int64_t most) const {
  if (most <= 0) return std::vector<Number>{};
  Region& region = space_.region();
  std::set<Number> least;
  bool bounded = true;
  const auto full = [&] { return std::ssize(least) == most; };
  space_.Each(cells_, [&](const Starts& starts) {
    const Term term = value(starts);
    // Each round takes the least value, and parts the starts that give it from the others.
    while (bounded && !(full() && region.LessEq(*least.rbegin(), term))) {
      const std::optional<Term> next = region.Least(term);
      bounded = next.has_value();
      if (!bounded) return;
      if (least.insert(next->constant()).second && std::ssize(least) > most) {
        least.erase(std::prev(least.end()));
      }
      if (region.LessEq(term, *next)) return;
    }
  });
  if (!bounded) return std::nullopt;
  return std::vector(least.begin(), least.end());
}

std::optional<OneStart> StartSet::First(const Condition& condition) const {
  std::optional<Point> first;
  std::vector<Term> params;
  int64_t which = 0;
  const auto begins_earlier = [&] { return !first || FirstPoint(space_.region().cell()) < first; };
  space_.Each(cells_, [&](const Starts& starts) {
    if (!begins_earlier() || !condition(starts) || !begins_earlier()) return;
    first = FirstPoint(space_.region().cell());
    params.assign(starts.params.begin(), starts.params.end());
    which = starts.which;
  });
  if (!first) return std::nullopt;
  return OneStart{ValuesAt(params, *first, {}), which};
}

void StartSet::InOrder(const std::function<Groups(const Starts&)>& show,
                       const std::function<void(const Groups&, const Point&)>& visit) const {
  std::vector<Cell> cells;
  std::vector<Groups> shown;
  space_.Each(cells_, [&](const Starts& starts) {
    shown.push_back(show(starts));
    space_.Keep(cells);
  });
  EachPoint(cells, [&](size_t cell, const Point& point) {
    space_.region().effort().Step();
    visit(shown[cell], point);
  });
}

}  // namespace pile::query::proof
