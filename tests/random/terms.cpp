#include "tests/random/terms.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace pile::random {
namespace {

using Operation = int64_t (*)(int64_t, int64_t);

// An operation on two numbers, and every way to write it.
struct Entry {
  std::vector<std::string> spellings;
  Operation meaning;
};

int64_t Remainder(int64_t a, int64_t b) { return (a % b + b) % b; }

#define PILE_MEANS(value) \
  []([[maybe_unused]] int64_t a, [[maybe_unused]] int64_t b) -> int64_t { return value; }

const std::map<std::string_view, Entry>& Operators() {
  static const std::map<std::string_view, Entry> operators = {
      {"+",
       {{"($0 + $1)", "($1 + $0)", "sum([$0, $1])", "imported_sum($0, $1)"}, PILE_MEANS(a + b)}},
      {"-", {{"($0 - $1)", "(-$1 + $0)", "($0 − $1)"}, PILE_MEANS(a - b)}},
      {"*", {{"($0 * $1)", "($1 × $0)", "product([$0, $1])"}, PILE_MEANS(a * b)}},
      {"//", {{"($0 // $1)", "(-ceil_div(-$0, $1))"}, PILE_MEANS((a - Remainder(a, b)) / b)}},
      {"%", {{"($0 % $1)", "($0 % $1)", "($0 - $0 // $1 * $1)"}, PILE_MEANS(Remainder(a, b))}},
      {"min", {{"min($0, $1)", "($0 if $0 < $1 else $1)"}, PILE_MEANS(std::min(a, b))}},
      {"==", {{"($0 == $1)", "($1 == $0)", "($0 in [$1])", "([$0] == [$1])"}, PILE_MEANS(a == b)}},
      {"!=", {{"($0 != $1)", "(not $0 == $1)", "($0 not in [$1])"}, PILE_MEANS(a != b)}},
      {"<=", {{"($0 <= $1)", "($1 ≥ $0)", "($0 < $1 + 1)", "(not $0 > $1)"}, PILE_MEANS(a <= b)}},
      {">=", {{"($0 >= $1)", "($1 <= $0)", "($0 > $1 - 1)", "($0 - $1 >= 0)"}, PILE_MEANS(a >= b)}},
      {"and", {{"($0 and $1)", "all([$0, $1])", "($1 if $0 else false)"}, PILE_MEANS(a && b)}},
      {"or", {{"($0 or $1)", "any([$0, $1])", "(not (not $0 and not $1))"}, PILE_MEANS(a || b)}},
  };
  return operators;
}

Numbers Where(int64_t first, int64_t last, const std::function<bool(int64_t)>& holds) {
  Numbers found;
  for (int64_t i = first; i <= last; ++i) {
    if (holds(i)) found.push_back(i);
  }
  return found;
}

Numbers Divisors(int64_t n) {
  return Where(1, n, [n](int64_t d) { return n % d == 0; });
}
bool IsPrime(int64_t n) { return Divisors(n).size() == 2; }
int64_t Root(int64_t n) {
  int64_t root = 0;
  while ((root + 1) * (root + 1) <= n) ++root;
  return root;
}
int64_t DigitSum(int64_t n) { return n == 0 ? 0 : n % 10 + DigitSum(n / 10); }
int64_t Log2(int64_t n) { return n < 2 ? 0 : 1 + Log2(n / 2); }

const std::vector<Entry>& Mixtures() {
  static const std::vector<Entry> mixtures = {
      {{"($0 * $1)"}, PILE_MEANS(a * b)},
      {{"($0 + 3 * $1)"}, PILE_MEANS(a + 3 * b)},
      {{"($0 - 2 * $1)"}, PILE_MEANS(a - 2 * b)},
      {{"abs($0 - $1)", "(max($0, $1) - min([$0, $1]))"}, PILE_MEANS(std::abs(a - b))},
      {{"xor($0, $1)", "xor([$1, $0])"}, PILE_MEANS(a ^ b)},
      {{"gcd($0, $1)"}, PILE_MEANS(std::gcd(a, b))},
      {{"($0 // ($1 + 1))"}, PILE_MEANS(a / (b + 1))},
      {{"($0 ** 2 + 2 ** ($1 % 4))"}, PILE_MEANS(a * a + (1 << b % 4))},
      {{"isqrt($0)", "len([i for i in 1..$0 if i * i <= $0])"}, PILE_MEANS(Root(a))},
      {{"ilog(2, $0 + 1)", "(len(powers(2, $0 + 1)) - 1)"}, PILE_MEANS(Log2(a + 1))},
      {{"digit_sum($0)", "sum(digits($0))"}, PILE_MEANS(DigitSum(a))},
      {{"len(divisors($0))", "sum($0 % i == 0 for i in 1..$0)"}, PILE_MEANS(Divisors(a).size())},
      {{"[3, 1, 4, 1, 5][$0 % 5]"}, PILE_MEANS((Numbers{3, 1, 4, 1, 5}[a % 5]))},
      {{"($0 if is_prime($1) else 1)", "($0 if $1 in primes($1) else true)"},
       PILE_MEANS(IsPrime(b) ? a : 1)},
      {{"(2 <= $0 <= $1)", "($0 in 2..$1)"}, PILE_MEANS(2 <= a && a <= b)},
  };
  return mixtures;
}

#undef PILE_MEANS

Term Apply(const Entry& entry, const Term& a, const Term& b) {
  return {entry.spellings, {a, b}, [meaning = entry.meaning](const Scene& scene, const Terms& of) {
            return meaning(of[0](scene), of[1](scene));
          }};
}

int64_t ValueOf(char name, const Scene& scene) {
  const Numbers& heaps = scene.position->heaps;
  if (name >= 'a' && name <= 'c') return heaps[name - 'a'];
  if (name >= 'A' && name <= 'C') return scene.params[name - 'A'];
  if (name == 'h' || name == 'g') return heaps[name == 'h' ? scene.h : scene.g];
  if (name == '<' || name == '>')
    return name == '<' ? std::ranges::min(heaps) : std::ranges::max(heaps);
  if (name == 't') return std::accumulate(heaps.begin(), heaps.end(), int64_t{0});
  if (name == 'k') return scene.k;
  if (name == 's') return scene.position->state;
  return name == 'p' ? scene.position->player : scene.position->size;
}

}  // namespace

