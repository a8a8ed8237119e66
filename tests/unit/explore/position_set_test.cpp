#include "runtime/solve/store/position_set.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "tests/support/test_game.h"

namespace pile::solve::explore {
namespace {

TEST(KeyLayout, PacksSlotsIntoAsFewWordsAsFit) {
  EXPECT_EQ(KeyLayout(std::vector{20, 20, 24}).words(), 1U);
  EXPECT_EQ(KeyLayout(std::vector{20, 20, 25}).words(), 2U);
  EXPECT_EQ(KeyLayout(std::vector{64, 1, 64}).words(), 3U);
  EXPECT_EQ(KeyLayout(std::vector<int>(100, 1)).words(), 2U);
}

TEST(PositionSet, KeepsIdsWhileValuesOutgrowTheirFields) {
  exec::Budget budget;
  PositionSet set(3, budget);
  std::map<test::Position, NodeId> expected;
  std::mt19937_64 random(1);
  for (int bits = 2; bits <= 64; ++bits) {
    const auto value = [&](int width) { return static_cast<int64_t>(random()) >> (64 - width); };
    std::vector<test::Position> rows{{INT64_MIN >> (64 - bits), 0, INT64_MAX >> (64 - bits)}};
    for (int i = 0; i < 200; ++i)
      rows.push_back({value(i % 2 == 0 ? 3 : bits), value(2), value(3)});
    std::vector<NodeId> ids(rows.size());
    set.Intern(test::ToColumns(rows).batch(), ids.data());
    Columns unpacked(3);
    set.Unpack(ids, unpacked);
    for (size_t i = 0; i < rows.size(); ++i) {
      ASSERT_EQ(ids[i], expected.try_emplace(rows[i], expected.size()).first->second);
      ASSERT_EQ((test::Position{unpacked[0][i], unpacked[1][i], unpacked[2][i]}), rows[i]);
    }
  }
  EXPECT_EQ(set.size(), expected.size());
}

}  // namespace
}  // namespace pile::solve::explore
