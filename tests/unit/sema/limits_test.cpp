// Both sides of each limit of the front end.
#include "compiler/sema/limits.h"

#include <gtest/gtest.h>

#include "compiler/messages/names.h"
#include "compiler/messages/rules.h"
#include "compiler/messages/syntax.h"
#include "compiler/messages/tasks.h"
#include "compiler/syntax/limits.h"
#include "tests/unit/sema/compiled.h"

namespace pile::test {
namespace {

// `pattern` for i from 1 to `count`, with each @ replaced by i and each ~ by i - 1.
std::string Repeat(std::string_view pattern, size_t count) {
  std::string text;
  for (size_t i = 1; i <= count; ++i) {
    for (const char c : pattern) {
      text += c == '@' ? std::to_string(i) : c == '~' ? std::to_string(i - 1) : std::string(1, c);
    }
  }
  return text;
}

// `make(allowed)` must compile, and `make(refused)` must be over the limit.
void ExpectLimit(const Message& refusal, const std::function<std::string(size_t)>& make,
                 size_t allowed, size_t refused) {
  EXPECT_EQ(RefusalOf(make(allowed)), "");
  const auto failure = FailureOf([&] { Compiled(make(refused)); });
  ASSERT_TRUE(failure);
  EXPECT_EQ(failure->what(), refusal.name);
  EXPECT_EQ(failure->status(), ExitStatus::kUndecided);
}

void ExpectLimit(const Message& refusal, const std::function<std::string(size_t)>& make,
                 size_t limit) {
  ExpectLimit(refusal, make, limit, limit + 1);
}

TEST(Limits, FileSize) {
  ExpectLimit(
      msg::kSourceTooLarge, [](size_t n) { return "heaps 5#" + std::string(n - 8, 'x'); },
      syntax::kMaxFileBytes);
}

TEST(Limits, Tokens) {
  ExpectLimit(
      msg::kTooManyTokens, [](size_t n) { return "heaps 5" + std::string(n - 2, ';'); },
      syntax::kMaxTokens);
}

TEST(Limits, Words) {
  ExpectLimit(
      msg::kWordTooLong, [](size_t n) { return "state " + std::string(n, 'x') + " = 0"; },
      syntax::kMaxWordBytes);
}

TEST(Limits, Nesting) {
  ExpectLimit(
      msg::kBracketsTooDeep,
      [](size_t n) { return "heaps " + std::string(n, '(') + "5" + std::string(n, ')'); },
      syntax::kMaxNesting);
}

TEST(Limits, ChainsOfOperators) {
  for (const std::string link : {" + a * @", " ** a", " if a == @ else a + @"}) {
    ExpectLimit(
        msg::kExpressionTooDeep,
        [&](size_t n) { return "heaps a = 5; move a = a" + Repeat(link, n); }, sema::kMaxDepth - 10,
        sema::kMaxDepth + 1);
  }
  EXPECT_EQ(RefusalOf("heaps 5; end when " + Repeat("not ", 50'000) + "true"), "");
}

TEST(Limits, ChainsOfDefinitions) {
  const auto expect = [](const std::string& head, const std::string& link) {
    ExpectLimit(
        msg::kExpressionTooDeep, [&](size_t n) { return head + Repeat(link, n); },
        sema::kMaxDepth / 4, sema::kMaxDepth);
  };
  expect("heaps 5; def f0 = 1;", "def f@ = f~; task t@: f@;");
  expect("heaps 5; move pass", " for k@ in 1..2");
  ExpectLimit(
      msg::kExpressionTooDeep,
      [](size_t n) {
        return "heaps c0;" + Repeat("const c~ = c@;", n) + "const c" + std::to_string(n) + " = 1";
      },
      sema::kMaxDepth - 10, sema::kMaxDepth + 1);
  ExpectLimit(
      msg::kExpressionTooDeep,
      [](size_t n) {
        return "heaps 5; rule r0 {};" + Repeat("rule r@ { use r~ };", n) + "use r" +
               std::to_string(n);
      },
      sema::kMaxDepth - 10, sema::kMaxDepth + 1);
}

TEST(Limits, Expansion) {
  ExpectLimit(
      msg::kExpansionTooLarge,
      [](size_t n) {
        return "def f0 = 1;" + Repeat("def f@ = f~ + f~;", n) + "heaps f" + std::to_string(n);
      },
      17, 60);
  ExpectLimit(
      msg::kExpansionTooLarge,
      [](size_t n) {
        return "heaps 5; rule r0 {};" + Repeat("rule r@ { use r~; use r~ };", n) + "use r" +
               std::to_string(n);
      },
      15, 60);
}

TEST(Limits, Imports) {
  const auto refusal = [](size_t length) {
    return RefusalOf("heaps 5; import \"1\"", {.read_file = [&](const std::string& path) {
                       const size_t number = std::stoul(path);
                       return number == length ? ""
                                               : "import \"" + std::to_string(number + 1) + "\"";
                     }});
  };
  EXPECT_EQ(refusal(sema::kMaxImportDepth), "");
  EXPECT_EQ(refusal(sema::kMaxImportDepth + 1), msg::kImportsTooDeep.name);
}

TEST(Limits, Columns) {
  ExpectLimit(
      msg::kTooManyHeaps, [](size_t n) { return "use nim; heaps 1" + Repeat(", @", n - 1); },
      sema::kMaxColumns);
  ExpectLimit(
      msg::kTooMuchState, [](size_t n) { return Repeat("state x@ = 0;", n); }, sema::kMaxColumns);
  ExpectLimit(
      msg::kTooManyParams,
      [](size_t n) {
        return "heaps 5;" + Repeat("param p@ in 1..2;", n) + "task a: 0" + Repeat(", p@", n);
      },
      sema::kMaxColumns);
}

TEST(Limits, ParamsOfATask) {
  ExpectLimit(
      msg::kTooManyParams,
      [](size_t n) {
        return "param p in 1..2; heaps p; task a: q1" + Repeat(", q@", n - 1) +
               Repeat(" for q@ in 1..2", n - 1);
      },
      sema::kMaxColumns);
}

TEST(Limits, Rules) {
  ExpectLimit(
      msg::kTooManyRules, [](size_t n) { return "heaps 5;" + Repeat("end when total == @;", n); },
      sema::kMaxRules);
}

TEST(Limits, MoveFamilies) {
  ExpectLimit(
      msg::kTooManyMoveFamilies,
      [](size_t n) {
        return "heaps 1" + Repeat(", 1", n - 1) +
               "; move a -= 1 and b += 1 for a in heaps for b in heaps";
      },
      141);
  ExpectLimit(
      msg::kTooManyMoveFamilies,
      [](size_t n) {
        return "heaps 1" + Repeat(", 1", n - 1) + "; move group -= 1 for group in subsets(heaps)";
      },
      14);
}

TEST(Limits, AHugeRangeIsNeverBuilt) {
  Compiled game("const ALL = 1..10 ** 18; heaps 5");
  EXPECT_EQ(game.ValueOf("[10 ** 17 in ALL, len(ALL), ALL[10 ** 17]]"),
            (std::vector<int64_t>{1, 1'000'000'000'000'000'000, 100'000'000'000'000'001}));
}

TEST(Limits, ALongListIsComputedWhenItIsRead) {
  Compiled game("const XS = [2 * k for k in 1..600_000]; heaps 5");
  EXPECT_LT(game.program.module().size(), 100);
  EXPECT_EQ(game.ValueOf("XS[599_999]"), std::vector<int64_t>{1'200'000});
}

TEST(Limits, ALongConstantCanBeStopped) {
  struct Stopped : std::exception {};
  EXPECT_THROW(Compiled("const N = sum(1 for k in 1..10 ** 18); heaps N",
                        {.on_step = [] { throw Stopped(); }}),
               Stopped);
}

}  // namespace
}  // namespace pile::test
