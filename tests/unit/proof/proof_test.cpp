#include <fmt/format.h>
#include <gmock/gmock.h>

#include "compiler/messages/arithmetic.h"
#include "compiler/messages/proof.h"
#include "compiler/messages/query.h"
#include "runtime/query/proof/few_starts.h"
#include "runtime/query/proof/search.h"
#include "tests/unit/proof/asking.h"

namespace pile::query {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Every multiple of 3 from 42 on is won in one move, as is 41.
constexpr const char* kThirds = R"(
param S in 41..
heaps S
moves -1
moves = 0 if h % 3 == 0
end when total <= 40
)";

// W2 holds for 358..364 and for 1053..1073.
constexpr const char* kShrinking =
    "param S in 117..; heaps S; moves -7, //3; end when total <= 116";

constexpr const char* kHuge = "param S in 1..10 ** 18; heaps S; moves -1";

void ExpectProved(const std::string& game, const std::string& question, const std::string& row) {
  const Reply reply = Ask(game, question);
  EXPECT_EQ(reply.row, row) << question << "\n" << reply.notes;
  EXPECT_TRUE(reply.proved) << question;
}

void ExpectUnproved(const std::string& game, const std::string& question, const std::string& why) {
  const Reply reply = Ask(game, question);
  EXPECT_EQ(reply.status, ExitStatus::kUndecided) << question;
  EXPECT_THAT(reply.notes, HasSubstr(why));
}

TEST(Proof, ReportsAnInfiniteSet) {
  const Reply least = Ask(kThirds, "min(S) where W1");
  EXPECT_EQ(least.row, "41");
  ASSERT_TRUE(least.answer.qualifying);
  EXPECT_TRUE(least.answer.qualifying->complete);
  EXPECT_THAT(least.answer.qualifying->values,
              ElementsAre(Progression{41, 41}, Progression{42, {}, 3}));
}

TEST(Proof, RefusesWhatAnInfiniteSetLacks) {
  const std::pair<std::string, const Message*> cases[] = {
      {"count()", &msg::kInfinitelyManyStarts},    {"sum(S)", &msg::kInfinitelyManyStarts},
      {"product(S)", &msg::kInfinitelyManyStarts}, {"max(S)", &msg::kNoGreatestValue},
      {"largest(2, S)", &msg::kNoGreatestValue},   {"exactly(2, S)", &msg::kNoGreatestValue},
      {"min(7 - S)", &msg::kNoLeastValue},         {"S", &msg::kEndlessList}};
  for (const auto& [items, cause] : cases) {
    const Reply reply = Ask(kThirds, items + " where W1");
    EXPECT_EQ(reply.failure, cause) << items;
    EXPECT_EQ(reply.status, ExitStatus::kUndecided);
    EXPECT_THAT(reply.notes, HasSubstr("41, every S >= 42 with S % 3 == 0"));
  }
}

TEST(Proof, AnswersWhatAnInfiniteSetHas) {
  ExpectProved(kThirds, "max(S % 9), exactly(2, S % 3), argmax(S % 10, S) where W1", "6 0 2 69");
  ExpectProved(kThirds, "all(S % 3 == 0 or S == 41) where W1", "1");
}

TEST(Proof, NamesTheFirstCounterexample) {
  const Reply reply = Ask(kThirds, "all(S < 10 ** 15) where W1");
  EXPECT_EQ(reply.row, "0");
  EXPECT_THAT(reply.notes, HasSubstr("S = 1000000000000002"));
}

TEST(Proof, LeavesSmallRangesToEnumeration) {
  EXPECT_FALSE(Ask(kShrinking, "count() for S in 117..2000 where W2").proved);
  EXPECT_TRUE(Ask(kShrinking, "count() for S in 117..2000000 where W2").proved);
}

TEST(Proof, HandsAFewStartsToEnumeration) {
  for (const auto& [question, row] : {std::pair{"S where is_prime(S) and W2", "359 1061 1063 1069"},
                                      {"count() where won and W2", "28"},
                                      {"level, winner where W2 and S > 1072", "2 first"}}) {
    const Reply reply = Ask(kShrinking, question);
    EXPECT_EQ(reply.row, row);
    EXPECT_TRUE(reply.proved);
  }
  const Reply pairs =
      Ask("param K in 1..; param S in 1..; heaps K, S; moves //2; end when total <= 2",
          "winner where K == 2 * S and S <= 2");
  EXPECT_EQ(pairs.row, "first first");
  EXPECT_TRUE(pairs.narrowed);
  EXPECT_THAT(pairs.answer.params, ElementsAre(2, 1, 4, 2));
}

TEST(Proof, SaysWhatStoodInItsWay) {
  const std::string open = "param S in 1..; heaps S; ";
  ExpectUnproved(open + "moves -1, = isqrt(h)", "max(S) where W2", "`isqrt`");
  ExpectUnproved(open + "moves -1; end when total * total < 50", "max(S) where W2",
                 "in `total * total < 50`, the operation `*`");
  ExpectUnproved(open + "moves -1, //2", "max(S) where lost", "bounded depth");
  ExpectUnproved(open + "moves -k for k in 1..h", "max(S) where count_moves(true) == 3",
                 "long list");
  ExpectUnproved(open + "moves -1; move split h into (1, h - 1) for h in heaps", "max(S) where W1",
                 "split");
  ExpectUnproved(kHuge, "count() where S * 10 ** 18 * 10 ** 18 * 10 ** 18 > 5", "128 bits");
}

