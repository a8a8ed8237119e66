// The library's functions and the generators, against their plain definitions.
#include "compiler/sema/library.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "compiler/ir/divisors.h"
#include "compiler/sema/builtin.h"
#include "tests/unit/sema/compiled.h"

namespace pile::test {
namespace {

using List = std::vector<int64_t>;

List Filter(int64_t last, const std::function<bool(int64_t)>& keep) {
  List kept;
  for (int64_t i = 1; i <= last; ++i) {
    if (keep(i)) kept.push_back(i);
  }
  return kept;
}

List Divisors(int64_t n) {
  return Filter(std::abs(n), [&](int64_t d) { return n % d == 0; });
}
bool IsPrime(int64_t n) { return n > 0 && Divisors(n).size() == 2; }

// Ascending parts, none below `least`.
void AddPartitions(int64_t n, int64_t least, List& parts, std::multiset<List>& all) {
  if (n == 0) all.insert(parts);
  for (int64_t part = least; part <= n; ++part) {
    parts.push_back(part);
    AddPartitions(n - part, part, parts, all);
    parts.pop_back();
  }
}

class LibraryTest : public testing::Test {
 protected:
  List Call(const std::string& name, int64_t n) {
    return game_.ValueOf(name + "(" + std::to_string(n) + ")");
  }

  Compiled game_{"heaps 0"};
};

TEST_F(LibraryTest, Primes) {
  for (int64_t n = -3; n <= 130; ++n) {
    SCOPED_TRACE(n);
    EXPECT_EQ(Call("divisors", n), Divisors(n));
    EXPECT_EQ(Call("is_prime", n), List{IsPrime(n)});
    EXPECT_EQ(Call("primes", n), Filter(n, IsPrime));
    EXPECT_EQ(Call("prime_divisors", n),
              Filter(std::abs(n), [&](int64_t p) { return n % p == 0 && IsPrime(p); }));
  }
}

TEST(Divisors, AreThoseThatDivideAndNoMoreThanPromised) {
  List listed;
  for (int64_t n = 1; n <= 3000; ++n) {
    ir::ListDivisors(ir::Op::kDivisors, n, listed, [] {});
    ASSERT_EQ(listed, Divisors(n));
    EXPECT_LE(std::ssize(listed), ir::MostDivisors(ir::Op::kDivisors, n)) << n;
    const List primes = Filter(n, [&](int64_t p) { return n % p == 0 && IsPrime(p); });
    ir::ListDivisors(ir::Op::kPrimeDivisors, n, listed, [] {});
    ASSERT_EQ(listed, primes);
    EXPECT_LE(std::ssize(listed), ir::MostDivisors(ir::Op::kPrimeDivisors, n)) << n;
  }
}

TEST_F(LibraryTest, DivisorsLookOnlyAsFarAsTheRoot) {
  // Trying every number up to n would take hours.
  EXPECT_EQ(Call("prime_divisors", 10'000'000'019), List{10'000'000'019});
  EXPECT_EQ(Call("divisors", 10'000'000'000).size(), 121);
  EXPECT_EQ(Call("prime_divisors", INT64_MAX), (List{7, 73, 127, 337, 92'737, 649'657}));
  EXPECT_EQ(Call("divisors", 897'612'484'786'617'600).size(), 103'680);
}

TEST_F(LibraryTest, DigitsAndPowers) {
  EXPECT_EQ(Call("digits", 0), List{0});
  EXPECT_EQ(Call("digits", -1050), (List{1, 0, 5, 0}));
  EXPECT_EQ(Call("digits", INT64_MAX).size(), 19);
  EXPECT_EQ(Call("digit_sum", 999'999'999'999'999'999), List{162});
  EXPECT_EQ(Call("digit_sum", -1'234'567'890'123'456'789), List{90});
  EXPECT_EQ(game_.ValueOf("powers(3, 27)"), (List{1, 3, 9, 27}));
  EXPECT_EQ(game_.ValueOf("powers(3, 0)"), List{});
  EXPECT_EQ(game_.ValueOf("powers(2, 9223372036854775807)").size(), 63);
}

TEST_F(LibraryTest, CeilDiv) {
  for (int a = -9; a <= 9; ++a) {
    for (const int b : {-4, -3, -1, 1, 2, 5}) {
      EXPECT_EQ(game_.ValueOf("ceil_div(" + std::to_string(a) + ", " + std::to_string(b) + ")"),
                List{std::lround(std::ceil(static_cast<double>(a) / b))});
    }
  }
  EXPECT_EQ(game_.ValueOf("ceil_div(9223372036854775807, 2)"), List{int64_t{1} << 62});
}

TEST_F(LibraryTest, PartitionsComeOnceEach) {
  for (int64_t n = -1; n <= 16; ++n) {
    // Each partition is followed by a 0.
    const List row = game_.ValueOf("[p[i] if i < len(p) else 0 for p in partitions(" +
                                   std::to_string(n) + ") for i in 0..len(p)]");
    std::multiset<List> found;
    List parts;
    for (const int64_t part : row) {
      if (part != 0) parts.push_back(part);
      if (part == 0) found.insert(std::exchange(parts, {}));
    }
    std::multiset<List> expected;
    AddPartitions(n, 1, parts, expected);
    EXPECT_EQ(found, expected) << n;
  }
}

TEST(Library, EveryNameIsIndexedAndNoneIsBuiltIn) {
  Sources sources;
  sema::Library library(sources);
  const std::vector<std::string> names = sema::Library::PublicNames();
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  for (const std::string& name : names) {
    EXPECT_NE(library.Find(name), nullptr) << name;
    EXPECT_EQ(sema::FindBuiltin(name), nullptr) << name;
  }
}

TEST(Library, OnlyTheFilesInUseAreParsed) {
  const auto bytes_read = [](const std::string& text) {
    return Compiled(text).sources.Add("", "").begin - text.size();
  };
  EXPECT_LT(bytes_read("heaps 5; moves -1"), 10);
  EXPECT_LT(bytes_read("heaps 5; moves -1; task a: unlucky"), 500);
}

}  // namespace
}  // namespace pile::test
