#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "runtime/query/proof/effort.h"
#include "runtime/query/proof/grounds.h"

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
  explicit Region(Effort& effort) : effort_(effort) {}

  // Adds `axes` inside the present ones, and visits cells that make up all their points, until
  // `visit` returns false; then it returns false too. The outer axes may get narrowed meanwhile.
  bool Explore(Cell axes, const std::function<bool()>& visit);

  const Cell& cell() const { return cell_; }
  int axis_count() const { return static_cast<int>(cell_.size()); }
  Effort& effort() const { return effort_; }

  bool LessEq(const Term& a, const Term& b);
  bool NotNegative(Sum sum);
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

  // Runs `work`, and gives the grounds of all that it asked.
  Grounds GroundsOf(const std::function<void()>& work);
  // Whether the whole cell is seen to meet `grounds`. If so, they count as asked now.
  bool Meets(const Grounds& grounds);

 private:
  // Part of a walk's axes, left for later.
  struct Pending {
    Cell axes;
    // If `next < end`: only the classes t % classes == next, ..., end - 1 of the axis `parted`.
    int parted = 0;
    Number classes, next, end;
  };

  // One call of Explore.
  struct Walk {
    int begin = 0;
    int end = 0;
    std::vector<Pending> pending;
  };

  class AboutAxis;

  void Resume(Walk& walk);
  bool Inhabited(const Axis& axis);
  bool NotBelowZero(Term term);
  bool AtLeast(int index, const Term& bound);
  bool PlainlyNotNegative(Term term) const;
  std::optional<Term> IfExact(const Term& term);
  Number ClassesOf(const Term& term, int index) const;
  void PartByResidue(int index, Number classes);
  Pending& Postpone(int index);
  Walk& WalkOf(int index);
  Grounds* ListenerFor(int index) const;
  void PassOn(const Grounds& grounds);

  Effort& effort_;
  Cell cell_;
  std::vector<Walk> walks_;
  std::vector<Grounds*> listeners_;  // one for each call of GroundsOf
  // Cutting an axis asks about its bounds. That concerns only the work to which the axis belongs,
  // so only this many listeners hear it.
  size_t listening_ = 0;
};

}  // namespace pile::query::proof
