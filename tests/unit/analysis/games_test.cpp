#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "compiler/analysis/move_map.h"
#include "compiler/analysis/reach.h"
#include "compiler/analysis/symmetry.h"
#include "compiler/analysis/unroll.h"
#include "tests/support/test_game.h"

namespace pile::analysis {
namespace {

using Shape = MoveMap::Shape;
using ::testing::ElementsAre;

std::vector<std::vector<int>> Symmetric(const std::string& rules) {
  test::TestGame game("heaps a = 1, b = 2, c = 3\n" + rules);
  return SymmetricHeaps(game.module(), game.game());
}

std::set<Shape> Shapes(const std::string& move) {
  test::TestGame game("heaps a = 1, b = 2\n" + move);
  AlongAxis axis(game.module(), {{0, 5000}, {0, 5000}});
  std::set<Shape> shapes;
  for (const ir::Branch& written : ir::MoveGenerator(game.module(), game.game()).branches) {
    for (const ir::Branch& plain : Unroll(game.module(), written)) {
      for (const MoveMap& map : MapMove(axis, plain, {})) shapes.insert(map.shape);
    }
  }
  return shapes;
}

TEST(Reach, EndRulesBoundGrowingHeaps) {
  test::TestGame game("heaps 3, 5; moves +1, *2; end when total >= 100");
  const Box box = ReachableBox(game.module(), game.game(), {{3, 3}, {5, 9}});
  EXPECT_EQ(box, (Box{{3, 188}, {5, 192}}));
  EXPECT_EQ(UnfinishedBox(game.module(), game.game(), box), (Box{{3, 94}, {5, 96}}));
}

TEST(Reach, SumsBoundHeapsThatOnlyGetWhatOthersLose) {
  const auto highs = [](const std::string& moves) {
    test::TestGame game("heaps a = 1, b = 1, c = 1\n" + moves);
    std::vector<int64_t> all;
    for (const Interval side : ReachableBox(game.module(), game.game(), Box(3, {0, 100}))) {
      all.push_back(side.high > 1'000'000'000 ? -1 : side.high);
    }
    return all;
  };
  using Highs = std::vector<int64_t>;
  EXPECT_EQ(highs("move a -= k and b += k for k in 1..a; move b -= 2 and c += 1"),
            (Highs{100, 200, 300}));
  EXPECT_EQ(highs("move h -= 1 and g += 1 for h in heaps for g in heaps; moves //2"),
            (Highs{300, 300, 300}));
  EXPECT_EQ(highs("move a = 0 and b += a // 2"), (Highs{100, 200, 100}));
  EXPECT_EQ(highs("move a -= 1 and b += 2; move b -= 1 and a += 1"), (Highs{-1, -1, 100}));
}

TEST(Reach, OverflowBoundsNothing) {
  for (const char* rule :
       {"end when h * 10 ** 12 < 5", "end when 2 ** h // 10 ** 18 < 10 and h > 70"}) {
    test::TestGame game(std::string("heaps h = 9; moves -1; ") + rule);
    EXPECT_EQ(UnfinishedBox(game.module(), game.game(), {{0, 1'000'000'000}})[0].high,
              1'000'000'000)
        << rule;
  }
}

TEST(Symmetry, IsSeenThroughSpelling) {
  EXPECT_THAT(Symmetric("moves +1; end when c + a + b > 9"), ElementsAre(ElementsAre(0, 1, 2)));
  EXPECT_THAT(
      Symmetric("move a *= 2; move c = c + c; move b += 1; end when max(c, a) > 9 or b > 5"),
      ElementsAre(ElementsAre(0, 2)));
  EXPECT_THAT(Symmetric("moves -1; end when a < b + 2 * c"), ElementsAre());
}

TEST(Symmetry, OfManyHeapsNeedsEveryOrder) {
  const auto groups = [](int heaps, const std::string& rules) {
    std::string text = "heaps 1";
    for (int i = 1; i < heaps; ++i) text += ", 1";
    test::TestGame game(text + "\n" + rules);
    return SymmetricHeaps(game.module(), game.game());
  };
  // Too many to compare in pairs.
  EXPECT_THAT(groups(150, "moves -1"), ElementsAre(::testing::SizeIs(150)));
  // A ring may be turned, but no two neighbours swapped.
  EXPECT_THAT(groups(5, "move heaps[i] -= 2 and heaps[(i + 1) % 5] += 1 for i in 0..4"),
              ElementsAre());
  EXPECT_THAT(groups(5, "moves -1; end when heaps[4] == 0"), ElementsAre(ElementsAre(0, 1, 2, 3)));
}

TEST(MoveMaps, ShapesAreSeenThroughSpelling) {
  for (const char* ray :
       {"use nim", "move b = k for k in 0..b", "move a -= 3 * k for k in 1..a // 3",
        "move a -= k and b -= k for k in 1..a if k <= b"}) {
    EXPECT_THAT(Shapes(ray), ElementsAre(Shape::kRay)) << ray;
  }
  for (const char* shift :
       {"move b = total", "move b -= k for k in 1..b // 2", "moves -p for p in powers(2, 4096)",
        "move a -= 1 + a * b % 7", "move b -= k * k for k in 1..b if k * k <= b"}) {
    EXPECT_THAT(Shapes(shift), ElementsAre(Shape::kShift)) << shift;
  }
  EXPECT_THAT(Shapes("move b = ceil_div(2 * b, 3) + a"), ElementsAre(Shape::kLookup));
  EXPECT_THAT(Shapes("move b = max(0, b - a)"), ElementsAre(Shape::kShift, Shape::kPoint));
  EXPECT_THAT(Shapes("move b = xor(a, b)"), ElementsAre(Shape::kOpaque));
}

}  // namespace
}  // namespace pile::analysis
