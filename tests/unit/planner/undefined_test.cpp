// No shortcut may turn an operation that has no value into an answer.

#include <gtest/gtest.h>

#include "tests/support/run_pilec.h"

namespace pile::test {
namespace {

void ExpectNoAnswer(const std::string& rules) {
  SCOPED_TRACE(rules);
  const std::string game = "param A in 0..300; param B in 0..300; heaps a = A, b = B\n" + rules +
                           "\ntask t: count() where lost";
  EXPECT_EQ(RunPilec({"run", "-", "-q"}, game).status, 2);
  for (const char* engine : {"explore", "sweep", "propagate", "census", "sums"}) {
    EXPECT_EQ(RunPilec({"run", "-", "-q", "--solver", engine}, game).out, "") << engine;
  }
}

TEST(Undefined, IsNotSolvedForTheCell) {
  ExpectNoAnswer("moves +1, *2; end when ilog(2, total) >= 9");
  ExpectNoAnswer("moves -1; end when isqrt(total - 3) < 2");
  ExpectNoAnswer("move a -= 2; move b -= 1 if b // a >= 2");
  ExpectNoAnswer("move a -= 2; move b -= k for k in 1..isqrt(b - 1) if k < 20");
}

TEST(Undefined, IsFoundAtTheFarEndOfARow) {
  ExpectNoAnswer("moves -1, -3; end when isqrt(599 - total) >= 24");
  ExpectNoAnswer("moves -1, -3; end when ilog(2, 600 - total) >= 9");
  ExpectNoAnswer("move a -= 2; move b -= k for k in 1..min(b, 20) if isqrt(299 - b) >= 3");
}

TEST(Undefined, IsNotTakenForItsOnlyOtherValue) {
  ExpectNoAnswer(
      "moves +1, *2; end when isqrt(900 - total) < 0; end when total >= 500: last move loses");
  ExpectNoAnswer("moves -1, -2; end when stuck and isqrt(total - 1) < 0: draw");
  ExpectNoAnswer("moves -1, -3; end when isqrt(500 - total) < 0");
  ExpectNoAnswer("move a -= 1; move b -= k for k in 1..b if 0 // (k - 7) == 0");
}

}  // namespace
}  // namespace pile::test
