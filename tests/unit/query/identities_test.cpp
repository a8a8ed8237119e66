#include "runtime/query/identities.h"

#include <gtest/gtest.h>

#include <map>

#include "tests/support/test_game.h"

namespace pile::query {
namespace {

TEST(Identities, AreEqualJustForEqualPositionsInAnyBatch) {
  // Of two slots each gets 31 bits.
  const std::vector<int64_t> edges = {
      INT64_MIN,     -(1 << 30), 1 - (1 << 30), -1,        0,        1,
      (1 << 30) - 1, 1 << 30,    (1 << 30) + 1, 1LL << 31, INT64_MAX};
  exec::Budget budget;
  Identities identities(budget);
  std::map<int64_t, test::Position> by_number;
  for (const int64_t a : edges) {
    for (const int64_t b : edges) {
      const int64_t alone = identities.Of(test::ToColumns({{a, b}}).batch())[0];
      EXPECT_EQ(identities.Of(test::ToColumns({{INT64_MAX, b}, {a, b}}).batch())[1], alone);
      EXPECT_TRUE(by_number.emplace(alone, test::Position{a, b}).second) << a << ", " << b;
    }
  }
}

}  // namespace
}  // namespace pile::query
