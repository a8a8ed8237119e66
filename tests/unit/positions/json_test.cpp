// What the commands find, read from their JSON.

#include <nlohmann/json.hpp>

#include "tests/unit/positions/shown.h"

namespace pile::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;

json Solved(const std::string& game, const std::string& start,
            std::vector<std::string> options = {}) {
  options.insert(options.end(), {"--start", start});
  return JsonOf("solve", game, std::move(options))["positions"][0];
}

std::vector<std::string> Each(const json& list, const char* key) {
  std::vector<std::string> values;
  for (const json& item : list)
    values.push_back(item[key].is_string() ? item[key].get<std::string>() : item[key].dump());
  return values;
}

void CollectLeaves(const json& node, int ply, std::vector<std::pair<int, json>>& leaves) {
  if (node["children"].empty()) leaves.emplace_back(ply, node);
  for (const json& child : node["children"]) CollectLeaves(child, ply + 1, leaves);
}

std::vector<std::pair<int, json>> Leaves(const json& tree) {
  std::vector<std::pair<int, json>> leaves;
  CollectLeaves(tree["root"], 0, leaves);
  return leaves;
}

TEST(Solve, GivesEachStartItsWinnerLevelAndWinningMoves) {
  const json positions =
      JsonOf("solve", kTwoHeaps, {"--start", "5,25", "--start", "4,26"})["positions"];
  EXPECT_THAT(Each(positions, "start"), ElementsAre("[5,25]", "[4,26]"));
  EXPECT_THAT(Each(positions, "winner"), ElementsAre("second", "first"));
  EXPECT_THAT(Each(positions, "level"), ElementsAre("2", "2"));
  EXPECT_TRUE(positions[0]["winning_moves"].empty());
  EXPECT_THAT(Each(positions[1]["winning_moves"], "to"), ElementsAre("[4,27]"));
  EXPECT_THAT(Each(positions[1]["moves"], "value"), ElementsAre("W2", "L1", "W1", "W1"));
}

TEST(Solve, NamesMovesAsWritten) {
  const auto names = [](const char* game, const char* start) {
    return Each(Solved(game, start)["moves"], "move");
  };
  EXPECT_THAT(names(kTwoHeaps, "5,25"),
              ElementsAre("+1 on heap 1", "+1 on heap 2", "*2 on heap 1", "*2 on heap 2"));
  EXPECT_THAT(names("heaps 3; moves -k for k in [1, 3]", "3"), ElementsAre("-1", "-3"));
  EXPECT_THAT(names("heaps a = 1, kb = 1; move a -= k and kb -= k for k in 1..a", "1,1"),
              ElementsAre("a -= 1 and kb -= 1"));
  EXPECT_THAT(names("heaps 2, 0; move \"take\": h -= k for h in heaps for k in [2]", "2,0"),
              ElementsAre("take on heap 1 (k = 2)"));
  EXPECT_THAT(names("heaps 1, 2; move h -= g for h in heaps for g in heaps", "1,2"),
              ElementsAre("h -= g (h is heap 2, g is heap 1)"));
  EXPECT_THAT(names("heaps 3; move split h into (i, h - i) for h in heaps for i in 1..h // 2", "3"),
              ElementsAre("split 3 into (1, 3 - 1)"));
}

TEST(Solve, ADrawHasNoLevel) {
  const json position = Solved("heaps 1; moves = 3 - h", "1");
  EXPECT_EQ(position["winner"], "draw");
  EXPECT_TRUE(position["level"].is_null());
}

TEST(Solve, AFinishedStartHasNoMoves) {
  const json position = Solved(kTwoHeaps, "50,50");
  EXPECT_EQ(position["value"], "L0");
  EXPECT_EQ(position["finished"], true);
  EXPECT_TRUE(position["moves"].empty());
}

TEST(Solve, NeedsOnlyTheDepthThatDecides) {
  const json position =
      Solved("heaps 1; moves +1, *2; end when total >= 10 ** 18", "499999999999999998");
  EXPECT_EQ(position["value"], "W2");
  EXPECT_EQ(Solved("heaps 25; use take(1..4)", "10**18")["winner"], "second");
}

TEST(Solve, DoesNotPassOffAListWithUndecidedMovesAsComplete) {
  const char* game = "heaps 5; moves -5, -4, = 0; moves +1 if h == 5; end when total > 5: unknown";
  const json position = Solved(game, "5");
  EXPECT_EQ(position["value"], "W1");
  EXPECT_THAT(Each(position["moves"], "value"), ElementsAre("L0", "W1", "L0", "?"));
  EXPECT_EQ(position["winning_moves_complete"], false);
  EXPECT_THAT(Shown("solve", game),
              Reads("There may be more winning moves: 1 move is not decided."));
}

TEST(Solve, GivesTheWinningMovesOfHugeSumsWithoutALevel) {
  const json position = Solved(kNim, "10**18,10**17,5", {"--patience", "0.1"});
  EXPECT_EQ(position["winner"], "first");
  EXPECT_TRUE(position["level"].is_null());
  EXPECT_THAT(Each(position["winning_moves"], "to"),
              ElementsAre("[100000000000000005,100000000000000000,5]"));
  EXPECT_EQ(position["winning_moves_complete"], true);
  EXPECT_EQ(position["moves_complete"], false);
}

