#include "runtime/query/progressions.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace pile::query {
namespace {

using Progressions = std::vector<Progression>;

std::string InWords(const Progressions& values, Language language = Language::kEnglish) {
  return Describe("S", Simplify(values)).In(language);
}

std::multiset<int64_t> ValuesUpTo(const Progressions& values, int64_t limit) {
  std::multiset<int64_t> all;
  for (const auto& [first, last, step] : values) {
    for (int64_t value = first; value <= last.value_or(limit); value += step) all.insert(value);
  }
  return all;
}

// Cuts `whole` at random by value and by residue, as a proof does, and keeps most of the parts.
void AddParts(const Progression& whole, int cuts, std::mt19937& random, Progressions& parts) {
  if (whole.last && *whole.last < whole.first) return;
  if (cuts == 0) {
    if (random() % 5 != 0) parts.push_back(whole);
  } else if (random() % 2 == 0) {
    const int64_t at = whole.first + whole.step * static_cast<int64_t>(random() % 40);
    AddParts({whole.first, std::min(at, whole.last.value_or(at)), whole.step}, cuts - 1, random,
             parts);
    AddParts({at + whole.step, whole.last, whole.step}, cuts - 1, random, parts);
  } else {
    const auto classes = static_cast<int64_t>(2 + random() % 2);
    for (int64_t i = 0; i < classes; ++i) {
      AddParts({whole.first + i * whole.step, whole.last, whole.step * classes}, cuts - 1, random,
               parts);
    }
  }
}

TEST(Progressions, KeepTheirValuesWhenSimplified) {
  constexpr int64_t kBeyondAllCuts = 8000;
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    Progressions parts;
    AddParts({.first = -20}, 1 + round % 5, random, parts);
    const Progressions simple = Simplify(parts);
    ASSERT_EQ(ValuesUpTo(simple, kBeyondAllCuts), ValuesUpTo(parts, kBeyondAllCuts)) << round;
    ASSERT_TRUE(std::ranges::is_sorted(simple, {}, &Progression::first));
  }
}

TEST(Progressions, JoinResiduesAndNeighbours) {
  EXPECT_EQ(InWords({{10, {}, 2}, {11, {}, 4}, {13, {}, 4}, {5, 9}}), "every S >= 5");
  EXPECT_EQ(InWords({{42, 42}, {45, 45}, {48, {}, 6}, {51, {}, 6}}),
            "every S >= 42 with S % 3 == 0");
  EXPECT_EQ(InWords({{1, 99, 2}, {2, 100, 2}}), "1..100");
  Progressions singles = {{1, 2}};
  for (int64_t value = 9; value < 100; value += 6) singles.push_back({value, value});
  EXPECT_EQ(InWords(singles), "1, 2, 9..99 with S % 6 == 3");
}

TEST(Progressions, ReachTheEndsOfTheIntegers) {
  EXPECT_THAT(Simplify({{{INT64_MIN, INT64_MAX, 2}, {INT64_MIN + 1, INT64_MAX, 2}}}),
              testing::ElementsAre(Progression{INT64_MIN, INT64_MAX}));
}

TEST(Progressions, AreToldInWords) {
  EXPECT_EQ(InWords({{3, 3}, {7, 8}, {12, 14}, {20, 100, 5}}),
            "3, 7, 8, 12..14, 20..100 with S % 5 == 0");
  EXPECT_EQ(InWords({{-5, {}, 3}}, Language::kRussian), "все S >= -5, для которых S % 3 == 1");
  Progressions squares;
  for (int64_t root = 2; root < 32; ++root) squares.push_back({root * root, root * root});
  EXPECT_THAT(InWords(squares), testing::EndsWith("625, and 6 more ranges"));
}

}  // namespace
}  // namespace pile::query
