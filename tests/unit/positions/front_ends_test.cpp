// What a program needs to put a face on the command: each thing that the text forms show, as data.

#include <nlohmann/json.hpp>

#include "compiler/messages/play.h"
#include "tests/unit/positions/shown.h"

namespace pile::test {
namespace {

using nlohmann::json;

json FirstDiagnostic(const std::string& game, std::vector<std::string> options = {}) {
  options.insert(options.end(), {"--diagnostics", "json"});
  const Ran ran = Try("run", game, std::move(options));
  const json first = json::parse(ran.err.substr(0, ran.err.find('\n')));
  EXPECT_EQ(first["status"], ran.status);
  return first;
}

TEST(JsonDiagnostics, CountColumnsInCharacters) {
  const json error = FirstDiagnostic("heaps куча = 5\nmove \"😀\": кучи -= 1", {"--lang", "ru"});
  EXPECT_EQ(error["place"], R"({"file": "<stdin>", "line": 2, "column": 11,
                                "end_line": 2, "end_column": 15})"_json);
  EXPECT_THAT(error["message"], testing::HasSubstr("кучи"));
}

TEST(JsonDiagnostics, CoverLimitsAndBadOptions) {
  const json limit =
      FirstDiagnostic("heaps 3000, 3000; moves -1, //2; end when total < 9", {"--memory", "1K"});
  EXPECT_EQ(limit["code"], "OverMemory");
  EXPECT_EQ(limit["notes"].size(), 2);
  const json option = FirstDiagnostic(kNim, {"--nonsense"});
  EXPECT_EQ(option["example"], "pilec run --help");
  EXPECT_FALSE(option.contains("place"));
}

TEST(JsonAnswers, HaveTheRemarksAndTheTableOfTheText) {
  const json tasks =
      JsonOf("run", kOneHeap, {"--task", "21", "--ask", "winner, level for S in 14..15"})["tasks"];
  EXPECT_EQ(tasks[0]["remarks"], R"(["All such S: 6, 7, 10"])"_json);
  EXPECT_FALSE(tasks[0].contains("table"));
  EXPECT_EQ(tasks[1]["table"],
            R"([["S", "winner", "level"], ["14", "second", "1"], ["15", "first", "1"]])"_json);
}

TEST(JsonRules, TellWhatAStartConsistsOf) {
  const json rules = JsonOf("check", kOneHeap);
  EXPECT_EQ(rules["params"], R"(["S"])"_json);
  EXPECT_EQ(rules["heaps"], 1);
  EXPECT_EQ(JsonOf("check", "heaps 5; use octal([7, 7])")["heaps"], nullptr);
}

TEST(JsonMap, TellsTheStartOfEachCellAndHowItLooks) {
  EXPECT_EQ(JsonOf("table", kNim)["leading_heaps"], json::array({3}));
  EXPECT_EQ(JsonOf("table", kTwoHeaps)["leading_heaps"], json::array());
  const json line = JsonOf("table", kOneHeap, {"--lang", "ru"});
  EXPECT_EQ(line["leading_heaps"], nullptr);
  EXPECT_EQ(line["key"].size(), 6);
  EXPECT_EQ(line["key"]["L1"],
            R"({"name": "П1", "group": "П1", "colour": "#6e2507", "dark": true})"_json);
}

TEST(JsonSolution, ExplainsAPinnedStartWithItsTable) {
  const json tree = JsonOf("explain", kOneHeap, {"-D", "S=13", "--strategy"})["blocks"].back();
  ASSERT_EQ(tree["table"].size(), 3);
  EXPECT_EQ(tree["table"][1][0], "13 L1");
  EXPECT_EQ(tree["table"][2][1], "+5 → 18 W1");
}

TEST(JsonPlay, AnswersTheMovesSoFar) {
  const json step = JsonOf("play", kOneHeap, {"--start", "6", "--after", "+2"});
  EXPECT_EQ(step["played"], R"([
      {"player": 1, "move": "+2", "to": {"heaps": [8], "text": "8"}, "key": "1"},
      {"player": 2, "move": "+5", "to": {"heaps": [13], "text": "13"}, "key": "2"}])"_json);
  EXPECT_EQ(step["moves"].size(), 2);
  EXPECT_TRUE(Says(step["hint"], msg::kHintLossIn));

  const json end =
      JsonOf("play", kOneHeap, {"--start", "6", "--after", "1", "--after", "2", "--after", "1"});
  EXPECT_EQ(end["over"], true);
  EXPECT_EQ(end["played"].back()["to"]["text"], "20");
  EXPECT_TRUE(Says(end["remarks"][0], msg::kPlayYouLose));
}

TEST(JsonPlay, NamesAMoveThatIsTooFarDownTheList) {
  constexpr const char* kLargeNim = "heaps 5000, 7; use nim";
  const json first = JsonOf("play", kLargeNim, {"--as", "second"})["played"];
  EXPECT_EQ(first[0]["to"]["text"], "(7, 7)");
  EXPECT_EQ(JsonOf("play", kLargeNim, {"--as", "second", "--after", first[0]["key"]})["played"],
            first);
}

TEST(JsonPlay, RefusesMovesThatCannotHaveBeenMade) {
  ExpectRefusal(Try("play", kOneHeap, {"--json", "--start", "6", "--after", "+3"}), 2,
                msg::kNotALegalMove);
  ExpectRefusal(Try("play", kOneHeap, {"--json", "--start", "20", "--after", "+2"}), 2,
                msg::kNotALegalMove);
  ExpectRefusal(Try("play", kTwoHeaps, {"--json", "--after", "+1"}), 2, msg::kAmbiguousMove);
}

}  // namespace
}  // namespace pile::test
