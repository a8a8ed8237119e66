#include "runtime/query/proof/region.h"

#include <algorithm>

#include "compiler/messages/proof.h"

namespace pile::query::proof {
namespace {

// Up to this many classes it is not worth looking whether a quotient has fewer values.
constexpr int kFewClasses = 8;

template <typename Action>
class AtExit {
 public:
  explicit AtExit(Action action) : action_(std::move(action)) {}
  ~AtExit() { action_(); }

 private:
  Action action_;
};

// The least integer that is not below `term / divisor`.
Term CeilOver(Term term, Number divisor) { return (std::move(term) + (divisor - 1)) / divisor; }

// The axis's value for the exact term `t`.
Term ValueAt(const Axis& axis, Term t) { return std::move(t) * axis.step + axis.offset; }

// The values of `axis` whose t leaves the same remainder as `member`.
Axis ClassOf(const Axis& axis, Number classes, Number member) {
  const Number residue = member % classes;
  Axis part{.offset = axis.offset + axis.step * residue, .step = axis.step * classes};
  if (axis.low) part.low = CeilOver(*axis.low - residue, classes);
  if (axis.high) part.high = (*axis.high - residue) / classes;
  return part;
}

}  // namespace

// While it lives, questions are about the shape of one axis.
class Region::AboutAxis {
 public:
  AboutAxis(Region& region, int index) : listening_(region.listening_), before_(listening_) {
    while (listening_ > 0 && region.listeners_[listening_ - 1]->axes > index) --listening_;
  }
  ~AboutAxis() { listening_ = before_; }

