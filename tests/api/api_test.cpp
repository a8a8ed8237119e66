// The public interface, through the shared library alone.
#include <gmock/gmock.h>
#include <pilec/pilec.h>

#include <future>
#include <sstream>

namespace pilec {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Property;
using testing::Throws;

constexpr const char* kExam =
    "const N = 39; param S in 1..N - 1; heaps S; moves +1, +3, *2; end when total >= N\n";
// Too large to finish, and of no shape that has a shortcut.
constexpr const char* kHuge =
    "heaps 10 ** 9, 10 ** 9\n"
    "move h -= 1 + xor(heaps) % k for h in heaps for k in 2..5\n";

auto Fails(Error::Kind kind, const std::string& words) {
  return Throws<Error>(
      AllOf(Property(&Error::kind, kind), Property(&Error::what, HasSubstr(words))));
}

TEST(Api, AnswersTheExam) {
  EXPECT_THAT(pilec::Run(kExam),
              ElementsAre(AllOf(Field(&Answer::task, "19"), Field(&Answer::text, "19")),
                          AllOf(Field(&Answer::task, "20"), Field(&Answer::text, "16 18")),
                          AllOf(Field(&Answer::task, "21"), Field(&Answer::text, "15"))));
}

TEST(Api, RowsHoldNumbersAndWords) {
  EXPECT_THAT(Ask(kExam, "winner, level from (15)").row, ElementsAre(Value("second"), Value(2)));
  EXPECT_THAT(Ask(kExam, "min(S) where S > 99").row, ElementsAre(Value("none")));
}

TEST(Api, NotesGiveACounterexample) {
  EXPECT_THAT(Ask(kExam, "all(not L1)").notes, ElementsAre(HasSubstr("19")));
}

TEST(Api, AFailedExpectationStillGivesTheAnswer) {
  const std::vector<Answer> answers =
      pilec::Run(std::string(kExam) +
                 "task a: min(S) where L2 expect 15\ntask b: min(S) where L2 expect 14\n");
  ASSERT_EQ(answers.size(), 2);
  EXPECT_TRUE(answers[0].as_expected);
  EXPECT_FALSE(answers[1].as_expected);
  EXPECT_EQ(answers[1].text, "15");
}

TEST(Api, DefinitionsAndLanguageApply) {
  const Answer answer =
      RunTask(kExam, "19", {.definitions = {"N=41"}, .language = Language::kRussian});
  EXPECT_EQ(answer.text, "20");
  EXPECT_THAT(answer.question, HasSubstr("Ваня"));
}

TEST(Api, BadInputIsLocated) {
  EXPECT_THAT([] { pilec::Run("heaps 5\nmoves -k\n", {.file_name = "club.pile"}); },
              Fails(Error::Kind::kBadInput, "club.pile:2:8: error"));
  EXPECT_THAT([] { pilec::Run(""); }, Fails(Error::Kind::kBadInput, "heaps"));
  EXPECT_THAT([] { RunTask(kExam, "22"); }, Fails(Error::Kind::kBadInput, "22"));
}

TEST(Api, ImportsComeOnlyFromTheCaller) {
  const char* game = "import \"club.pile\"\nheaps 8\nuse short_take\n";
  Options options{.file_name = "games/main.pile"};
  EXPECT_THAT([&] { pilec::Run(game, options); }, Fails(Error::Kind::kBadInput, "club.pile"));
  options.read_import = [](const std::string& path) {
    EXPECT_EQ(path, "games/club.pile");
    return "rule short_take { use take(1..3) }";
  };
  EXPECT_EQ(pilec::Run(game, options).front().text, "second 2");
  // The tests run in the folder that holds this file.
  EXPECT_THAT([] { pilec::Run("import \"stdlib/take.pile\"\nheaps 8\nuse nim\n"); },
              Fails(Error::Kind::kBadInput, "stdlib/take.pile"));
}

TEST(Api, EachLimitLeavesTheTaskUndecided) {
  const std::atomic<bool> stop = true;
  EXPECT_THAT([&] { pilec::Run(kHuge, {.stop = &stop}); },
              Fails(Error::Kind::kUndecided, "interrupted"));
  EXPECT_THAT([] { pilec::Run(kHuge, {.timeout = std::chrono::milliseconds(20)}); },
              Fails(Error::Kind::kUndecided, "time limit"));
  EXPECT_THAT([] { pilec::Run(kHuge, {.max_threads = 1, .max_memory_bytes = 1 << 20}); },
              Fails(Error::Kind::kUndecided, "memory"));
}

TEST(Api, TheJitIsFoundOrSaidToBeAbsent) {
  EXPECT_EQ(RunTask(kExam, "21", {.engine = Engine::kInterpreter}).compiled_routines, 0);
  const auto compiled = [] { return RunTask(kExam, "21", {.engine = Engine::kJit}); };
  if (PILE_HAS_JIT) {
    EXPECT_THAT(compiled(), AllOf(Field(&Answer::text, "15"),
                                  Field(&Answer::compiled_routines, testing::Gt(0))));
  } else {
    EXPECT_THAT(compiled, Fails(Error::Kind::kBadInput, "without LLVM"));
  }
}

TEST(Api, CallsRunAtOnce) {
  const Engine engine = PILE_HAS_JIT ? Engine::kJit : Engine::kAuto;
  std::vector<std::future<Answer>> calls;
  for (int i = 0; i < 8; ++i) {
    const Options options{.definitions = {"N=" + std::to_string(41 + 2 * i)}, .engine = engine};
    calls.push_back(std::async(std::launch::async, RunTask, kExam, "19", options));
  }
  for (int i = 0; i < 8; ++i) EXPECT_EQ(calls[i].get().text, std::to_string(20 + i));
}

TEST(Api, MainIsTheCommand) {
  std::istringstream in(kExam);
  std::ostringstream out;
  std::ostringstream err;
  EXPECT_EQ(Main({"solve", "-", "--start", "15", "-q"}, in, out, err), 0);
  EXPECT_EQ(out.str(), "second 2\n");
  EXPECT_EQ(Main({"fly"}, in, out, err), 2);
  EXPECT_THAT(err.str(), HasSubstr("fly"));
}

}  // namespace
}  // namespace pilec
