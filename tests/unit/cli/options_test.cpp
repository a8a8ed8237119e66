#include <gmock/gmock.h>

#include <locale>

#include "cli/arguments.h"
#include "compiler/messages/command.h"
#include "compiler/messages/solve.h"
#include "tests/support/run_pilec.h"

namespace pile::cli {
namespace {

using test::RunPilec;
using ::testing::HasSubstr;
using ::testing::StartsWith;

void ExpectRefused(const std::vector<std::string>& words, const Message& message) {
  const test::Ran ran = RunPilec(words, "heaps 3; moves -1");
  EXPECT_TRUE(test::Says(ran.err, message)) << message.name << '\n' << ran.err;
  EXPECT_EQ(ran.status, 2) << message.name;
  EXPECT_EQ(ran.out, "") << message.name;
}

TEST(Options, EachSlipHasItsMessage) {
  ExpectRefused({"game.pile"}, msg::kUnknownCommand);
  ExpectRefused({"--tsak"}, msg::kUnknownOption);
  ExpectRefused({"run", "-", "--tsak", "19"}, msg::kUnknownOption);
  ExpectRefused({"check", "-", "--task", "19"}, msg::kUnknownOption);
  ExpectRefused({"run", "-", "--task"}, msg::kOptionLacksValue);
  ExpectRefused({"run", "-", "--threads", "1", "--threads", "2"}, msg::kOptionRepeated);
  ExpectRefused({"run", "-", "--engine", "llvm"}, msg::kOptionNotAChoice);
  ExpectRefused({"run", "-", "--threads", "0"}, msg::kOptionNeedsInteger);
  ExpectRefused({"run", "-", "--threads", "1025"}, msg::kOptionNeedsInteger);
  ExpectRefused({"run", "-", "--timeout", "-1"}, msg::kOptionNeedsSeconds);
  ExpectRefused({"run", "-", "--timeout", "nan"}, msg::kOptionNeedsSeconds);
  ExpectRefused({"run", "-", "--memory", "2X"}, msg::kOptionNeedsSize);
  ExpectRefused({"run", "-", "-q", "--json"}, msg::kOptionsClash);
  ExpectRefused({"run", "-", "--solver", "best"}, msg::kNoSuchSolver);
  ExpectRefused({"run"}, msg::kNoFileGiven);
  ExpectRefused({"run", "-", "--task", "19", "20"}, msg::kExtraArgument);
  EXPECT_EQ(RunPilec({"run", "-", "--threads", "1024"}, "heaps 3; moves -1").status, 0);
}

TEST(Options, SlipsAreExplainedInTheChosenLanguage) {
  EXPECT_THAT(RunPilec({"run", "--lang", "ru", "--task"}).err, StartsWith("pilec: ошибка: после"));
  EXPECT_THAT(RunPilec({"--lang=ru", "walk"}).err, HasSubstr("команды `walk` нет"));
}

TEST(Options, SizesTakeUnits) {
  const auto bytes = [](const char* text) { return Arguments{{}, {{"-m", {text}}}}.Bytes("-m"); };
  EXPECT_EQ(bytes("2G"), size_t{2} << 30);
  EXPECT_EQ(bytes("1.5mb"), 3 << 19);
  EXPECT_EQ(bytes("4KiB"), 4096);
  EXPECT_EQ(bytes("100"), 100);
  EXPECT_EQ(bytes("1e3B"), 1000);
}

TEST(Options, FractionsIgnoreTheLocaleOfAnEmbeddingProgram) {
  struct Comma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global({std::locale(), new Comma});
  EXPECT_EQ((Arguments{{}, {{"-t", {"0.5"}}}}.Seconds("-t")), 0.5);
  std::locale::global(before);
}

TEST(Help, GreetsWithThreeExamples) {
  const test::Ran ran = RunPilec({});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, testing::ContainsRegex("(\n  pilec [^\n]*){3}\n\n"));
}

TEST(Help, ListsCommandsAndTheirOptions) {
  EXPECT_THAT(RunPilec({"--help"}).out, HasSubstr("\n  test "));
  EXPECT_THAT(RunPilec({"run", "-h"}).out, HasSubstr("--vary NAME=LIST"));
  EXPECT_EQ(RunPilec({"help", "run"}).out, RunPilec({"run", "--help"}).out);
  EXPECT_THAT(RunPilec({"--help", "--lang", "ru"}).out, HasSubstr("Команды:"));
  EXPECT_THAT(RunPilec({"--version"}).out, testing::MatchesRegex("pilec [0-9.]+\n"));
}

}  // namespace
}  // namespace pile::cli