 private:
  size_t& listening_;
  size_t before_;
};

bool Region::Explore(Cell axes, const std::function<bool()>& visit) {
  const int begin = axis_count();
  cell_.resize(begin + axes.size());
  walks_.push_back({begin, axis_count()});
  const AtExit leave([&] {
    walks_.pop_back();
    cell_.resize(begin);
  });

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
  if (part.next < part.end) {
    cell_[part.parted] = ClassOf(cell_[part.parted], part.classes, part.next);
    part.next = part.next + 1;
  }
  if (part.next == part.end) walk.pending.pop_back();
}

bool Region::Inhabited(const Axis& axis) {
  return !axis.low || !axis.high || LessEq(*axis.low, *axis.high);
}

bool Region::LessEq(const Term& a, const Term& b) {
  if (a.is_constant() && b.is_constant()) return a.constant() <= b.constant();
  if (a.divisor() == 1 || b.divisor() == 1) return NotBelowZero(-a + b);
  Sum difference;
  difference.Add(b);
  difference.Add(-a);
  return NotNegative(std::move(difference));
}

// Remainders matter only in the strip where rounding can change the sign.
bool Region::NotNegative(Sum sum) {
  while (sum.rounded().size() > 1) {
    std::optional<Term> exact = IfExact(sum.rounded().back());
    if (!exact) {
      Term most = sum.whole() + sum.rounded().front();
      Term least = most;
      for (const Term& part : sum.rounded().subspan(1)) {
        most += part;
        least += part.Less(part.divisor() - 1);
      }
      if (NotBelowZero(std::move(least))) return true;
      if (!NotBelowZero(std::move(most))) return false;
      exact = Exact(sum.rounded().back());
    }
    sum.SettleLast(*exact);
  }
  return NotBelowZero(sum.rounded().empty() ? sum.whole() : sum.whole() + sum.rounded().front());
}

bool Region::NotBelowZero(Term term) {
  effort_.Step();
  if (term.is_constant()) return term.constant() >= 0;
  term.ToLowestTerms();
  const int index = term.axis();
  const Number slope = term.factor(index) * cell_[index].step;
  Term at_zero = term;
  at_zero.Substitute(cell_[index].offset);
  const bool holds = slope > 0 ? AtLeast(index, CeilOver(-std::move(at_zero), slope))
                               : !AtLeast(index, std::move(at_zero) / -slope + 1);
  if (Grounds* listener = ListenerFor(index)) {
    listener->NeedNotNegative(holds ? term : -term - 1);
  }
  return holds;
}

// Makes no cut. It takes the bounds for real numbers, and so may miss that the answer is yes.
bool Region::PlainlyNotNegative(Term term) const {
  while (!term.is_constant()) {
    const Axis& axis = cell_[term.axis()];
    const bool rises = term.factor(term.axis()) > 0;
    if (!(rises ? axis.low : axis.high)) return false;
    term.Substitute(ValueAt(axis, rises ? axis.low->Less(axis.low->divisor() - 1) : *axis.high));
  }
  return term.constant() >= 0;
}

// Whether the axis's t is `bound` or more.
bool Region::AtLeast(int index, const Term& bound) {
  const AboutAxis about(*this, index);
  Axis& axis = cell_[index];
  if (axis.low && LessEq(bound, *axis.low)) return true;
  if (axis.high && !LessEq(bound, *axis.high)) return false;
  Postpone(index).axes[index - WalkOf(index).begin].low = bound;
  axis.high = bound - 1;
  return false;
}

Term Region::Add(const Term& a, const Term& b) {
  if (a.divisor() == 1 || b.divisor() == 1) return a + b;
  if (a.divisor() > b.divisor()) return Add(b, a);
  if (const auto exact = IfExact(b)) return *exact + a;
  return Exact(a) + b;
}

Term Region::Scale(const Term& term, Number factor) {
  if (factor == 0) return {};
  if (factor == 1) return term;
  return factor == -1 ? -term : Exact(term) * factor;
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

std::optional<Term> Region::IfExact(const Term& term) {
  if (term.divisor() == 1) return term;
  Number numerator = term.constant();
  for (int i = 0; i <= term.axis(); ++i) {
    if (term.factor(i) * cell_[i].step % term.divisor() != 0) return std::nullopt;
    numerator = numerator + term.factor(i) * cell_[i].offset;
  }
  for (int i = 0; i <= term.axis(); ++i) {
    if (Grounds* listener = ListenerFor(i)) {
      const Number modulus = term.divisor() / Gcd(term.factor(i), term.divisor());
      listener->NeedResidue(i, {cell_[i].offset, modulus});
    }
  }
  return term.Less(numerator % term.divisor());
}

// After how many values of the axis the term's remainder repeats.
Number Region::ClassesOf(const Term& term, int index) const {
  return term.divisor() / Gcd(term.factor(index) * cell_[index].step, term.divisor());
}

void Region::PartByResidue(int index, Number classes) {
  if (classes == 1) return;
  const AboutAxis about(*this, index);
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
  Walk& walk = WalkOf(index);
  walk.pending.push_back({Cell(cell_.begin() + walk.begin, cell_.begin() + walk.end)});
  return walk.pending.back();
}

std::optional<Term> Region::Least(Term term, int first) {
  while (term.axis() >= first) {
    effort_.Step();
    const Axis& axis = cell_[term.axis()];
    const std::optional<Term>& bound = term.factor(term.axis()) > 0 ? axis.low : axis.high;
    if (!bound) return std::nullopt;
    term.Substitute(ValueAt(axis, Exact(*bound)));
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
    if (Equal(term, least)) return least;
  }
}

Grounds Region::GroundsOf(const std::function<void()>& work) {
  Grounds grounds{.axes = axis_count()};
  {
    listeners_.push_back(&grounds);
    listening_ = listeners_.size();
    const AtExit leave([&] {
      listeners_.pop_back();
      listening_ = listeners_.size();
    });
    work();
  }
  PassOn(grounds);
  return grounds;
}

bool Region::Meets(const Grounds& grounds) {
  for (size_t i = 0; i < grounds.residues.size(); ++i) {
    const auto& [remainder, modulus] = grounds.residues[i];
    if (cell_[i].step % modulus != 0 || (cell_[i].offset - remainder) % modulus != 0) return false;
  }
  for (const Term& term : grounds.not_negative) {
    effort_.Step();
    if (!PlainlyNotNegative(term)) return false;
  }
  // Some listener's own axis must be asked about, for that listener to hear about its bounds.
  for (const Term& term : grounds.not_negative) {
    if (!listeners_.empty() && term.axis() >= listeners_.front()->axes) NotBelowZero(term);
  }
  PassOn(grounds);
  return true;
}

void Region::PassOn(const Grounds& grounds) {
  for (const Term& term : grounds.not_negative) {
    if (Grounds* listener = ListenerFor(term.axis())) listener->NeedNotNegative(term);
  }
  for (int i = 0; i < std::ssize(grounds.residues); ++i) {
    if (Grounds* listener = ListenerFor(i)) {
      listener->NeedResidue(i, {cell_[i].offset, grounds.residues[i].modulus});
    }
  }
}

// Null if nobody listens, or if the axis is the listener's own.
Grounds* Region::ListenerFor(int index) const {
  Grounds* const listener = listening_ > 0 ? listeners_[listening_ - 1] : nullptr;
  return listener != nullptr && index < listener->axes ? listener : nullptr;
}

Region::Walk& Region::WalkOf(int index) {
  return *std::ranges::find_if(walks_, [&](const Walk& walk) { return index < walk.end; });
}

}  // namespace pile::query::proof
