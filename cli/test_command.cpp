#include <algorithm>
#include <ostream>

#include "cli/files.h"
#include "cli/task_commands.h"
#include "cli/task_runner.h"
#include "compiler/messages/command.h"
#include "runtime/report/answer_json.h"

namespace pile::cli {
namespace {

bool ExpectsSomething(const ir::Task& task) {
  return task.expected ||
         std::ranges::count(task.items, ir::Aggregate::kExactly, &ir::Item::aggregate) > 0;
}

class Tester {
 public:
  explicit Tester(Invocation& invocation) : invocation_(invocation) {}

  const report::TestTotals& totals() const { return totals_; }
  ExitStatus status() const { return status_; }

  void TestPath(const std::string& path) {
    try {
      for (const std::string& file : FindGames(path)) {
        if (!stopped_) TestFile(file);
      }
    } catch (const Failure& failure) {
      Fail(failure);
    }
  }

 private:
  void TestFile(const std::string& path) {
    ++totals_.files;
    try {
      const std::unique_ptr<sema::Program> program = invocation_.Load(path);
      TaskRunner runner(invocation_, *program);
      for (const ir::Task& task : program->tasks()) {
        if (stopped_ || !ExpectsSomething(task)) continue;
        if (const auto failure = runner.Run(task, false).failure) {
          Fail(*failure);
        } else {
          ++totals_.passed;
        }
      }
    } catch (const Failure& failure) {
      Fail(failure);
    }
    invocation_.sources() = {};
  }

  void Fail(const Failure& failure) {
    invocation_.Show(failure);
    ++totals_.failed;
    status_ = Worse(status_, failure.status());
    stopped_ = failure.status() == ExitStatus::kUndecided && invocation_.Stopped();
  }

  Invocation& invocation_;
  report::TestTotals totals_;
  ExitStatus status_ = ExitStatus::kDone;
  bool stopped_ = false;
};

void WriteSummary(Invocation& invocation, const report::TestTotals& totals) {
  const report::Style& style = invocation.style();
  const bool nothing = totals.passed + totals.failed == 0;
  const Message& words = totals.failed > 0 ? msg::kTestsFailed : msg::kTestsPassed;
  const report::Tone tone = totals.failed > 0 || nothing ? report::Tone::kBad : report::Tone::kGood;
  const Text summary(nothing ? msg::kNothingToTest : words, totals.passed, totals.failed,
                     totals.files);
  invocation.out() << style.Paint(tone, style.Say(summary)) << '\n';
}

ExitStatus Test(Invocation& invocation) {
  Tester tester(invocation);
  for (const std::string& path : invocation.arguments().paths) tester.TestPath(path);
  if (invocation.json()) {
    report::WriteJson(invocation.out(), tester.totals());
  } else if (!invocation.quiet()) {
    WriteSummary(invocation, tester.totals());
  }
  return tester.status();
}

}  // namespace

Command TestCommand() {
  return {.name = "test",
          .help = msg::kHelpTest,
          .options = {VerifyOption()},
          .run = Test,
          .many_paths = true};
}

}  // namespace pile::cli
