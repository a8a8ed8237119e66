#include <ostream>

#include "cli/task_commands.h"
#include "cli/task_runner.h"
#include "compiler/messages/command.h"
#include "runtime/report/answer_json.h"
#include "runtime/report/answer_text.h"

namespace pile::cli {
namespace {

void CheckOneForm(const Arguments& arguments) {
  std::vector<std::string_view> forms;
  for (const char* form : {"--quiet", "--json", "--csv"}) {
    if (arguments.Has(form)) forms.emplace_back(form);
  }
  if (forms.size() > 1) throw Failure::BadInput({{msg::kOptionsClash, forms[0], forms[1]}});
}

void Write(Invocation& invocation, const report::TaskResult& result, bool is_first) {
  std::ostream& out = invocation.out();
  if (invocation.quiet()) {
    out << query::Spell(result.answer->Row()) << '\n';
    return;
  }
  if (!is_first) out << '\n';
  if (invocation.arguments().Has("--csv")) {
    report::WriteCsv(out, report::AnswerTable(*result.task, *result.answer));
  } else {
    report::WriteAnswer(out, result, invocation.style());
  }
}

ExitStatus Run(Invocation& invocation) {
  CheckOneForm(invocation.arguments());
  if (invocation.arguments().Has("--vary")) return RunVariants(invocation);
  const std::unique_ptr<sema::Program> program = invocation.Load();
  const std::vector<ir::Task> tasks = ChooseTasks(invocation.arguments(), *program);
  TaskRunner runner(invocation, *program);
  std::vector<report::TaskResult> for_json;
  ExitStatus status = ExitStatus::kDone;
  bool is_first = true;
  for (const ir::Task& task : tasks) {
    report::TaskResult result = runner.Run(task, !invocation.quiet());
    status = Worse(status, result.status());
    if (result.answer && !invocation.json()) {
      Write(invocation, result, std::exchange(is_first, false));
      invocation.out().flush();
    }
    if (result.failure) invocation.Show(*result.failure);
    const bool stopped = !result.answer && invocation.Stopped();
    if (invocation.json()) for_json.push_back(std::move(result));
    if (stopped) break;
  }
  if (invocation.json()) report::WriteJson(invocation.out(), for_json, invocation.language());
  return status;
}

}  // namespace

Command RunCommand() {
  std::vector<Option> options = TaskOptions();
  options.push_back({"--vary", "NAME=LIST", msg::kHelpVary});
  options.push_back({"--csv", "", msg::kHelpCsv});
  options.push_back(VerifyOption());
  return {"run", msg::kHelpRun, std::move(options), Run};
}

}  // namespace pile::cli
