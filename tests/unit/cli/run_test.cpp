#include <gmock/gmock.h>

#include "compiler/messages/command.h"
#include "compiler/messages/report.h"
#include "tests/support/run_pilec.h"

namespace pile::cli {
namespace {

using test::Ran;
using test::RunPilec;
using test::Says;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* kExam =
    "const N = 39\nparam S in 1..N - 1\nheaps S\nmoves +1, +3, *2\nend when total >= N\n";

Ran RunExam(std::vector<std::string> options, const std::string& tasks = "") {
  options.insert(options.begin(), {"run", "-"});
  return RunPilec(options, kExam + tasks);
}

TEST(Run, QuietPrintsOnlyTheRows) {
  const Ran ran = RunExam({"-q"});
  EXPECT_EQ(ran.out, "19\n16 18\n15\n");
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.status, 0);
}

TEST(Run, TakesTasksQuestionsAndDefinitions) {
  EXPECT_EQ(RunExam({"-q", "--task", "21", "--task=19", "--ask", "max(S) where W2"}).out,
            "15\n19\n18\n");
  EXPECT_EQ(RunExam({"-q", "--task", "19", "-D", "N=10 ** 2 + 1"}).out, "50\n");
  EXPECT_EQ(RunExam({"-q", "--ask", "-S where L1", "-DN=101"}).out, "-50\n");
  EXPECT_EQ(RunPilec({"-q", "run", "--", "-"}, "heaps 3; moves -1").out, "first 2\n");
}

TEST(Run, TextSaysWhatWasAnsweredAndListsEveryValue) {
  EXPECT_EQ(
      RunExam({"--task", "19", "--task", "21"}).out,
      "Task 19: 19\n"
      "  Question: the least S such that Vanya wins with his first move, whatever Petya plays\n"
      "  All such S: 19\n"
      "  If the paper says \"after an unlucky move by Petya\" (`unlucky`): 10\n"
      "\n"
      "Task 21: 15\n"
      "  Question: the least S such that Vanya wins with his first or second move, whatever "
      "Petya plays, but cannot be sure to win with his first\n"
      "  All such S: 15, 17\n");
  EXPECT_THAT(RunExam({"--lang", "ru"}).out, StartsWith("Задание 19: 19\n  Вопрос: наименьшее"));
  EXPECT_THAT(RunExam({"--ask", "count() where W1"}).out, HasSubstr("All such S: 20..38"));
}

TEST(Run, ColoursOnlyATerminal) {
  EXPECT_THAT(RunExam({}).out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(RunPilec({"run", "-"}, kExam, {.terminal = true, .colour = true}).out,
              HasSubstr("\x1b[1;32m16 18\x1b[0m"));
}

TEST(Run, JsonHasEachTask) {
  const Ran ran = RunExam({"--json", "--task", "20", "--ask", "winner, 1 // 0 from (3)"});
  EXPECT_THAT(ran.out, StartsWith(R"({"tasks":[{"name":"20","answer":[16,18],"status":0,)"));
  EXPECT_THAT(ran.out, HasSubstr(R"({"name":"ask","answer":null,"status":2,)"));
  EXPECT_THAT(RunExam({"--json", "--ask", "min(S) where W9 and W1"}).out,
              HasSubstr(R"("answer":["none"])"));
}

TEST(Run, PlainListsAreTables) {
  const std::vector<std::string> ask = {"--ask", "winner, level for S in 18..19"};
  EXPECT_THAT(RunExam(ask).out, HasSubstr("    S   winner  level\n"
                                          "    18  first   2\n"
                                          "    19  second  1\n"));
  EXPECT_EQ(RunExam({ask[0], ask[1], "--csv"}).out, "S,winner,level\n18,first,2\n19,second,1\n");
}

TEST(Run, AFailedExpectationStillPrintsTheRow) {
  const Ran ran = RunExam({"-q"}, "task a: min(S) where L1 expect 18");
  EXPECT_EQ(ran.out, "19\n");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, StartsWith("<stdin>:6:"));
  EXPECT_TRUE(Says(ran.err, msg::kUnexpectedAnswer));
  EXPECT_TRUE(Says(RunExam({"--ask", "exactly(1, S) where W2"}).err, msg::kNotExactly));
  EXPECT_TRUE(Says(RunExam({}, "task a: S expect 1 2 4").err, msg::kFirstDifference));
}

TEST(Run, OtherTasksGoOnAfterAFailureAndTheWorstStatusCounts) {
  const std::string wrong = "task a: count() expect 0\n";
  const std::string undecided = "task b: count() from (1) for K in 1.. where is_prime(K)\n";
  const std::string bad = "task c: sum(1 // (S - 5))\n";
  const Ran ran = RunExam({"-q"}, bad + undecided + wrong);
  EXPECT_EQ(ran.out, "38\n");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(RunExam({"-q"}, undecided + wrong).status, 3);
}

TEST(Run, AFailureInTheRulesNamesTheTask) {
  EXPECT_THAT(RunExam({"--task", "20"}, "moves -(h // (h - 9))").err,
              HasSubstr("in task 20: `smallest(2, S) where W2`"));
}

TEST(Run, StopsAtOnceWhenInterrupted) {
  std::istringstream in(kExam);
  std::ostringstream out;
  std::ostringstream err;
  const std::atomic<bool> interrupted = true;
  EXPECT_EQ(Main({"run", "-"}, {.in = in, .out = out, .err = err, .interrupted = &interrupted}),
            ExitStatus::kUndecided);
  EXPECT_EQ(out.str(), "");
  EXPECT_EQ(err.str().find("undecided"), err.str().rfind("undecided"));
}

TEST(Run, TraceNamesWhatRan) {
  const Ran ran = RunExam({"--ask", "count() where lost", "--trace", "--solver", "explore",
                           "--disable", "rows", "--disable", "sums"});
  EXPECT_THAT(ran.err, HasSubstr("enumeration, explore"));
}

TEST(Run, VerifySaysWhatItChecked) {
  const Ran ran = RunExam({"-q", "--verify", "--ask", "max(level)"});
  EXPECT_EQ(ran.out, RunExam({"-q", "--ask", "max(level)"}).out);
  EXPECT_THAT(ran.err, testing::MatchesRegex("Checked against the rules: [1-9][0-9] positions\n"));
  const Ran proved = RunExam({"-q", "--verify", "-D", "N=10**15", "--ask", "count() where L1"});
  EXPECT_EQ(proved.out, "1\n");
  EXPECT_TRUE(Says(proved.err, msg::kUnverifiedAnswers));
}

TEST(Vary, MarksTheVariantsWhereEveryExactlyHolds) {
  const std::string tasks = "task 19: min(S) where L1\ntask 20: exactly(2, S) where W2 expect 1";
  const Ran ran = RunExam({"--vary", "N=39..41"}, tasks);
  EXPECT_THAT(ran.out, StartsWith("N   task 19  task 20   exactly\n"
                                  "39  19       16 18     *\n"
                                  "40  19       16 18     *\n"
                                  "41  20       10 17 19\n"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(RunExam({"--vary", "N=[39, 41]", "--csv"}, tasks).out,
            "N,19,20,exactly\n39,19,16 18,*\n41,20,10 17 19,\n");
  EXPECT_EQ(RunExam({"--vary", "N=39, 41", "-q"}, tasks).out,
            "39 | 19 | 16 18 | *\n41 | 20 | 10 17 19\n");
  EXPECT_THAT(RunExam({"--vary", "N=39", "--json"}, tasks).out, HasSubstr(R"("exact":true)"));
}

TEST(Vary, GoesOnAfterAVariantFails) {
  const Ran ran = RunExam({"--vary", "N=39..41", "-q", "--ask", "max(1 // (N - 40))"});
  EXPECT_EQ(ran.out, "39 | -1\n40 | ?\n41 | 1\n");
  EXPECT_THAT(ran.err, HasSubstr("N = 40"));
  EXPECT_EQ(ran.status, 2);
}

TEST(Vary, GoesOnAfterTheFirstVariantFailsToCompile) {
  const Ran ran =
      RunPilec({"run", "-", "--vary", "N=-1..1", "-q"}, "const N = 5; heaps N; moves -1");
  EXPECT_EQ(ran.out, "-1 | ?\n0 | second 0\n1 | first 1\n");
  EXPECT_THAT(ran.err, HasSubstr("N = -1"));
  EXPECT_EQ(ran.status, 2);
}

TEST(Vary, RefusesABadList) {
  EXPECT_TRUE(Says(RunExam({"--vary", "N"}).err, msg::kVaryNeedsList));
  EXPECT_TRUE(Says(RunExam({"--vary", "N=9..1"}).err, msg::kVaryOverNothing));
  EXPECT_TRUE(Says(RunExam({"--vary", "N=1..100001"}).err, msg::kTooManyVariants));
  const Ran at_the_limit = RunExam({"--vary", "M=1..100000"});
  EXPECT_FALSE(Says(at_the_limit.err, msg::kTooManyVariants));
  EXPECT_EQ(at_the_limit.status, 2);
}

TEST(TestCommand, CountsWhatPassedAndFailed) {
  const std::string tasks = "task a: count() expect 38\ntask b: count() expect 1\ntask c: 1 // 0";
  const Ran ran = RunPilec({"test", "-", "samples/add-2-or-5.pile"}, kExam + tasks);
  EXPECT_EQ(ran.out, "1 failed, 7 passed in 2 files\n");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(RunPilec({"test", "-", "--json"}, kExam + tasks).out,
            "{\"files\":1,\"passed\":1,\"failed\":1}\n");
  EXPECT_TRUE(Says(RunPilec({"test", "-"}, kExam).out, msg::kNothingToTest));
}

TEST(Check, FindsErrorsWithoutSolving) {
  const Ran fine = RunPilec({"check", "-", "-q"}, kExam + std::string("task a: count() expect 0"));
  EXPECT_EQ(fine.status, 0);
  EXPECT_EQ(fine.out + fine.err, "");
  const Ran wrong = RunPilec({"check", "-"}, "heaps 3\nmoves -x");
  EXPECT_EQ(wrong.status, 2);
  EXPECT_THAT(wrong.err, StartsWith("<stdin>:2:8: error: "));
}

TEST(Ir, ShowsTheRulesAndThePlan) {
  const Ran ran = RunPilec({"ir", "-", "--task", "20", "--solver", "explore"}, kExam);
  EXPECT_THAT(ran.out, HasSubstr("wins_within"));
  EXPECT_THAT(ran.out, testing::ContainsRegex("needs: levels to depth 4\n  explore +chosen"));
}

}  // namespace
}  // namespace pile::cli