TEST(Proof, NeverReadsUnknownAsDecided) {
  const std::string fenced = std::string(kShrinking) + "; end when total > 10 ** 6: unknown";
  EXPECT_EQ(Ask(fenced, "max(S) where W2").status, ExitStatus::kUndecided);
  ExpectProved(fenced, "max(S) for S in 117..10 ** 6 where W2", "1073");
  // One winning move is enough, whatever lies beyond the other.
  ExpectProved("param S in 1..10 ** 12; heaps S; moves *2, = 0; end when total > 10 ** 12: unknown",
               "count() where W1", "1000000000000");
}

TEST(Proof, ReportsAnErrorAtOneStartAmongMany) {
  const Reply division = Ask(std::string(kHuge) + "; moves -(7 // (0 if h == 10 ** 17 else 1))",
                             "count() where count_moves(true) == 2");
  EXPECT_EQ(division.failure, &msg::kDivisionByZero);
  EXPECT_THAT(division.notes, HasSubstr("100000000000000000"));
  const Reply negative = Ask(kHuge, "count() from (abs(S - 10 ** 17) - 1) where W1");
  EXPECT_EQ(negative.failure, &msg::kNegativeStart);
}

TEST(Proof, FindsTheLeastValuesBeforeAnError) {
  const std::string game = "param S in 1..; heaps S, 10 ** 18 - S // 100; moves -1";
  ExpectProved(game, "min(S) where S > 10 ** 17", "100000000000000001");
  ExpectUnproved(game, "count() where S % 2 == 0", "leads to an error");
}

TEST(Proof, RefusesAnAnswerThatDoesNotFit) {
  EXPECT_EQ(Ask(kHuge, "sum(S)").failure, &msg::kOverflow);
  EXPECT_EQ(Ask(kHuge, "product(S)").failure, &msg::kOverflow);
  EXPECT_EQ(Ask(kHuge, "max(10 * S)").failure, &msg::kOverflow);
  EXPECT_EQ(Ask(kHuge, "count() from (S + K) for K in 1..10 ** 18").failure, &msg::kOverflow);
  EXPECT_EQ(Ask(kHuge, "S").failure, &msg::kAnswerTooLong);
  ExpectUnproved(kHuge, "exactly(2, S)", "too many cases");
  EXPECT_EQ(Ask(kHuge, "smallest(10 ** 9, S) where S < 3").row, "1 2");
  ExpectProved(kHuge, "sum(K - S) for K in 1..10 ** 18", "0");
  ExpectProved(kHuge, "product(S - 10 ** 17), product(-1 if S > 3 else 2)", "0 -8");
}

TEST(Proof, LooksOnlySoFarAhead) {
  const auto ask = [](int level) { return fmt::format("count() where wins_within({})", level); };
  const std::string game = "param S in 1..; heaps S; moves -1";
  ExpectProved(game, ask(proof::kMaxMovesAhead / 2), std::to_string(proof::kMaxMovesAhead / 2));
  ExpectUnproved(game, ask(proof::kMaxMovesAhead / 2 + 1), "moves ahead");
}

TEST(Proof, TakesOnlySoManyResidues) {
  ExpectProved(kHuge, fmt::format("min(S) where S % {} == 1", proof::kMaxResidues), "1");
  ExpectUnproved(kHuge, fmt::format("count() where S % {} == 1", proof::kMaxResidues + 1),
                 "remainders");
}

TEST(Proof, WalksOnlySoLongAList) {
  const auto ask = [](int64_t length) {
    return fmt::format("count() where S > sum(min(S, 1) for k in 1..{})", length);
  };
  ExpectProved(kHuge, ask(proof::kMaxListItems),
               std::to_string(1'000'000'000'000'000'000 - proof::kMaxListItems));
  ExpectUnproved(kHuge, ask(proof::kMaxListItems + 1), "long list");
}

TEST(Proof, TakesOnlySoManySteps) {
  EXPECT_TRUE(Ask(kShrinking, "count() for S in 117..10 ** 5 where S % 100 == 0").proved);
  const Reply costly =
      Ask(kShrinking, "count() for S in 117..10 ** 5 where S % 251 + S % 241 == 0");
  EXPECT_FALSE(costly.proved);
  EXPECT_EQ(costly.row, "1");
}

TEST(Proof, PinsOnlySoManyValues) {
  const auto ask = [](int64_t values) {
    return fmt::format("count() where S > isqrt(min(S, {}))", values + 1);
  };
  const Reply few = Ask(kHuge, ask(proof::kMaxPinnedValues - 1));
  EXPECT_EQ(few.row, "999999999999999999");
  ExpectUnproved(kHuge, ask(proof::kMaxPinnedValues), "`isqrt`");
}

TEST(Proof, ListsOnlySoManyStarts) {
  const auto ask = [](int64_t starts) {
    return fmt::format("max(xor(S, 1) // 10 ** 17) where S % 10 == 0 and S > 10 ** 18 - 10 * {}",
                       starts);
  };
  EXPECT_TRUE(Ask(kHuge, ask(proof::kMaxListedStarts)).narrowed);
  EXPECT_FALSE(Ask(kHuge, ask(proof::kMaxListedStarts + 1)).narrowed);
}

}  // namespace
}  // namespace pile::query