int64_t Calculate(std::string_view operation, int64_t a, int64_t b) {
  return Operators().at(operation).meaning(a, b);
}

Term Number(int64_t value) {
  return {{std::to_string(value)}, {}, [value](const Scene&, const Terms&) { return value; }};
}

Term Name(char name) {
  static const std::map<char, std::vector<std::string>> spellings = {
      {'a', {"a", "heaps[0]"}},
      {'b', {"b", "heaps[1]"}},
      {'t', {"total", "Total", "sum(heaps)", "imported_total"}},
      {'p', {"player"}},
      {'<', {"min(heaps)"}},
      {'>', {"max(heaps)", "max(x for x in heaps)"}}};
  const bool is_heap = std::string_view("abcgh<>").find(name) != std::string_view::npos;
  return {spellings.contains(name) ? spellings.at(name) : std::vector{std::string(1, name)},
          {},
          [name](const Scene& scene, const Terms&) { return ValueOf(name, scene); },
          name == 't' ? Heaps::kAll
          : is_heap   ? Heaps::kOne
                      : Heaps::kNone};
}

Term Binary(const Term& a, std::string_view operation, const Term& b) {
  return Apply(Operators().at(operation), a, b);
}

Term Binary(const Term& a, std::string_view operation, int64_t b) {
  return Binary(a, operation, Number(b));
}

Term Not(const Term& condition) {
  return {{"(not $0)"}, {condition}, [](const Scene& scene, const Terms& of) {
            return of[0](scene) == 0;
          }};
}

List Range(int64_t first, const Term& last) {
  return {{"$0..$1", "$0..$1", "$0..$1", "[i - 1 for i in $0 + 1..$1 + 1]"},
          {Number(first), last},
          [](const Scene& scene, const Terms& ends) {
            return Where(ends[0](scene), ends[1](scene), [](int64_t) { return true; });
          }};
}

Term RandomAmount(Dice& dice, const Terms& terms) {
  const Terms read = {dice.Pick(terms), dice.Pick(terms)};
  const Term mixed = dice.OneIn(3) ? read[0] : Apply(dice.Pick(Mixtures()), read[0], read[1]);
  return Binary(mixed, "%", dice.Between(2, 13));
}

Term RandomCondition(Dice& dice, const Terms& terms, int depth) {
  if (depth > 0 && dice.OneIn(5)) {
    const Terms sides = {RandomCondition(dice, terms, depth - 1), RandomCondition(dice, terms, 0)};
    return Binary(sides[0], dice.OneIn(2) ? "and" : "or", sides[1]);
  }
  const Term read = dice.Pick(terms);
  const int64_t shape = dice.Between(0, 5);
  if (shape <= 1) {
    const Term other = shape == 0 ? Number(dice.Between(1, 20)) : dice.Pick(terms);
    return Binary(read, dice.OneIn(2) ? "<=" : ">=", other);
  }
  const Term rest = shape == 2 ? RandomAmount(dice, terms) : Binary(read, "%", dice.Between(2, 5));
  const int64_t wanted = dice.Between(0, 1);
  return Binary(rest, dice.OneIn(2) ? "==" : "!=", wanted);
}

List RandomAmounts(Dice& dice, const Term& heap) {
  const auto of_heap = [&](std::vector<std::string> spellings, bool (*holds)(int64_t, int64_t)) {
    return List{std::move(spellings), {heap}, [holds](const Scene& scene, const Terms& of) {
                  const int64_t size = of[0](scene);
                  return Where(1, size, [&](int64_t k) { return holds(size, k); });
                }};
  };
  switch (dice.Between(0, 9)) {
    case 0:
      return of_heap({"[i * i for i in 1..isqrt($0)]", "[i for i in 1..$0 if isqrt(i) ** 2 == i]"},
                     [](int64_t, int64_t k) { return Root(k) * Root(k) == k; });
    case 1:
      return of_heap({"divisors($0)", "[i for i in 1..$0 if $0 % i == 0]"},
                     [](int64_t size, int64_t k) { return size % k == 0; });
    case 2:
      return of_heap({"powers(2, $0)"}, [](int64_t, int64_t k) { return (k & (k - 1)) == 0; });
    case 3:
      return of_heap({"prime_divisors($0)"},
                     [](int64_t size, int64_t k) { return size % k == 0 && IsPrime(k); });
    case 4:
      return {{"[$0, $1, $2]", "[$2, $0, $1, $0]"},
              {Number(dice.Between(1, 3)), Number(dice.Between(2, 9)), Number(dice.Between(4, 80))},
              [](const Scene& scene, const Terms& of) {
                return Numbers{of[0](scene), of[1](scene), of[2](scene)};
              }};
    case 5:
      return Range(dice.Between(1, 2), Binary(heap, "//", dice.Between(2, 3)));
    case 6:
    case 7:
      return Range(dice.OneIn(4) ? 2 : 1, heap);
    default:
      return Range(1, Number(dice.Between(2, 6)));
  }
}

}  // namespace pile::random
