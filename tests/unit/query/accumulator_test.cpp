#include "runtime/query/accumulator.h"

#include <gtest/gtest.h>

#include "compiler/ir/fault.h"
#include "runtime/query/answer.h"

namespace pile::query {
namespace {

using ir::Aggregate;

std::string Total(Aggregate aggregate, const std::vector<std::pair<int64_t, Wide>>& values) {
  const ir::Item item{.aggregate = aggregate, .how_many = 2, .arguments = {{}}};
  Accumulator accumulator(item);
  for (const auto& [value, times] : values) accumulator.Add(value, times);
  return Spell(accumulator.Finish());
}

TEST(Accumulator, OfNothing) {
  EXPECT_EQ(Total(Aggregate::kSum, {}), "0");
  EXPECT_EQ(Total(Aggregate::kProduct, {{0, 0}}), "1");
  EXPECT_EQ(Total(Aggregate::kMin, {}), "none");
  EXPECT_EQ(Total(Aggregate::kLargest, {}), "");
  EXPECT_EQ(Total(Aggregate::kAll, {}), "1");
}

TEST(Accumulator, CountsEachValueAsOftenAsItIsTold) {
  EXPECT_EQ(Total(Aggregate::kCount, {{7, 3}, {8, 4}}), "7");
  EXPECT_EQ(Total(Aggregate::kSum, {{7, 3}, {-1, 4}}), "17");
  EXPECT_EQ(Total(Aggregate::kProduct, {{-1, (Wide{1} << 80) + 1}, {3, 2}}), "-9");
  EXPECT_EQ(Total(Aggregate::kSmallest, {{7, 3}, {9, 1}, {8, 2}, {7, 1}}), "7 8");
  EXPECT_EQ(Total(Aggregate::kLargest, {{7, 3}, {9, 1}, {8, 2}, {9, 1}}), "8 9");
}

TEST(Accumulator, OverflowsOnlyIfTheResultDoes) {
  EXPECT_EQ(Total(Aggregate::kSum, {{INT64_MAX, 2}, {-INT64_MAX, 1}}), std::to_string(INT64_MAX));
  EXPECT_EQ(Total(Aggregate::kProduct, {{10, 1000}, {0, 1}, {5, 1}}), "0");
  EXPECT_EQ(Total(Aggregate::kProduct, {{2, 63}, {-1, 1}}), std::to_string(INT64_MIN));
  EXPECT_THROW(Total(Aggregate::kProduct, {{2, 63}}), ir::Fault);
  EXPECT_THROW(Total(Aggregate::kSum, {{INT64_MAX, 1}, {1, 1}}), ir::Fault);
  EXPECT_THROW(Total(Aggregate::kSum, {{INT64_MAX, Wide{1} << 100}}), ir::Fault);
  EXPECT_THROW(Total(Aggregate::kCount, {{0, Wide{1} << 63}}), ir::Fault);
}

}  // namespace
}  // namespace pile::query
