#include "runtime/query/proof/region.h"

#include <algorithm>
#include <memory>

#include "compiler/messages/proof.h"

namespace pile::query::proof {
namespace {

// Up to this many classes it is not worth looking whether a quotient has fewer values.
constexpr int kFewClasses = 8;

// The least integer that is not below `term / divisor`.
Term CeilOver(const Term& term, Number divisor) { return term.Plus(divisor - 1).Over(divisor); }

// The values of `axis` whose t leaves the same remainder as `member`.
Axis ClassOf(const Axis& axis, Number classes, Number member) {
  const Number residue = member % classes;
  Axis part{.offset = axis.offset + axis.step * residue, .step = axis.step * classes};
  if (axis.low) part.low = CeilOver(axis.low->Plus(-residue), classes);
  if (axis.high) part.high = axis.high->Plus(-residue).Over(classes);
  return part;
}

}  // namespace

bool Region::Explore(Cell axes, const std::function<bool()>& visit) {
  const int begin = axis_count();
  cell_.resize(begin + axes.size());
  walks_.push_back({begin, axis_count()});
  const auto leave = [begin](Region* region) {
    region->walks_.pop_back();
    region->cell_.resize(begin);
  };
  const std::unique_ptr<Region, decltype(leave)> leave_on_exit(this, leave);

  walks_.back().pending.push_back({std::move(axes)});
  while (!walks_.back().pending.empty()) {
    effort_.Step();
    Resume(walks_.back());
    const auto inhabited = [&](const Axis& axis) { return Inhabited(axis); };
    if (std::all_of(cell_.begin() + begin, cell_.end(), inhabited) && !visit()) return false;
  }
  return true;
}

void Region::Resume(Walk& walk) {
  Pending& part = walk.pending.back();
  std::ranges::copy(part.axes, cell_.begin() + walk.begin);
  walk.history.resize(part.cuts);
  walk.history.push_back(++last_id_);
  if (part.next < part.end) {
    cell_[part.parted] = ClassOf(cell_[part.parted], part.classes, part.next);
    part.next = part.next + 1;
  }
  if (part.next == part.end) walk.pending.pop_back();
}

bool Region::Inhabited(const Axis& axis) {
  return !axis.low || !axis.high || LessEq(*axis.low, *axis.high);
}

// Remainders matter only in the strip where the two differ by less than one before rounding.
bool Region::LessEq(const Term& a, const Term& b) {
  if (a.is_constant() && b.is_constant()) return a.constant() <= b.constant();
  if (a.divisor() == 1) return NotNegative(Gap(b, a));
  if (b.divisor() == 1) return !NotNegative(Gap(a, b.Plus(Number(1))));
  if (const auto exact = IfExact(a)) return NotNegative(Gap(b, *exact));
  if (const auto exact = IfExact(b)) return !NotNegative(Gap(a, exact->Plus(Number(1))));
  if (NotNegative(Gap(b, a))) return true;
  if (NotNegative(Gap(a, b.Plus(Number(1))))) return false;
  return a.divisor() < b.divisor() ? LessEq(Exact(a), b) : LessEq(a, Exact(b));
}

// `whole` has no divisor.
bool Region::NotNegative(const Term& whole) {
  effort_.Step();
  if (whole.is_constant()) return whole.constant() >= 0;
  const Axis& axis = cell_[whole.axis()];
  const Term at_zero = whole.With(axis.offset);
  const Number slope = whole.factor(whole.axis()) * axis.step;
  if (slope > 0) return AtLeast(whole.axis(), CeilOver(-at_zero, slope));
  return !AtLeast(whole.axis(), at_zero.Over(-slope).Plus(Number(1)));
}

// Whether the axis's t is `bound` or more.
bool Region::AtLeast(int index, const Term& bound) {
  Axis& axis = cell_[index];
  if (axis.low && LessEq(bound, *axis.low)) return true;
  if (axis.high && !LessEq(bound, *axis.high)) return false;
  Postpone(index).axes[index - walks_[WalkOf(index)].begin].low = bound;
  axis.high = bound.Plus(Number(-1));
  return false;
}

Term Region::Add(const Term& a, const Term& b) {
  if (b.is_constant()) return a.Plus(b.constant());
  if (a.is_constant()) return b.Plus(a.constant());
  if (a.divisor() > b.divisor()) return Add(b, a);
  if (const auto exact = IfExact(b)) return exact->Plus(a);
  return Exact(a).Plus(b);
}

Term Region::Scale(const Term& term, Number factor) {
  if (factor == 0) return {};
  if (factor == 1) return term;
  return factor == -1 ? -term : Exact(term).Times(factor);
}

Term Region::Exact(const Term& term) {
  if (auto exact = IfExact(term)) return *std::move(exact);
  Number classes = 1;
  for (int i = 0; i <= term.axis() && classes <= kMaxResidues; ++i) {
    classes = classes * ClassesOf(term, i);
  }
  if (classes > kFewClasses) {
    const std::optional<Number> spread = Spread(term);
    if (spread && *spread < std::min<Number>(classes, kMaxResidues)) return Pin(term);
  }
  if (classes > kMaxResidues) throw Obstacle{{msg::kProofManyResidues, kMaxResidues}};
  for (int i = 0; i <= term.axis(); ++i) PartByResidue(i, ClassesOf(term, i));
  return *IfExact(term);
}

std::optional<Term> Region::IfExact(const Term& term) const {
  if (term.divisor() == 1) return term;
  Number numerator = term.constant();
  for (int i = 0; i <= term.axis(); ++i) {
    if (term.factor(i) * cell_[i].step % term.divisor() != 0) return std::nullopt;
    numerator = numerator + term.factor(i) * cell_[i].offset;
  }
  return term.Less(numerator % term.divisor());
}

// After how many values of the axis the term's remainder repeats.
Number Region::ClassesOf(const Term& term, int index) const {
  return term.divisor() / Gcd(term.factor(index) * cell_[index].step, term.divisor());
}

void Region::PartByResidue(int index, Number classes) {
  if (classes == 1) return;
  Axis& axis = cell_[index];
  const bool known_low = axis.low && axis.low->is_constant();
  Number next = known_low ? axis.low->constant() : 0;
  Number end = next + classes;
  if (known_low && axis.high && axis.high->is_constant()) {
    end = std::min(end, axis.high->constant() + 1);
  }
  Axis part;
  do {
    effort_.Step();
    part = ClassOf(axis, classes, next);
    next = next + 1;
  } while (!Inhabited(part));
  if (next < end) {
    Pending& rest = Postpone(index);
    rest.parted = index;
    rest.classes = classes;
    rest.next = next;
    rest.end = end;
  }
  axis = std::move(part);
}

// Leaves a copy of the present cell for later, just before the axis is narrowed.
Region::Pending& Region::Postpone(int index) {
  Walk& walk = walks_[WalkOf(index)];
  walk.pending.push_back(
      {Cell(cell_.begin() + walk.begin, cell_.begin() + walk.end), walk.history.size()});
  walk.history.push_back(++last_id_);
  return walk.pending.back();
}

std::optional<Term> Region::Least(Term term, int first) {
  while (term.axis() >= first) {
    effort_.Step();
    const Axis& axis = cell_[term.axis()];
    const std::optional<Term>& bound = term.factor(term.axis()) > 0 ? axis.low : axis.high;
    if (!bound) return std::nullopt;
    term = term.With(Exact(*bound).Times(axis.step).Plus(axis.offset));
  }
  return term;
}

std::optional<Term> Region::Greatest(const Term& term, int first) {
  const std::optional<Term> least = Least(-term, first);
  return least ? std::optional(-*least) : std::nullopt;
}

std::optional<Number> Region::Spread(const Term& term, int first) {
  if (term.axis() < first) return 0;
  const std::optional<Term> least = Least(term, first);
  const std::optional<Term> greatest = Greatest(term, first);
  if (!least || !greatest) return std::nullopt;
  const std::optional<Term> spread = Greatest(Add(*greatest, -*least));
  return spread ? std::optional(spread->constant()) : std::nullopt;
}

Term Region::Pin(const Term& term, int first) {
  if (term.axis() < first) return term;
  // A cut keeps the lower part, so begin with the value that is found there.
  if (term.factor(term.axis()) < 0) return -Pin(-term, first);
  for (;;) {
    Term least = Least(term, first).value();
    if (LessEq(term, least)) return least;
  }
}

Region::Stamp Region::StampFor(int axis) const {
  if (axis < 0) return {};
  const size_t walk = WalkOf(axis);
  const std::vector<uint64_t>& history = walks_[walk].history;
  return {walk, history.size() - 1, history.back()};
}

bool Region::Within(Stamp stamp) const {
  if (stamp.id == 0) return true;
  if (stamp.walk >= walks_.size()) return false;
  const std::vector<uint64_t>& history = walks_[stamp.walk].history;
  return stamp.cuts < history.size() && history[stamp.cuts] == stamp.id;
}

size_t Region::WalkOf(int index) const {
  size_t walk = 0;
  while (walks_[walk].end <= index) ++walk;
  return walk;
}

}  // namespace pile::query::proof
