#include "runtime/query/demand.h"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/test_game.h"

namespace pile::query {
namespace {

using analysis::Interval;
using ::testing::ElementsAre;

solve::Demand DemandFor(const std::string& question) {
  test::TestGame game("param A in 1..1000; param B in A..1000; heaps A, 2 * B; moves -1", question);
  return DemandOf(game.module(), game.task());
}

TEST(Demand, DepthCountsTheMovesAboveAQuestion) {
  EXPECT_EQ(DemandFor("count()").depth, -1);
  EXPECT_EQ(DemandFor("count() where L2").depth, 5);
  EXPECT_EQ(DemandFor("count() where W1 or some_move(every_move(W1))").depth, 4);
  EXPECT_EQ(DemandFor("count() where any(wins_within(k) for k in 1..3)").depth, 6);
  EXPECT_TRUE(DemandFor("count() where L2").bounded());
}

TEST(Demand, NamesWhatIsAskedOfTheWholeGame) {
  const solve::Demand demand = DemandFor("max(grundy) where some_move(lost)");
  EXPECT_TRUE(demand.grundy && demand.outcomes);
  EXPECT_FALSE(demand.levels);
}

TEST(Demand, BoundsAndCountsTheStarts) {
  const solve::Demand demand = DemandFor("count() where lost");
  EXPECT_THAT(demand.starts, ElementsAre(Interval{1, 1000}, Interval{2, 2000}));
  EXPECT_NEAR(demand.start_count, 500'500, 5000);
  EXPECT_EQ(DemandFor("count() from (S, 1) for S in [1, 1000]").start_count, 2);
  EXPECT_EQ(DemandFor("count() from (S, 1) for S in 1..").start_count, INFINITY);
}

}  // namespace
}  // namespace pile::query
