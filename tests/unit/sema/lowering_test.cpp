// What the later stages rely on in the shape of a lowered task.
#include <gmock/gmock.h>

#include "compiler/ir/rewrite.h"
#include "compiler/ir/rules.h"
#include "compiler/messages/arithmetic.h"
#include "compiler/messages/library.h"
#include "compiler/messages/rules.h"
#include "tests/unit/sema/compiled.h"

namespace pile::test {
namespace {

using ir::Role;
using testing::ElementsAre;

std::vector<Role> RolesOf(const ir::Task& task) {
  std::vector<Role> roles;
  for (const ir::Slot& slot : task.game.slots) roles.push_back(slot.role);
  return roles;
}

std::string LoopsOf(const ir::Task& task) {
  std::string names;
  for (const ir::Loop& loop : task.loops) names += loop.name;
  return names;
}

// The message and the marked text of the fault in making the moves of a position, if any.
std::string FaultOfMoves(const std::string& text, const std::vector<int64_t>& position) {
  Compiled game(text);
  ir::Module& module = game.program.module();
  const ir::Routine moves = ir::MoveGenerator(module, game.program.Positions({}).game);
  ir::BagPool bags;
  const auto failure = FailureOf([&] {
    for (const ir::Branch& branch : moves.branches)
      ir::Evaluator(module, bags, position).Rows(branch);
  });
  if (!failure) return "";
  return std::string(failure->what()) + " " +
         std::string(game.sources.TextOf(failure->diagnostics()[0].span));
}

TEST(Lowering, SlotsAreOnlyThoseThatTheRulesRead) {
  Compiled game(
      "const STEP = 1; param S in 1..9; param N in 20..30; heaps S, 2; state x = 0\n"
      "moves +STEP; end when total >= N");
  EXPECT_THAT(RolesOf(game.program.Ask("", "player")),
              ElementsAre(Role::kHeap, Role::kHeap, Role::kState, Role::kParam));
  EXPECT_THAT(RolesOf(game.program.Ask("", "won from (S) for STEP in 1..2")),
              ElementsAre(Role::kHeap, Role::kState, Role::kParam, Role::kParam));
  EXPECT_THAT(RolesOf(game.program.Ask("", "won for N in [25] for STEP = 2")),
              ElementsAre(Role::kHeap, Role::kHeap, Role::kState));
  for (const std::string rule : {"move pass if player == 1", "end when stuck: first wins"}) {
    EXPECT_THAT(RolesOf(Compiled("heaps 5; use kayles;" + rule).program.Positions({})),
                ElementsAre(Role::kBag, Role::kPlayer));
  }
}

TEST(Lowering, TasksWithTheSameRulesGetEqualGames) {
  Compiled game("const N = 3; param S in 1..9; heaps S; moves -k for k in divisors(h) if k < N");
  const ir::Game first = game.program.Named("19").game;
  EXPECT_TRUE(game.program.Named("21").game == first);
  EXPECT_TRUE(game.program.Ask("", "won from (K) for K in 1..5").game == first);
  EXPECT_FALSE(game.program.Ask("", "won for N in [4]").game == first);
  EXPECT_TRUE(game.program.Ask("", "won for N in 1..2").game ==
              game.program.Ask("", "lost for N in 5..9").game);
}

TEST(Lowering, LoopsComeAfterWhatTheirListsRead) {
  Compiled game("const N = 3; param A in 1..N; param B in 1..2; param C in 1..2; heaps A, B");
  EXPECT_EQ(LoopsOf(game.program.Ask("", "count()")), "AB");
  EXPECT_EQ(LoopsOf(game.program.Ask("", "0 * C")), "ABC");
  EXPECT_EQ(LoopsOf(game.program.Ask("", "count() for N in 1..2")), "NAB");
  EXPECT_EQ(LoopsOf(game.program.Ask("", "Y for Y in 1..X for X in 1..C")), "ABCXY");
  EXPECT_EQ(LoopsOf(game.program.Ask("", "won from (B, B)")), "B");
  EXPECT_EQ(LoopsOf(game.program.Positions("3, N")), "");
}

TEST(Lowering, FixedHeapsLeaveNoLists) {
  Compiled game(
      "heaps 1, 2, 3; use staircase\n"
      "moves -1 if any(g > h for g in heaps if g != 2) and h in [2, 3] and heaps != [1, 1, 1]\n"
      "end when sum(heaps[i] * i for i in 0..2) + max(heaps) + product(heaps) + len(heaps) > "
      "total");
  ir::Module& module = game.program.module();
  const ir::Game rules = game.program.Positions({}).game;
  std::vector<ir::Expr> roots{rules.end_rules[0].when.expr};
  for (const ir::Move& move : rules.moves) {
    for (const ir::Effect& effect : move.effects) roots.push_back(effect.value);
    for (const ir::Clause& clause : move.clauses) {
      if (!clause.is_loop()) roots.push_back(clause.expr);
    }
  }
  EXPECT_EQ(rules.moves.size(), 5);
  ir::Walk(module, roots, [&](ir::Expr expr) { EXPECT_EQ(module[expr].type, ir::Type::kInt); });
}

TEST(Lowering, OctalGamesHaveOneFamilyForEachBit) {
  Compiled game("heaps 9; use octal([1, 6])");
  const ir::Game rules = game.program.Positions({}).game;
  ASSERT_EQ(rules.moves.size(), 3);
  for (size_t parts = 0; parts < 3; ++parts) {
    EXPECT_EQ(game.program.module()[rules.moves[parts].bag_change->parts].operands.size(), parts);
  }
}

TEST(Lowering, AFaultInTheLibraryPointsAtTheCall) {
  EXPECT_EQ(FaultOfMoves("heaps 5; moves = ceil_div(9, h - 5)", {5}),
            "DivisionByZero ceil_div(9, h - 5)");
  EXPECT_EQ(FaultOfMoves("heaps 5; use take(1..9 // total)", {0}), "DivisionByZero 9 // total");
}

TEST(Lowering, ComputedTargetsAreCheckedWhenReached) {
  const std::string indexed = "heaps 1, 1; state i = 0; move heaps[i] = 7 and heaps[0] += 1";
  EXPECT_EQ(FaultOfMoves(indexed, {1, 1, 1}), "");
  EXPECT_EQ(FaultOfMoves(indexed, {1, 1, 0}),
            std::string(msg::kHeapChangedTwice.name) + " heaps[0]");
  EXPECT_EQ(FaultOfMoves(indexed, {1, 1, 2}), "IndexOutsideList heaps[i]");
  EXPECT_EQ(FaultOfMoves(indexed, {1, 1, -1}), "IndexOutsideList heaps[i]");
  const std::string guarded = "heaps a = 1, b = 1; move a -= 1 and h += 1 for h in heaps if h > 5";
  EXPECT_EQ(FaultOfMoves(guarded, {1, 9}), "");
  EXPECT_EQ(FaultOfMoves(guarded, {9, 1}), "HeapChangedTwice h");
  EXPECT_EQ(FaultOfMoves("heaps 1, 1; move g = [1] for g in subsets(heaps)", {5, 5}),
            "IndexOutsideList = [1]");
}

TEST(Lowering, AnAssertOnAVariableIsLeftForEachStart) {
  Compiled game("const DIGIT = 7; heaps 5; use octal([DIGIT])");
  EXPECT_TRUE(game.program.Ask("", "grundy").assertions.empty());
  for (const std::string values : {"6..8", "[8]"}) {
    const ir::Task task = game.program.Ask("", "grundy for DIGIT in " + values);
    ASSERT_EQ(task.assertions.size(), 1);
    EXPECT_EQ(task.assertions[0].message.message(), &msg::kOctalDigitOutOfRange);
  }
}

TEST(Lowering, EndRulesThatCanApplyAreKept) {
  for (const std::string rules : {
           "end when total > 60: next move wins; end when total >= 36",
           "end when total >= 36; end when total > 60",
           "end when total > 60: draw; end when total >= 36; end when total >= 50",
           "end when total >= 36 and total != 70; end when total > 60: draw",
           "end when total >= 36; end when total > 60 or total == 1: draw",
           "end when total >= 36; end when total < 0: draw",
           "end when total >= 36 and player == 1; end when total >= 36: draw",
           "end when stuck: draw; end when total > 9",
       }) {
    EXPECT_EQ(RefusalOf("heaps 5, 6; moves +1;" + rules), "") << rules;
  }
}

TEST(Program, DefinitionsOverrideConstsAndPinParams) {
  const std::string text =
      "const N = 3; const M = 2 * N; param A in 1..; param B in 1..N; heaps A, B";
  Compiled game(text, {.definitions = {"N=1", "N=2**4", "B = M + 1"}});
  EXPECT_THAT(game.ValueOf("[N, M, B]"), ElementsAre(16, 32, 33));
  EXPECT_EQ(game.program.Named("20").text, "smallest(2, A) where W2");
  EXPECT_FALSE(Compiled(text, {.definitions = {"A=1..9"}}).program.Positions({}).loops[0].open);
}

TEST(Program, TheExamsTasksIgnoreTheFilesNames) {
  Compiled plain("param S in 1..9; heaps S; moves -1");
  Compiled hiding("param S in 1..9; heaps S; moves -1; const L1 = 0; def min(x) = x");
  EXPECT_EQ(hiding.Printed(), plain.Printed());
}

TEST(Program, WhichTasksSkipFinishedStarts) {
  Compiled game("param S in 1..9; heaps S");
  EXPECT_TRUE(game.program.Ask("", "count()").skips_finished);
  EXPECT_TRUE(game.program.Ask("", "S where true").skips_finished);
  EXPECT_FALSE(game.program.Ask("", "S").skips_finished);
  EXPECT_FALSE(game.program.Ask("", "count() from (1), (2) where lost").skips_finished);
  EXPECT_FALSE(game.program.Positions({}).skips_finished);
}

TEST(Program, AFileOfDefinitionsIsValidButHasNoGame) {
  Compiled club("const N = 5");
  EXPECT_TRUE(club.program.tasks().empty());
  EXPECT_EQ(&FailureOf([&] { club.program.DefaultTasks(); }).value().cause(),
            &msg::kNoHeapsOrState);
}

TEST(Program, TextIsQuotedOnOneLine) {
  Compiled game(
      "heaps 5\nmoves -k # take\n  for k in 1..2\ntask a: total,  # why\n  won\n  expect 5 1");
  const ir::Task& task = game.program.tasks()[0];
  EXPECT_EQ(task.text, "total, won");
  EXPECT_EQ(task.game.moves[0].name.effects, "-k");
  EXPECT_EQ(task.game.moves[0].name.clauses, "for k in 1..2");
}

}  // namespace
}  // namespace pile::test
