#include "cli/showing.h"
#include "cli/task_runner.h"
#include "compiler/messages/positions.h"
#include "runtime/report/positions/json.h"
#include "runtime/report/positions/starts.h"
#include "runtime/report/positions/survey_text.h"

namespace pile::cli {
namespace {

// More than any exam's range of a param; beyond that a map is the tool.
constexpr size_t kMaxStartsSolved = 1000;
// Moves listed for a person, and for a program over all the starts of a file. A million of them
// take about 1 GB as JSON.
constexpr report::SurveyLimits kOnScreen{.moves = 100, .winning_moves = 200};
constexpr report::SurveyLimits kInJson{.moves = 10'000, .winning_moves = 200'000};
constexpr int64_t kMaxMovesListed = 1'000'000;

report::SurveyLimits LimitsOf(const Invocation& invocation, size_t starts) {
  report::SurveyLimits limits = invocation.json() ? kInJson : kOnScreen;
  limits.moves = std::max(kOnScreen.moves, limits.moves / starts);
  limits.winning_moves = std::max(kOnScreen.winning_moves, limits.winning_moves / starts);
  if (const auto moves = invocation.arguments().Integer("--moves", 0, kMaxMovesListed)) {
    limits.moves = *moves;
    limits.winning_moves = std::max(limits.winning_moves, limits.moves);
  }
  return limits;
}

ExitStatus Solve(Invocation& invocation) {
  const std::unique_ptr<sema::Program> program = invocation.Load();

  const bool rows_only = invocation.quiet() && !invocation.json();
  std::vector<report::Survey> surveys;
  ExitStatus status = ExitStatus::kDone;
  for (const std::optional<std::string>& heaps : GivenStarts(invocation)) {
    if (invocation.Stopped() && status != ExitStatus::kDone) break;
    try {
      Starts starts(invocation, *program, heaps, kMaxStartsSolved);
      const report::SurveyLimits limits = LimitsOf(invocation, starts.all().size());
      for (const query::Start& start : starts.all()) {
        surveys.push_back(rows_only ? report::Survey{.value = starts.judge().Decide(start.position)}
                                    : SurveyOf(starts.judge(), start.position, limits));
        surveys.back().params = report::ParamsText(starts.task(), start.params);
      }
    } catch (const Failure& failure) {
      invocation.Show(failure);
      status = Worse(status, failure.status());
    }
  }
  if (invocation.json()) {
    WriteJson(invocation.out(), surveys, invocation.language());
  } else if (rows_only) {
    WriteSurveyRows(invocation.out(), surveys);
  } else {
    WriteSurveys(invocation.out(), surveys, invocation.style());
  }
  return status;
}

}  // namespace

Command SolveCommand() {
  return {.name = "solve",
          .help = msg::kHelpSolve,
          .options = {StartOption(true), {"--moves", "N", msg::kHelpMovesListed}, PatienceOption()},
          .run = Solve};
}

}  // namespace pile::cli
