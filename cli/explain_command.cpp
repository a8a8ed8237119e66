#include "cli/showing.h"
#include "cli/task_runner.h"
#include "compiler/messages/explain.h"
#include "compiler/messages/positions.h"
#include "runtime/report/positions/explain/claim.h"
#include "runtime/report/positions/explain/task_solution.h"
#include "runtime/report/positions/json.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/rules/rule_words.h"

namespace pile::cli {
namespace {

std::vector<std::string_view> Formats() { return {"text", "markdown", "json"}; }

void Introduce(report::Document& document, sema::Program& program, const ir::Task& task) {
  document.Heading(msg::kRulesHeading);
  DescribeRules(document, program.module(), task);
  document.Paragraph(report::LevelLegend());
}

// Returns whether the claim holds at every start, if there is a claim.
std::optional<bool> ExplainStarts(report::Document& document, Invocation& invocation,
                                  sema::Program& program) {
  const std::optional<std::string> claimed = invocation.arguments().Value("--claim");
  const report::Value claim = claimed ? report::ParseClaim(*claimed) : report::Value();
  bool holds = true;
  for (const std::optional<std::string>& heaps : GivenStarts(invocation)) {
    Starts starts(invocation, program, heaps);
    report::Narrator narrator(starts.judge(), document);
    if (claimed) {
      holds &= CheckClaim(narrator, starts.first(), claim);
      continue;
    }
    if (document.blocks.empty()) Introduce(document, program, starts.task());
    document.Heading({msg::kStartHeading, starts.judge().referee().Describe(starts.first()).text});
    narrator.Strategy(starts.first(), starts.judge().Decide(starts.first()));
  }
  if (!claimed) return std::nullopt;
  document.Paragraph(report::LevelLegend());
  return holds;
}

ExitStatus Explain(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const bool by_task = arguments.Has("--task") || arguments.Has("--ask");
  const bool by_start =
      arguments.Has("--start") || arguments.Has("--claim") || arguments.Has("--strategy");
  if (by_task && by_start) throw Failure::BadInput({msg::kExplainOneWay});
  const std::unique_ptr<sema::Program> program = invocation.Load();
  const bool has_no_question =
      !by_task && program->tasks().empty() && program->param_names().empty();

  report::Document document;
  std::optional<bool> claim_holds;
  if (by_start || has_no_question) {
    claim_holds = ExplainStarts(document, invocation, *program);
  } else {
    const std::vector<ir::Task> tasks = ChooseTasks(arguments, *program);
    Introduce(document, *program, tasks.front());
    SolveInWriting(document, program->module(), tasks, invocation.context(), invocation.tuning(),
                   Patience(invocation));
  }
  const std::string format = ChosenFormat(invocation, Formats());
  Emit(invocation, [&](std::ostream& out, const report::Style& style) {
    if (format == "json") return WriteJson(out, document, style.language, claim_holds);
    if (format == "markdown") return WriteMarkdown(out, document, style.language);
    WriteText(out, document, style);
  });
  return ExitStatus::kDone;
}

}  // namespace

Command ExplainCommand() {
  Command command{
      .name = "explain", .help = msg::kHelpExplain, .options = TaskOptions(), .run = Explain};
  command.options.insert(command.options.end(), {StartOption(true),
                                                 {"--strategy", "", msg::kHelpStrategy},
                                                 {"--claim", "LEVEL", msg::kHelpClaim},
                                                 PatienceOption()});
  for (Option& option : OutputOptions(Formats())) command.options.push_back(std::move(option));
  return command;
}

}  // namespace pile::cli
