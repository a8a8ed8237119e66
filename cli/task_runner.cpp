#include "cli/task_runner.h"

#include <algorithm>

#include "compiler/messages/command.h"
#include "runtime/query/starts.h"
#include "runtime/report/question.h"
#include "runtime/solve/position_text.h"

namespace pile::cli {

TaskRunner::TaskRunner(Invocation& invocation, sema::Program& program)
    : invocation_(invocation),
      program_(program),
      session_(invocation.NewSession(program.module())) {}

report::TaskResult TaskRunner::Run(const ir::Task& task, bool details) {
  report::TaskResult result{.task = &task};
  if (details) result.question = report::QuestionInWords(program_.module(), task);
  try {
    result.answer = session_.Ask(task, details);
    result.failure = report::FindMismatch(task, *result.answer);
    if (details) AddDetails(result);
  } catch (Failure& failure) {
    Diagnostic& first = failure.diagnostics().front();
    const bool shows_task =
        !task.built_in && task.span.begin <= first.span.begin && first.span.end <= task.span.end;
    if (!shows_task) first.notes.emplace(first.notes.begin(), msg::kInTask, task.name, task.text);
    result.failure = failure;
  }
  return result;
}

void TaskRunner::AddDetails(report::TaskResult& result) {
  const ir::Task& task = *result.task;
  exec::Context& context = invocation_.context();
  try {
    if (task.loops.empty() && task.starts.size() == 1) {
      const query::Start start = query::ListStarts(program_.module(), task, context, 1).front();
      result.start = solve::PositionText(task.game, context.bags(), start.position);
    }
    if (task.built_in && task.name == "19") {
      const std::string least = "min(" + program_.param_names().front() + ")";
      // A short search: nobody asked for this, so nobody should wait for it.
      query::Session aside(program_.module(), context, invocation_.tuning(), 1);
      result.unlucky = aside.Ask(program_.Ask(task.name, least + " where some_move(W1)"));
    }
  } catch (const Failure&) {
    return;  // the answer stands without them
  }
}

std::vector<Option> TaskOptions() {
  return {{"--task", "NAME", msg::kHelpTask, true}, {"--ask", "TASK", msg::kHelpAsk, true}};
}

Option VerifyOption() { return {"--verify", "", msg::kHelpVerify}; }

std::vector<ir::Task> ChooseTasks(const Arguments& arguments, sema::Program& program) {
  std::vector<ir::Task> tasks;
  for (const std::string& name : arguments.Values("--task")) tasks.push_back(program.Named(name));
  const std::vector<std::string> asked = arguments.Values("--ask");
  for (size_t i = 0; i < asked.size(); ++i) {
    tasks.push_back(
        program.Ask(asked.size() > 1 ? "ask" + std::to_string(i + 1) : "ask", asked[i]));
  }
  return tasks.empty() ? program.DefaultTasks() : tasks;
}

ExitStatus Worse(ExitStatus a, ExitStatus b) {
  if (a == ExitStatus::kBadInput || b == ExitStatus::kBadInput) return ExitStatus::kBadInput;
  return std::max(a, b);
}

}  // namespace pile::cli
