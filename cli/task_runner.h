#pragma once

#include <vector>

#include "cli/command.h"
#include "runtime/query/session.h"
#include "runtime/report/task_result.h"

namespace pile::cli {

// Runs the tasks of one program.
class TaskRunner {
 public:
  TaskRunner(Invocation& invocation, sema::Program& program);

  // A failure of the task is returned, not thrown. `details` is for the forms that say more than
  // the row.
  report::TaskResult Run(const ir::Task& task, bool details);

 private:
  void AddDetails(report::TaskResult& result);

  Invocation& invocation_;
  sema::Program& program_;
  query::Session session_;
};

// --task and --ask.
std::vector<Option> TaskOptions();
Option VerifyOption();
// The tasks that those options name, or else the file's default ones.
std::vector<ir::Task> ChooseTasks(const Arguments& arguments, sema::Program& program);

// A wrong file outranks an undecided task, which outranks a failed expectation.
ExitStatus Worse(ExitStatus a, ExitStatus b);

}  // namespace pile::cli