TEST(Solve, SeesAWinAtOnceAmongCountlessMoves) {
  EXPECT_EQ(Solved(kNim, "10**18", {"--patience", "0.01"})["value"], "W1");
}

TEST(Solve, StopsAtAFullListOfWinningMoves) {
  const char* game = "heaps 10 ** 12; moves -k for k in 1..h; end when total < 10 ** 12";
  EXPECT_THAT(Shown("solve", game, {"--memory", "100M"}),
              Reads("There may be winning moves among those not looked at."));
}

TEST(Solve, FindsAWinningMoveOnceOnEitherSideOfTheShortcut) {
  for (const int64_t take : {1, 131'072, 131'073, 200'000}) {
    const std::string start = std::to_string(300'000 + take) + ",300000";
    EXPECT_THAT(
        Each(Solved(kNim, start, {"--patience", "0.01", "--moves", "0"})["winning_moves"], "to"),
        ElementsAre("[300000,300000]"));
  }
}

TEST(Tree, ShowsEveryMoveOfTheLoserAndOneOfTheWinner) {
  const json tree = JsonOf("tree", kTwoHeaps);
  EXPECT_EQ(tree["cut"], false);
  EXPECT_THAT(Each(tree["root"]["children"], "heaps"),
              ElementsAre("[6,25]", "[5,26]", "[10,25]", "[5,50]"));
  for (const json& child : tree["root"]["children"]) EXPECT_EQ(child["children"].size(), 1);
  for (const auto& [ply, leaf] : Leaves(tree)) {
    EXPECT_THAT(ply, testing::AnyOf(2, 4));
    EXPECT_EQ(leaf["shown"], "finished");
    EXPECT_EQ(leaf["winner"], "second");
  }
}

TEST(Tree, OfADeepWinBesideAMoveThatCannotBeDecided) {
  // After the first move, the fence is at least 20 moves away.
  const char* game =
      "heaps 19; moves +1 if h >= 19; moves -1 if h <= 19; end when total > 40: unknown";
  const json tree = JsonOf("tree", game);
  EXPECT_EQ(tree["root"]["value"], "W10");
  EXPECT_EQ(Leaves(tree).at(0).first, 19);
  EXPECT_EQ(JsonOf("explain", game, {"--claim", "W9"})["claim_holds"], false);
}

TEST(Tree, FullAndDepth) {
  const json tree = JsonOf("tree", kTwoHeaps, {"--full", "--depth", "2"});
  EXPECT_EQ(tree["cut"], true);
  EXPECT_EQ(Leaves(tree).size(), 16);
}

TEST(Tree, IsCutAtAWholeMove) {
  EXPECT_EQ(JsonOf("tree", kTwoHeaps, {"--nodes", "25"})["cut"], false);
  const json tree = JsonOf("tree", kTwoHeaps, {"--nodes", "24"});
  EXPECT_EQ(tree["cut"], true);
  for (const auto& [ply, leaf] : Leaves(tree)) EXPECT_EQ(ply, 2);
}

TEST(Tree, MarksAPositionWithTooManyMoves) {
  const json root = JsonOf("tree", kNim, {"--start", "500,500", "--nodes", "21"})["root"];
  EXPECT_EQ(root["shown"], "some");
  EXPECT_EQ(root["children"].size(), 10);
}

TEST(Tree, EndsWhereADrawRepeats) {
  const json tree = JsonOf("tree", "heaps 1; moves = 3 - h");
  EXPECT_EQ(tree["cut"], false);
  EXPECT_EQ(Leaves(tree).at(0).second["shown"], "repeat");
}

TEST(Tree, OfALongGameDoesNotRecurse) {
  const std::string tree =
      Shown("tree", "heaps 30000; moves -1", {"--json", "--depth", "30000", "--nodes", "40000"});
  EXPECT_THAT(tree, testing::StartsWith("{\"cut\":false"));
}

TEST(Table, AgreesWithSolveOnEveryCell) {
  const char* game =
      "heaps 2, 3; state bonus = total % 2; moves +1, *2; each move bonus = 1 - bonus\n"
      "end when total + bonus >= 11";
  const json map = JsonOf("table", game, {"--range", "1..6", "--range", "2..7"});
  size_t cell = 0;
  for (const json& first : map["axes"][0]["values"]) {
    for (const json& second : map["axes"][1]["values"]) {
      const json position = Solved(game, first.dump() + ',' + second.dump());
      EXPECT_EQ(map["cells"][cell++], position["finished"] ? json() : position["value"]);
    }
  }
  EXPECT_EQ(cell, 36);
}

TEST(Explain, TellsWhetherAClaimHolds) {
  EXPECT_EQ(JsonOf("explain", kTwoHeaps, {"--claim", "L2"})["claim_holds"], true);
  EXPECT_EQ(JsonOf("explain", kTwoHeaps, {"--claim", "first"})["claim_holds"], false);
}

}  // namespace
}  // namespace pile::test
