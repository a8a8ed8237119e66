#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "runtime/query/proof/start_space.h"

namespace pile::query::proof {

struct OneStart {
  std::vector<int64_t> params;
  int64_t which = 0;  // of the task's starts
};

// Some of a task's starts, and what can be found out about them without listing them.
class StartSet {
 public:
  using Value = std::function<Term(const Starts&)>;
  using Condition = std::function<bool(const Starts&)>;
  using Groups = std::vector<std::vector<Term>>;

  // The cells do not overlap.
  StartSet(StartSpace& space, std::span<const Cell> cells) : space_(space), cells_(cells) {}

  StartSpace& space() const { return space_; }
  std::span<const Cell> cells() const { return cells_; }
  bool finite() const;

  // These two are for a finite set. See Total::value for very large results.
  Wide Sum(const Value& value) const;
  Wide Count() const;

  // The `most` least different values, ascending; nothing if they have no lower bound.
  std::optional<std::vector<Number>> LeastValues(const Value& value, int64_t most) const;

  // The first start that satisfies `condition`.
  std::optional<OneStart> First(const Condition& condition) const;

  // Visits each start of a finite set in order, with the terms that `show` gave for its cell.
  void InOrder(const std::function<Groups(const Starts&)>& show,
               const std::function<void(const Groups&, const Point&)>& visit) const;

 private:
  StartSpace& space_;
  std::span<const Cell> cells_;
};

}  // namespace pile::query::proof
