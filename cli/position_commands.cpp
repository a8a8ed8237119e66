#include "cli/position_commands.h"

#include "cli/showing.h"
#include "runtime/report/positions/json.h"
#include "runtime/report/positions/rules/rule_words.h"

namespace pile::cli {

std::vector<Command> PositionCommands() {
  return {SolveCommand(), TreeCommand(), TableCommand(), ExplainCommand(), PlayCommand()};
}

void ReadRulesBack(Invocation& invocation, sema::Program& program) {
  const ir::Task whole = program.Positions(std::nullopt);
  report::Document document;
  report::DescribeRules(document, program.module(), whole);
  // Such a file has no question until one is asked.
  const bool asks_nothing = program.tasks().empty() && program.param_names().size() != 1;
  if (!asks_nothing)
    report::DescribeTasks(document, program.module(), whole, program.DefaultTasks());
  if (invocation.json()) return WriteJson(invocation.out(), document, whole, invocation.language());
  WriteText(invocation.out(), document, invocation.style());
}

}  // namespace pile::cli
