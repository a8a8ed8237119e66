#include "cli/position_commands.h"
#include "cli/task_commands.h"
#include "compiler/messages/command.h"

namespace pile::cli {
namespace {

ExitStatus Check(Invocation& invocation) {
  const std::unique_ptr<sema::Program> program = invocation.Load();
  if (!invocation.quiet()) ReadRulesBack(invocation, *program);
  return ExitStatus::kDone;
}

}  // namespace

Command CheckCommand() { return {.name = "check", .help = msg::kHelpCheck, .run = Check}; }

}  // namespace pile::cli
