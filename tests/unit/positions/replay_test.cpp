#include "tests/unit/positions/replay.h"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

#include <algorithm>
#include <filesystem>

#include "cli/files.h"
#include "runtime/query/answer.h"
#include "runtime/query/demand.h"
#include "runtime/query/starts.h"
#include "runtime/report/positions/explain/claim.h"
#include "runtime/report/positions/explain/task_solution.h"
#include "runtime/report/positions/phrases.h"
#include "tests/support/test_game.h"

namespace pile::test {
namespace {

using report::Document;
using report::GameTree;
using report::Value;
using solve::Score;

// Whatever is not found in this time is left unsaid, and all that is said is checked.
constexpr double kPatience = 0.05;

std::vector<std::string> Cases() {
  std::vector<std::string> paths;
  for (const char* folder : {"tests/games/exam", "tests/games/olympiad", "tests/games/open"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      paths.push_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

// Every `move → position` in the prose is a move of some ground.
void CheckWordsHaveGrounds(const Document& document) {
  constexpr std::string_view kArrow = " → ";
  std::set<std::string> steps;
  for (const Document::Ground& ground : document.grounds) {
    for (const GameTree::Node& node : std::span(ground.tree.nodes).subspan(1)) {
      steps.insert(report::Step(node.move, node.place.text).In({}));
    }
  }
  for (const Document::Block& block : document.blocks) {
    const std::string text = block.text.In({});
    for (size_t at = text.find(kArrow); at != std::string::npos; at = text.find(kArrow, at + 1)) {
      EXPECT_TRUE(std::ranges::any_of(steps, [&](const std::string& step) {
        const size_t before = step.find(kArrow);
        return before <= at && text.compare(at - before, step.size(), step) == 0;
      })) << text;
    }
  }
}

void CheckDocument(Replay& replay, const Document& document) {
  for (const Document::Ground& ground : document.grounds) replay.CheckGround(ground);
  CheckWordsHaveGrounds(document);
}

struct Judged {
  Judged(TestGame& game, const ir::Task& task)
      : referee(game.module(), task.game, game.context()),
        judge(referee, game.tuning(), query::DemandOf(game.module(), task), kPatience) {}

  report::Referee referee;
  report::Judge judge;
};

void ReplayTask(TestGame& game, const ir::Task& task, Replay& replay) {
  Document document;
  SolveInWriting(document, game.module(), {&task, 1}, game.context(), game.tuning(), kPatience);
  CheckDocument(replay, document);
  EXPECT_THAT(document.blocks.back().text.In({}),
              testing::StartsWith("Answer: " + query::Spell(*task.expected)));
}

void ReplayLastStart(TestGame& game, const ir::Task& task, Replay& replay) {
  constexpr size_t kStartsListed = 20;
  const Position start =
      query::ListStarts(game.module(), task, game.context(), kStartsListed).back().position;
  Judged judged(game, task);
  const Value value = judged.judge.Decide(start);
  replay.CheckStrategy(GrowTree(judged.judge, start, value, {.plies = 12, .nodes = 200}));
}

TEST(Replay, EveryCase) {
  int nodes = 0;
  int solved_nodes = 0;
  const std::vector<std::string> paths = Cases();
  for (const std::string& path : paths) {
    TestGame game(cli::ReadFile(path));
    std::optional<Replay> replay;
    const ir::Task* last = nullptr;
    for (const ir::Task& task : game.program().tasks()) {
      SCOPED_TRACE(path + ", task " + task.name);
      if (last == nullptr || last->game != task.game) {
        replay.emplace(game.module(), task.game, game.context().bags());
      }
      nodes -= replay->nodes();
      solved_nodes -= replay->solved_nodes();
      ReplayTask(game, task, *replay);
      if (last == nullptr) ReplayLastStart(game, task, *replay);
      nodes += replay->nodes();
      solved_nodes += replay->solved_nodes();
      last = &task;
    }
  }

  EXPECT_GT(paths.size(), 100);
  EXPECT_GT(nodes, 15'000);
  EXPECT_GT(solved_nodes, nodes / 2);
}

TEST(Replay, EveryClaimInGamesOfEachKind) {
  const char* const games[] = {
      "param S in 1..14; heaps S; moves +1, *2; end when total >= 13",
      "param S in 1..14; heaps S; moves +1, *2; end when total > 17: next move wins\n"
      "end when total >= 13",
      "param S in 0..9; heaps S; moves -1, -3; use misere",
      "param S in 0..7; heaps S; moves = (h + 2) % 8; moves = (h + 3) % 8 if player == 1\n"
      "end when total == 0; end when total == 5: draw",
      "param S in 1..8; heaps S; move split h into (i, h - i) for h in heaps for i in 1..h - 1",
      "param S in 1..9; heaps S; moves +1, +2, *2; use no_repeat; use pass_once\n"
      "end when total >= 12",
  };
  for (const char* text : games) {
    TestGame game(text);
    Judged judged(game, game.task());
    Replay replay(game.module(), game.game(), game.context().bags());
    for (const Position& start : game.Starts()) {
      for (int64_t depth = -1; depth < 8; ++depth) {
        SCOPED_TRACE(testing::Message() << text << " from " << start[0] << " at depth " << depth);
        const Score claim = depth < 0 ? Score() : Score::AtDepth(depth);
        Document document;
        report::Narrator narrator(judged.judge, document);
        EXPECT_EQ(CheckClaim(narrator, start, Value::Of(claim)),
                  game.slow().ScoreOf(start) == claim);
        EXPECT_FALSE(document.grounds.empty());
        CheckDocument(replay, document);
      }
    }
  }
}

int FaultsAfter(void (*spoil)(GameTree&)) {
  TestGame game("heaps 5, 25; moves +1, *2; end when total >= 59");
  Judged judged(game, game.task());
  GameTree tree =
      GrowTree(judged.judge, {5, 25}, judged.judge.Decide({5, 25}), {.plies = 9, .nodes = 99});
  spoil(tree);
  testing::TestPartResultArray faults;
  const testing::ScopedFakeTestPartResultReporter catcher(&faults);
  Replay(game.module(), game.game(), game.context().bags()).CheckStrategy(tree);
  return faults.size();
}

TEST(Replay, CatchesASpoiltTree) {
  EXPECT_EQ(FaultsAfter([](GameTree&) {}), 0);
  EXPECT_GT(FaultsAfter([](GameTree& tree) { tree.nodes[0].children.pop_back(); }), 0);
  EXPECT_GT(FaultsAfter([](GameTree& tree) { tree.nodes[0].value.level = 3; }), 0);
  EXPECT_GT(FaultsAfter([](GameTree& tree) { ++tree.nodes.back().place.slots[1]; }), 0);
}

}  // namespace
}  // namespace pile::test
