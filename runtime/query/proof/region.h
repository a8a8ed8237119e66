#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "runtime/query/proof/effort.h"
#include "runtime/query/proof/term.h"

namespace pile::query::proof {

// One division may part the starts into this many classes, which takes about a second.
inline constexpr int64_t kMaxResidues = 1 << 21;

// The values offset + step * t for t from `low` to `high`. The bounds read only outer axes, and
// one that is absent is infinite.
struct Axis {
  std::optional<Term> low;
  std::optional<Term> high;
  Number offset = 0;
  Number step = 1;
};

// A set of points, outermost axis first, like nested loops none of which is ever empty.
using Cell = std::vector<Axis>;

// Lets ordinary code run on a whole cell of points at once. A question whose answer differs
// within the present cell narrows the cell until it does not, and leaves the rest for later:
//
//   Explore(1..100, [] { if (LessEq(x, 40)) ... else ... })     runs for 1..40, then for 41..100
//
// So any call may narrow the cell. An answer stays true, but a visit should record something about
// the cell itself (its size, its first point) only after its last question.
class Region {
 public:
  // Names the cell as it was at some moment.
  struct Stamp {
    size_t walk = 0;
    size_t cuts = 0;
    uint64_t id = 0;
  };

  explicit Region(Effort& effort) : effort_(effort) {}

  // Adds `axes` inside the present ones, and visits cells that make up all their points, until
  // `visit` returns false; then it returns false too. The outer axes may get narrowed meanwhile.
  bool Explore(Cell axes, const std::function<bool()>& visit);

  const Cell& cell() const { return cell_; }
  int axis_count() const { return static_cast<int>(cell_.size()); }
  Effort& effort() const { return effort_; }

  bool LessEq(const Term& a, const Term& b);
  bool Equal(const Term& a, const Term& b) { return LessEq(a, b) && LessEq(b, a); }
  Term Add(const Term& a, const Term& b);
  Term Scale(const Term& term, Number factor);
  // The same value as an exact term.
  Term Exact(const Term& term);

  // The extremes over the axes from `first` inwards; nothing if there is no bound.
  std::optional<Term> Least(Term term, int first = 0);
  std::optional<Term> Greatest(const Term& term, int first = 0);
  // By how much at most `term` changes along the axes from `first` inwards.
  std::optional<Number> Spread(const Term& term, int first = 0);
  // Narrows the cell until `term` does not change along those axes, and gives its value. The
  // spread is finite, and bounds the number of cells that this makes.
  Term Pin(const Term& term, int first = 0);

  // A stamp for a fact about the axes up to `axis`.
  Stamp StampFor(int axis) const;
  // Whether those axes now lie within what they were then, so that the fact still holds.
  bool Within(Stamp stamp) const;

 private:
  // Part of a walk's axes, left for later.
  struct Pending {
    Cell axes;
    size_t cuts = 0;  // the length of the walk's history when it was left
    // If `next < end`: only the classes t % classes == next, ..., end - 1 of the axis `parted`.
    int parted = 0;
    Number classes, next, end;
  };

  // One call of Explore.
  struct Walk {
    int begin = 0;
    int end = 0;
    std::vector<Pending> pending;
    std::vector<uint64_t> history;  // names the present cell and each one that it was cut from
  };

  void Resume(Walk& walk);
  bool Inhabited(const Axis& axis);
  bool NotNegative(const Term& whole);
  bool AtLeast(int index, const Term& bound);
  std::optional<Term> IfExact(const Term& term) const;
  Number ClassesOf(const Term& term, int index) const;
  void PartByResidue(int index, Number classes);
  Pending& Postpone(int index);
  size_t WalkOf(int index) const;

  Effort& effort_;
  Cell cell_;
  std::vector<Walk> walks_;
  uint64_t last_id_ = 0;
};

}  // namespace pile::query::proof
