#include "tests/random/traps.h"

#include "tests/random/judge.h"
#include "tests/random/terms.h"

namespace pile::random {
namespace {

// `otherwise` is its value where it does not fault.
Term FaultingWhen(const Term& sprung, const Term& otherwise, std::vector<std::string> spellings,
                  Terms operands) {
  return {std::move(spellings), std::move(operands), [=](const Scene& scene, const Terms&) {
            return sprung(scene) == 0 ? otherwise(scene) != 0 : scene.judge->Fault();
          }};
}

// A solver may reason with the true integers, and then it holds everywhere.
Term OverflowingAbove(const Term& read, int64_t limit) {
  return {{"($0 - $1 + 9223372036854775807 > 0)"},
          {read, Number(limit)},
          [](const Scene& scene, const Terms& of) {
            if (of[0](scene) > of[1](scene)) scene.judge->Fault();
            return 1;
          }};
}

}  // namespace

Term RandomTrap(Dice& dice, const Terms& terms, int64_t size) {
  const Term read = dice.Pick(terms);
  const int64_t limit = dice.Between(1, 2 * size);
  const Terms sides = {read, Number(limit)};
  const Term at = Binary(read, "==", limit);
  const Term above = Binary(read, ">=", limit + 1);
  switch (dice.Between(0, 5)) {
    case 0:
      return FaultingWhen(at, Number(1), {"(0 // ($0 - $1) == 0)", "(1 % ($1 - $0) != 2)"}, sides);
    case 1: {
      const Term other = dice.Pick(terms);
      const Term distance = Binary(Binary(read, "-", limit), "*", Binary(read, "-", limit));
      return FaultingWhen(at, Binary(other, "<=", Binary(Binary(distance, "*", 9), "-", 1)),
                          {"($0 // $1 <= 8)"}, {other, distance});
    }
    case 2:
      return FaultingWhen(
          above, Number(1),
          {"(isqrt($1 - $0) >= 0)", "(1 ** ($1 - $0) == 1)", "(ilog(2, $1 + 1 - $0) >= 0)"}, sides);
    case 3:
      return FaultingWhen(
          above, Binary(read, "<=", limit - 4),
          {"(isqrt($1 - $0) >= 2)", "(ilog(2, $1 + 1 - $0) * 3 > 5 and $0 + 3 != $1)"}, sides);
    case 4:
      return OverflowingAbove(read, limit);
    default:
      const Term sprung = Binary(above, "and", RandomCondition(dice, terms));
      return FaultingWhen(sprung, Number(1), {"([7][0 + $0] == 7)", "(min($0 + 1..1) == 1)"},
                          {sprung});
  }
}

Term AndThen(const Term& first, const Term& second) {
  return {
      {"($0 and $1)", "($1 if $0 else false)", "(not (not $0 or not $1))"},
      {first, second},
      [](const Scene& scene, const Terms& of) { return of[0](scene) != 0 && of[1](scene) != 0; }};
}

}  // namespace pile::random
